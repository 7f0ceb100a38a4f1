package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.turn.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Averages that two independent implementations agree on: no specials, uniformly random swaps, 30-move games. */
class KnownFiguresTest {
    private static final int GAMES = 20_000;
    private static final int MOVES = 30;

    private static final class Counter implements RulesListener {
        long cleared;
        long rounds;

        @Override
        public void clearing(int cell, HitType cause) {
            cleared++;
        }

        @Override
        public void roundOpened(int depth) {
            rounds++;
        }
    }

    private record Figures(double legalMoves, double cleared, double rounds) {}

    @Test
    void nineByNineWithFiveColours() {
        assertClose(measure(9, 5), new Figures(20.84, 6.777, 1.832));
    }

    @Test
    void eightByEightWithSixColours() {
        assertClose(measure(8, 6), new Figures(9.909, 4.834, 1.453));
    }

    private static void assertClose(Figures measured, Figures known) {
        assertThat(measured.legalMoves()).as("%s", measured).isCloseTo(known.legalMoves(), withinPercentage(0.5));
        assertThat(measured.cleared()).as("%s", measured).isCloseTo(known.cleared(), withinPercentage(0.5));
        assertThat(measured.rounds()).as("%s", measured).isCloseTo(known.rounds(), withinPercentage(0.5));
    }

    private static Figures measure(int size, int colors) {
        Map<MatchShape, Optional<SpecialDef>> none = new HashMap<>();
        BoardConfig.DEFAULT_SPECIAL_SPAWNS.keySet().forEach(shape -> none.put(shape, Optional.empty()));
        none.put(MatchShape.FOUR, Optional.empty());
        Setup setup = new Setup(
                BoardConfig.builder(size, size)
                        .colors(colors)
                        .specialSpawns(none)
                        .build(),
                List.of());
        Counter counter = new Counter();
        Game game = new Game(setup.newState(), counter);
        Random choices = new Random(1);
        long legalMoves = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            game.deal(setup, seed);
            for (int turn = 0; turn < MOVES; turn++) {
                MoveList legal = game.legalMoves();
                legalMoves += legal.size();
                game.play(legal.get(choices.nextInt(legal.size())));
            }
        }
        double moves = (double) GAMES * MOVES;
        return new Figures(legalMoves / moves, counter.cleared / moves, counter.rounds / moves);
    }
}
