package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class DropGesturesTest extends InspectorFixture {
    private static final XY A = new XY(1, 0);
    private static final XY B = new XY(4, 0);
    private static final BlockInit CHERRY = block("ingredient");
    private static final BlockInit EGG = block("egg");

    @Test
    void aRuleIsBuiltClauseByClauseAndReadsAsASentence() {
        unfold("#level-section-drops");
        pick("#level-config-drops-add", "Cherry");
        pick("#level-config-drops-0-add", "6 in all");
        assertThat(text("#level-config-drops-0-sentence"))
                .isEqualTo("A cherry every 5 moves, at most 2 on the board, 6 in all");
        assertThat(document.level().config().drops())
                .containsExactly(DropRule.builder("cherry", CHERRY)
                        .anySpawner(true)
                        .everyMoves(5)
                        .most(2)
                        .total(6)
                        .build());

        pick("#level-config-drops-0-add", "Every 10 blocks");
        pick("#level-config-drops-0-add", "The first after 0 blocks");
        click("#level-config-drops-0-everyBlocks-remove");
        fill("#level-config-drops-0-most", "0\n");
        assertThat(text("#level-config-drops-0-most-reason")).isEqualTo("The number must be from 1 to 4,096.");
        pick("#level-config-drops-0-blocks-add", "Egg");
        assertThat(text("#level-config-drops-0-sentence"))
                .isEqualTo("A cherry or an egg every 5 moves, at most 2 on the board, 6 in all");
        assertThat(document.level().config().drops().get(0).firstAfter()).isNull();
        assertReopensEqual(document.level());
    }

    @Test
    void aDropMakesTheSelectedCellsCannonsWhichFollowItsNameAndItsRemoval() {
        select(A, B);
        showTab("Cell");
        unfold("#cell-section-cannon");
        pick("#cell-config-drops-add", "Egg");
        assertThat(cannon(B).drops()).containsExactly("egg");
        assertThat(document.level().config().drops())
                .containsExactly(DropRule.builder("egg", EGG).everyMoves(3).build());
        undo();
        assertThat(document.level()).isEqualTo(PLAIN);

        pick("#cell-config-drops-add", "Egg");
        pick("#cell-config-drops-add", "Egg");
        select(B);
        click("#cell-cannon-drops-0 .thumb");
        assertThat(cannon(B).drops()).containsExactly("egg 2");

        showTab("Level");
        unfold("#level-section-drops");
        fill("#level-config-drops-1-name", "egg\n");
        assertThat(text("#level-config-drops-1-name-reason")).isEqualTo("A drop needs a name that no other has.");
        fill("#level-config-drops-1-name", "eggs\n");
        click("#level-config-drops-0-remove");
        assertThat(List.of(cannon(A), cannon(B)))
                .allMatch(cannon -> cannon.drops().equals(List.of("eggs")));
    }

    @Test
    void aSpawnerIsGivenAQueueAndItsPiecesAreMovedAndRemoved() {
        open(level("", "'cells': [{'x': 1, 'y': 0, 'spawner': true}]"));
        select(A);
        showTab("Cell");
        pick("#cell-cannon-queue-add", "Cherry");
        pick("#cell-cannon-queue-add", "Red block");
        pick("#cell-cannon-queue-add", "Egg");
        click("#cell-cannon-queue-2");
        click("#cell-cannon-queue-2-raise");
        click("#cell-cannon-queue-1-raise");
        click("#cell-cannon-queue-2");
        click("#cell-cannon-queue-2-remove");
        click("#cell-cannon-only .thumb");

        assertThat(cannon(A))
                .isEqualTo(
                        Cannon.builder().queue(List.of(EGG, CHERRY)).only(true).build());
        assertReopensEqual(document.level());
    }

    @Test
    void theEndOfABeltFeedsItsStartUnlessToldOtherwise() {
        open(level("'layout': ['.......', '.......', '.>>>>..', '.......', '.......', '.......']", ""));
        select(new XY(4, 2));
        showTab("Cell");
        click("#cell-beltTo .thumb");
        assertThat(document.level().cell(new XY(4, 2)).beltTo()).isEqualTo(new XY(1, 2));
    }

    private Cannon cannon(XY at) {
        return document.level().cell(at).cannon();
    }

    private static BlockInit block(String piece) {
        return ((BlockPart) PieceCatalogue.BUILT_IN.piece(piece).part()).block();
    }
}
