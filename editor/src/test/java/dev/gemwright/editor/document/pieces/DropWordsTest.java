package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import java.util.List;
import org.junit.jupiter.api.Test;

class DropWordsTest {
    private static final BlockInit CHERRY =
            BlockInit.builder().kind(BlockKind.INGREDIENT).build();
    private static final BlockInit ACORN =
            BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of("acorn")).build();

    private static String words(DropRule.Builder rule) {
        return DropWords.rule(rule.build(), PieceCatalogue.BUILT_IN);
    }

    @Test
    void aRuleNamesItsPiecesPacesAndCaps() {
        assertThat(words(DropRule.builder("a", CHERRY).everyMoves(5).most(2).total(6)))
                .isEqualTo("a cherry every 5 moves, at most 2 on the board, 6 in all");
        assertThat(words(DropRule.builder("a", ACORN))).isEqualTo("an acorn whenever there is room");
        assertThat(words(DropRule.builder("a", ACORN)
                        .blocks(List.of(ACORN, CHERRY))
                        .everyMoves(1)
                        .least(1)))
                .isEqualTo("an acorn or a cherry every move or while none is on the board");
        assertThat(words(DropRule.builder("a", BlockInit.builder().bombTimer(9).build())
                        .everyBlocks(8)
                        .firstAfter(2)
                        .chance(5)))
                .isEqualTo("a block with a fuse every 8 blocks (the first after 2) or with a 5 % chance");
    }

    @Test
    void aCannonNamesItsQueueAndTheRulesThatItUses() {
        List<DropRule> rules = List.of(
                DropRule.builder("acorns", ACORN).everyBlocks(3).build(),
                DropRule.builder("cherries", CHERRY).anySpawner(true).least(1).build());
        Cannon cannon = Cannon.builder()
                .drops(List.of("acorns"))
                .only(true)
                .queue(List.of(CHERRY))
                .build();
        assertThat(DropWords.cannon(cannon, rules, PieceCatalogue.BUILT_IN))
                .isEqualTo("Drops a cherry first, then an acorn every 3 blocks, and no colours.");
        assertThat(DropWords.cannon(Cannon.builder().build(), rules, PieceCatalogue.BUILT_IN))
                .isEqualTo("Drops a cherry while none is on the board, among the usual blocks.");
    }
}
