package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.Listener;
import dev.gemwright.engine.rules.Rng;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Tells a seed's opening board from its luck. One game of a seed is mostly its refills, so the board is dealt again and
 * again, and played on with other refills each time.
 */
public final class Openings {
    private Openings() {}

    /**
     * How often the trial's bot wins from the board that this seed deals; the same on any number of threads.
     *
     * @throws dev.gemwright.engine.model.BoardException if the level cannot be dealt
     * @throws InterruptedException if the calling thread is interrupted, which stops the games within a move
     */
    public static Rate winRate(Trial trial, long seed, int games, int threads) throws InterruptedException {
        AtomicInteger next = new AtomicInteger();
        Callable<Long> share = () -> {
            Seat seat = new Seat(trial.level(), trial.bot(), Listener.SILENT);
            long wins = 0;
            for (int game; !Thread.currentThread().isInterrupted() && (game = next.getAndIncrement()) < games; ) {
                seat.deal(seed);
                seat.changeLuck(new Rng(new Rng(new Rng(seed).draw() + game).draw()));
                wins += wins(seat, trial.limit()) ? 1 : 0;
            }
            return wins;
        };
        List<Long> wins = Workers.runAll(Collections.nCopies(threads, share));
        return new Rate(wins.stream().mapToLong(Long::longValue).sum(), games);
    }

    private static boolean wins(Seat seat, int limit) {
        for (int made = 0;
                made < limit && seat.isPlaying() && !Thread.currentThread().isInterrupted();
                made++) {
            seat.move(null);
            seat.endTurn();
        }
        return seat.game.judge.outcome() == Outcome.WON;
    }
}
