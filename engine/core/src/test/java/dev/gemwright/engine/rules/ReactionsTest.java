package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReactionsTest {
    private static BlockInit blocker(int hp, Reaction.Builder... reactions) {
        return BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .hp(hp)
                .tags(List.of("own"))
                .reactions(Stream.of(reactions).map(Reaction.Builder::build).toList())
                .build();
    }

    private static Reaction.Builder yieldOn(ReactionTrigger when) {
        return Reaction.builder(when, ReactionEffect.COUNT).kind("coin");
    }

    private static Play coins(String picture, BlockInit piece) {
        return Scene.still(picture)
                .put(piece, "0,0")
                .goals(GoalDef.collect("coin", 10))
                .start();
    }

    @Test
    void aHatThrowsThreeEggsOntoPlainBlocks() {
        BlockInit hat = blocker(
                2,
                Reaction.builder(ReactionTrigger.HIT, ReactionEffect.PLACE)
                        .where(ReactionArea.ANYWHERE)
                        .count(3)
                        .pieces(List.of(WeightedPiece.of(1, Catalogue.piece("Egg")))));
        Scene.still("o1B I23")
                .put(hat, "0,0")
                .start()
                .hammer(0, 0)
                .shows("XXB IXX")
                .draws(3);
    }

    @Test
    void specialsFireBeforeReactionsAndBetweenThem() {
        BlockInit mine = blocker(
                1,
                Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.DAMAGE).where(ReactionArea.BESIDE));
        Play play = Scene.still("oB.o |... ....").put(mine, "0,0 3,0").start().act(new Action.ClearRow(0));
        assertThat(play.stepTypes()).isEqualTo("cascadeStart detonate clear detonate clear detonate");
        play = Scene.still("o..o |..| ....").put(mine, "0,0 3,0").start().act(new Action.ClearRow(0));
        assertThat(play.stepTypes()).isEqualTo("cascadeStart detonate clear react clear detonate react clear detonate");
    }

    @Test
    void conditionsAskForTheHitItsColourAndTheTurn() {
        coins("o111", blocker(9, yieldOn(ReactionTrigger.HIT).color(0)))
                .resolve()
                .needs(10)
                .hammer(0, 0)
                .needs(10);
        coins("o000", blocker(9, yieldOn(ReactionTrigger.HIT).color(0)))
                .resolve()
                .needs(9);
        coins("o000", blocker(9, yieldOn(ReactionTrigger.HIT).hits(Set.of(HitType.TOOL))))
                .resolve()
                .needs(10)
                .hammer(0, 0)
                .needs(9);
        coins("o..", blocker(9, yieldOn(ReactionTrigger.TURN_END).every(2)))
                .endTurn()
                .needs(10)
                .endTurn()
                .needs(9)
                .endTurn()
                .needs(9);
    }

    @Test
    void aPieceRemembersDamageUntilTheTurnEndsAndThroughASnapshot() {
        Play play = coins("o..", blocker(9, yieldOn(ReactionTrigger.TURN_END).undamaged(true)))
                .hammer(0, 0);
        BoardSnapshot hurt = play.board.snapshot();
        play.endTurn().needs(10).endTurn().needs(9).board.restore(hurt);
        play.endTurn().needs(10);
    }

    @Test
    void aReactionCanEndTheGame() {
        coins("o.B", blocker(1, Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.LOSE)))
                .hammer(0, 0)
                .lostBy(LossReason.REACTION);
    }

    @Test
    void anIngredientThatLeavesCountsAsRemoved() {
        BlockInit purse = blocker(1, yieldOn(ReactionTrigger.REMOVED).amount(4)).toBuilder()
                .kind(BlockKind.INGREDIENT)
                .build();
        Scene.falling("o . .")
                .ground(". . E")
                .put(purse, "0,0")
                .goals(GoalDef.collect("coin", 10))
                .start()
                .resolve()
                .needs(6);
    }

    @Test
    void aChainThatWouldNeverEndStopsAtTheBudget() {
        BlockInit phoenix = blocker(
                1,
                Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.PLACE),
                Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.ACTION).action(new Action.Blast(null, 64)));
        String row = "o".repeat(Limits.MAX_SIZE);
        Scene level = Scene.still(String.join(" ", Collections.nCopies(Limits.MAX_SIZE, row)))
                .everyCell(cell -> cell.block(phoenix));
        assertThat(level.start().hammer(0, 0).steps(Step.React.class))
                .hasSizeBetween(10, 10_000 + 16 * Limits.MAX_CELLS);
    }

    @Test
    void aBadReactionIsRefusedByItsPlace() {
        assertThatThrownBy(() -> coins("o..", blocker(1, Reaction.builder(ReactionTrigger.HIT, ReactionEffect.ACTION))))
                .hasMessageContaining("cells[0].block.reactions[0].action");
    }
}
