package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** Bots play millions of moves, so a silent game whose buffers have grown must make no garbage. */
class AllocationTest {
    private static final int LEVELS = 150;
    private static final int MOVES = 12;

    /** The JVM itself allocates on the thread now and then, as when it leaves compiled code; the rules would every time. */
    private static final int TRIES = 5;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void theCounterSeesGarbage() {
        long before = threads.getCurrentThreadAllocatedBytes();
        Board.create(BoardConfig.builder(8, 8).build());

        assertThat(threads.getCurrentThreadAllocatedBytes()).isGreaterThan(before);
    }

    @Test
    void warmSilentPlayAllocatesNothing() {
        for (int seed = 1; seed <= LEVELS; seed++) {
            RandomLevel level = RandomLevel.next(new Dice(seed));
            if (!callsFunctions(level.config()) && !SmallLevels.changesFittings(level.cells())) {
                assertThat(leastAllocated(level.game(RulesListener.SILENT)))
                        .as("bytes allocated on level %d", seed)
                        .isZero();
            }
        }
    }

    /** What a game's own function is given or returns is an object. */
    private static boolean callsFunctions(BoardConfig config) {
        return config.scorer() != null
                || !config.comboMatrix().isEmpty()
                || config.spawnTable().stream().anyMatch(row -> row.factory() != null);
    }

    private long leastAllocated(Game game) {
        State start = game.state.copy();
        Rng choices = new Rng(0);
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < TRIES && least > 0; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.state.copyFrom(start);
            choices.seed(1);
            for (int turn = 0; turn < MOVES && game.legalMoves().size() > 0; turn++) {
                MoveList legal = game.legalMoves();
                game.play(legal.get(choices.pick(legal.size())));
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
