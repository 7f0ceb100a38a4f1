package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** Searches for a win of one seed. Unlike a bot it sees the real refills, so it says nothing of a level's difficulty. */
public final class Solver {
    private Solver() {}

    /**
     * The first win that is found within the move limit or, when the budget is spent or every game has been tried, the
     * game with the best score. It uses no boosters. Which game it finds may depend on the threads and their speed.
     *
     * @throws dev.gemwright.engine.model.BoardException if the level cannot be dealt
     * @throws InterruptedException if the calling thread is interrupted, which stops the search within a move
     */
    public static Solution solve(Level level, long seed, Duration budget, int threads) throws InterruptedException {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        long start = System.nanoTime();
        AtomicBoolean settled = new AtomicBoolean();
        BooleanSupplier over = () -> settled.get()
                || Thread.currentThread().isInterrupted()
                || Duration.ofNanos(System.nanoTime() - start).compareTo(budget) >= 0;
        List<Callable<Solution>> searches = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            int number = i;
            searches.add(() -> {
                try {
                    return new BeamSearch(level, seed, number, over).search();
                } finally {
                    settled.set(true);
                }
            });
        }
        return BotThreads.runAll(searches).stream()
                .max(Comparator.comparing(Solution::won).thenComparingLong(Solution::score))
                .orElseThrow();
    }
}
