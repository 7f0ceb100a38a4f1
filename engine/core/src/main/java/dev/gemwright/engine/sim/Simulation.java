package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Plays a trial's games in order, on several threads. Its results are the same on any number of them. */
public final class Simulation {
    private final Trial trial;
    private final Runnable beforeGame;
    private final @Nullable TrialPlayer[] players;
    private final AtomicLong next = new AtomicLong();
    private final NavigableMap<Long, BoardException> dealFailures = new ConcurrentSkipListMap<>();
    private long played;
    private boolean stopped;

    public Simulation(Trial trial, int threads) {
        this(trial, threads, () -> {});
    }

    /** Each thread runs {@code beforeGame} before each of its games, which may hold it up. */
    public Simulation(Trial trial, int threads, Runnable beforeGame) {
        this.trial = trial;
        this.beforeGame = beforeGame;
        players = new TrialPlayer[threads];
    }

    /**
     * Plays on until this many games are done in all, and returns the results of them all. After it has thrown, the
     * simulation is of no more use.
     *
     * @throws BoardException if a game cannot be dealt, naming the first such seed
     * @throws InterruptedException if the calling thread is interrupted, which stops the games within a move
     */
    public Results playTo(long games) throws InterruptedException {
        if (stopped) {
            throw new IllegalStateException("this simulation was stopped");
        }
        stopped = true;
        next.set(played);
        List<Callable<TrialPlayer>> shares = new ArrayList<>();
        for (int i = 0; i < players.length; i++) {
            int index = i;
            shares.add(() -> playShare(index, games));
        }
        Results all = new Results(trial);
        for (TrialPlayer player : BotThreads.runAll(shares)) {
            all.addAll(player.results);
        }
        if (!dealFailures.isEmpty()) {
            long seed = (trial.seed() + dealFailures.firstKey()) & Limits.MAX_SEED;
            BoardException first = dealFailures.firstEntry().getValue();
            throw new BoardException(first.field(), "for seed " + seed + ", " + first.reason());
        }
        played = all.games();
        stopped = false;
        return all;
    }

    /** The games begun so far, for a progress bar on any thread. */
    public long begun() {
        return next.get();
    }

    private TrialPlayer playShare(int index, long games) {
        // Made on its own thread, so that no two threads' boards share a cache line.
        TrialPlayer player = Objects.requireNonNullElseGet(players[index], () -> new TrialPlayer(trial));
        players[index] = player;
        for (long game; !Thread.currentThread().isInterrupted() && (game = next.getAndIncrement()) < games; ) {
            beforeGame.run();
            try {
                player.play(game);
            } catch (BoardException e) {
                // Every earlier game has been begun, so the first that fails is the same on any number of threads.
                dealFailures.put(game, e);
                next.set(games);
            }
        }
        return player;
    }
}
