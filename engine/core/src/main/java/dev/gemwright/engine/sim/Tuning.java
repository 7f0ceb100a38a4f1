package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import java.util.function.Consumer;

/** Suggests a level's limit, of moves or of time, from a bot's games. */
public final class Tuning {
    /** The horizon is not widened beyond this many moves. */
    public static final int WIDEST = 500;

    private static final int NARROWEST = 16;

    private Tuning() {}

    /**
     * A suggested limit. On a timed level each of its moves is {@link BoardConfig#SECONDS_PER_MOVE} seconds.
     *
     * @param moves the least limit whose win rate is nearest the target; the trial's own if no game was won
     * @param reached false if no limit up to {@code searched} wins as often as the target asks
     * @param searched the widest horizon that was played
     * @param confirmed games with that limit, from seeds that the search did not use
     */
    public record Limit(int moves, boolean reached, int searched, Results confirmed) {
        /** The win rate on the fresh seeds. */
        public Rate rate() {
            return confirmed.winRate();
        }

        /** The limit as a level states it: in moves or, on a timed level, in seconds. */
        public int value() {
            return confirmed.trial().limitFor(moves);
        }

        /** The level with this limit. */
        public Level applyTo(Level level) {
            return withLimit(level, moves);
        }
    }

    /**
     * The move limit whose win rate is nearest a target from 0 to 1. A limit with which no game is won is never the
     * nearest.
     *
     * @throws dev.gemwright.engine.model.BoardException if a game cannot be dealt
     */
    public static Limit moveLimit(Trial trial, double target, int games, int threads) throws InterruptedException {
        return moveLimit(trial, target, games, threads, batch -> {});
    }

    /** As above, and shows each batch of games to a watcher before it is played. */
    public static Limit moveLimit(Trial trial, double target, int games, int threads, Consumer<Simulation> watcher)
            throws InterruptedException {
        // The search plays under a limit that could be suggested: whole moves' worth of time, and never no limit, under
        // which pieces add no moves.
        Trial start = new Trial(withLimit(trial.level(), trial.limit()), trial.bot(), trial.seed(), trial.horizon());
        Results search = play(start, games, threads, watcher);
        while (best(search) < target && mayRise(search)) {
            int wider = Math.min(WIDEST, Math.max(NARROWEST, 2 * search.trial().horizon()));
            search = play(start.withHorizon(wider), games, threads, watcher);
        }
        int moves = nearest(search, target);
        return new Limit(
                moves,
                best(search) >= target,
                search.trial().horizon(),
                confirm(trial, moves, games, threads, watcher));
    }

    /** Games with this limit, from the seeds that follow the trial's first {@code games}. */
    public static Results confirm(Trial trial, int moves, int games, int threads, Consumer<Simulation> watcher)
            throws InterruptedException {
        long freshSeed = (trial.seed() + games) & Limits.MAX_SEED;
        return play(new Trial(withLimit(trial.level(), moves), trial.bot(), freshSeed, moves), games, threads, watcher);
    }

    private static Results play(Trial trial, int games, int threads, Consumer<Simulation> watcher)
            throws InterruptedException {
        Simulation simulation = new Simulation(trial, threads);
        watcher.accept(simulation);
        return simulation.playTo(games);
    }

    private static double best(Results results) {
        return results.winRateAt(results.trial().horizon()).value();
    }

    /** Whether a wider horizon could show more wins: there is a goal, and some game was cut off. */
    private static boolean mayRise(Results results) {
        Trial trial = results.trial();
        return !trial.level().config().goals().isEmpty() && trial.horizon() < WIDEST && results.cutOff > 0;
    }

    private static int nearest(Results results, double target) {
        int nearest = results.trial().limit();
        double least = Double.POSITIVE_INFINITY;
        long wins = results.winsIn(0);
        for (int limit = 1; limit <= Math.min(results.trial().horizon(), Limits.MAX_MOVES); limit++) {
            wins += results.winsIn(limit);
            double miss = Math.abs((double) wins / (double) results.games() - target);
            if (wins > 0 && miss < least) {
                least = miss;
                nearest = limit;
            }
        }
        return nearest;
    }

    /** The level with the limit, of moves or of time, that gives a bot this many moves. */
    public static Level withLimit(Level level, int moves) {
        BoardConfig.Builder config = level.config().toBuilder();
        if (level.config().timeLimit() == null) {
            config.moveLimit(moves);
        } else {
            config.timeLimit(Math.min(Limits.MAX_SECONDS, moves * BoardConfig.SECONDS_PER_MOVE));
        }
        return level.toBuilder().config(config.build()).build();
    }
}
