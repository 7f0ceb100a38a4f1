package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One number for a great deal of play. A change that is only meant to be faster must leave it as it is. */
class SignatureTest {
    private static final int LEVELS = 400;
    private static final int MOVES = 15;

    @Test
    void playHasNotChanged() {
        assertThat(signature()).isEqualTo(3518085993535839826L);
    }

    static long signature() {
        long signature = 0;
        for (int seed = 1; seed <= LEVELS; seed++) {
            Game game = RandomLevel.next(Dice.ofFirstVersion(seed)).game(new RulesListener() {});
            Rng choices = new Rng(seed);
            for (int turn = 0; turn < MOVES && game.legalMoves().size() > 0; turn++) {
                MoveList legal = game.legalMoves();
                // The list's own order is no rule.
                int[] sorted = IntStream.range(0, legal.size())
                        .map(legal::get)
                        .sorted()
                        .toArray();
                game.play(sorted[choices.pick(sorted.length)]);
                signature = 31 * (31 * signature + Arrays.hashCode(sorted)) + hash(game.state);
            }
        }
        return signature;
    }

    private static long hash(State state) {
        long hash = 31 * state.progress.score + state.progress.rng.state();
        for (int cell = 0; cell < state.geometry.size(); cell++) {
            var block = state.block(cell);
            var overlay = state.overlay(cell);
            hash = 31 * hash
                    + (block == null
                            ? 0
                            : Objects.hash(block.id(), block.color(), block.hp(), block.tier(), block.bombTimer()));
            hash = 31 * hash
                    + Objects.hash(
                            overlay == null ? 0 : overlay.hp(),
                            state.layers(cell).size());
        }
        return hash;
    }
}
