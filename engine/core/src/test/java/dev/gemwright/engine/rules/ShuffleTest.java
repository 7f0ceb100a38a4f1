package dev.gemwright.engine.rules;

import static dev.gemwright.engine.model.LossReason.NO_MOVES;
import static dev.gemwright.engine.model.Outcome.PLAYING;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShuffleTest {
    private static final String DEADLOCK = "0123 1230 2301";

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aDeadlockIsShuffledIntoAMatchFreeBoardWithAMove(long seed) {
        Play play =
                dealt(DEADLOCK).seed(seed).start().endTurn().journal("shuffle").stands(PLAYING);
        assertThat(play.picture().toCharArray()).containsExactlyInAnyOrder(DEADLOCK.toCharArray());
        assertThat(play.moves()).isNotEmpty();
        play.resolve().matches("");
    }

    @Test
    void aMoveOrAnActionThatLeavesADeadlockIsFollowedByAShuffle() {
        Scene scene = still(DEADLOCK + " ###*").with(c -> c.autoShuffle(true));
        scene.start().endTurn().journal("");
        scene.start().tap(3, 3).journal("tap cascadeStart clear detonate shuffle");
        scene.start().hammer(3, 3).journal("cascadeStart detonate clear detonate shuffle");
    }

    @Test
    void autoShuffleIsOffByDefaultOutsideMatch3() {
        dealt(DEADLOCK).collapse().start().endTurn().journal("").lostBy(NO_MOVES);
        dealt(DEADLOCK).chain().start().endTurn().journal("").lostBy(NO_MOVES);
        assertThat(dealt(DEADLOCK)
                        .collapse()
                        .with(c -> c.autoShuffle(true))
                        .start()
                        .endTurn()
                        .journal("shuffle")
                        .moves())
                .isNotEmpty();
        assertThat(dealt(DEADLOCK)
                        .chain()
                        .with(c -> c.autoShuffle(true))
                        .start()
                        .endTurn()
                        .journal("shuffle")
                        .moves())
                .isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void onlyMovableNormalBlocksAreShuffled(long seed) {
        Play play = still(DEADLOCK + " XIB4 5...")
                .seed(seed)
                .fixed("3,3")
                .overlay("0,4", CHAIN)
                .start()
                .act(new Action.Shuffle())
                .journal("shuffle cascadeStart");
        assertThat(play.picture()).endsWith(" XIB4 5...");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void whenRandomTriesFailAMoveIsBuiltDeliberately(long seed) {
        // Three blocks in 256 cells would hardly ever land within one swap of a run by chance.
        String blank = " " + "o".repeat(16);
        assertThat(dealt("0ooooo0ooooo0ooo" + blank.repeat(15))
                        .seed(seed)
                        .start()
                        .endTurn()
                        .journal("shuffle")
                        .moves())
                .isNotEmpty();
    }

    @Test
    void aShuffleThatFailsChangesNothingAndEndsTheGame() {
        Play play = dealt("012 345")
                .start()
                .endTurn()
                .shows("012 345")
                .draws(0)
                .journal("gameOver")
                .lostBy(NO_MOVES);
        assertThat(play.result.gameOver()).isEqualTo(NO_MOVES);
    }

    @Test
    void aMatchOfBlocksThatCannotBeShuffledDoesNotFailAShuffle() {
        still(DEADLOCK + " 888#")
                .fixed("0,3 1,3 2,3")
                .with(c -> c.autoShuffle(true))
                .start()
                .endTurn()
                .journal("shuffle");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aRandomTryMixesFromTheLastBlockDownAndFillsTheCellsInOrder(long seed) {
        List<Character> blocks = new ArrayList<>(List.of('0', '1', '2', '3', '4'));
        Dice dice = new Dice(seed);
        for (int i = blocks.size() - 1; i > 0; i--) {
            Collections.swap(blocks, i, dice.uniform(i + 1));
        }
        still("01234B")
                .seed(seed)
                .start()
                .act(new Action.Shuffle())
                .shows(blocks.stream().map(String::valueOf).collect(Collectors.joining()) + "B")
                .streamAt(dice);
    }

    @Test
    void theMethodIsPinned() {
        dealt(DEADLOCK).start().endTurn().shows("3032 2100 3121").draws(2 * 11);
        dealt("0ooooo0ooooo0ooo" + " oooooooooooooooo".repeat(7))
                .start()
                .endTurn()
                .shows("o00ooooooooooooo 0ooooooooooooooo" + " oooooooooooooooo".repeat(6))
                .draws(21 * 127);
        dealt("0o1o2o0o1o2o0o1o")
                .chain()
                .with(c -> c.autoShuffle(true))
                .start()
                .endTurn()
                .shows("ooo0o0o0o2oo1112")
                .draws(15);
    }
}
