package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Rng;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Measures how hard one seed's opening board is. A single game depends mostly on its refills, so the same board is
 * played many times with other refills.
 */
public final class OpeningWinRate {
    private OpeningWinRate() {}

    /**
     * How often the trial's bot wins from the board that this seed deals; the same on any number of threads.
     *
     * @throws dev.gemwright.engine.model.BoardException if the level cannot be dealt
     * @throws InterruptedException if the calling thread is interrupted, which stops the games within a move
     */
    public static Rate winRate(Trial trial, long seed, int games, int threads) throws InterruptedException {
        AtomicInteger next = new AtomicInteger();
        Callable<Long> share = () -> {
            BotRunner runner = new BotRunner(trial.level(), trial.bot(), RulesListener.SILENT);
            long wins = 0;
            for (int game; !Thread.currentThread().isInterrupted() && (game = next.getAndIncrement()) < games; ) {
                runner.deal(seed);
                runner.reseed(new Rng(new Rng(new Rng(seed).draw() + game).draw()));
                wins += wins(runner) ? 1 : 0;
            }
            return wins;
        };
        List<Long> wins = BotThreads.runAll(Collections.nCopies(threads, share));
        return new Rate(wins.stream().mapToLong(Long::longValue).sum(), games);
    }

    private static boolean wins(BotRunner runner) {
        while (runner.mayMove()) {
            runner.move(null);
            runner.endTurn();
        }
        return runner.game.outcomes.outcome() == Outcome.WON;
    }
}
