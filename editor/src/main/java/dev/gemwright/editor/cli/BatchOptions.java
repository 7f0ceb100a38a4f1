package dev.gemwright.editor.cli;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Trial;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which games {@code simulate} and {@code tune} play. */
final class BatchOptions {
    static final String BOTS = "random, greedy, casual or expert";
    static final int MAX_THREADS = 1024;

    private static final int MAX_GAMES = 1_000_000_000;

    @Option(names = "--games", paramLabel = "N", description = "The games to play of each level (default 1000).")
    int games = 1000;

    @Option(names = "--bot", paramLabel = "NAME", description = "Who plays: " + BOTS + " (default casual).")
    Bot bot = Bot.DEFAULT;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed (default: the level's).")
    private @Nullable Long seed;

    @Option(names = "--threads", paramLabel = "N", description = "The threads to play on (default: one for each core).")
    int threads = Runtime.getRuntime().availableProcessors();

    void requireInRange() {
        Inputs.requireRange("--games", games, 1, MAX_GAMES);
        Inputs.requireRange("--threads", threads, 1, MAX_THREADS);
        Inputs.requireSeed(seed);
    }

    String progress(long begun) {
        return Wording.number(Math.min(games, begun)) + " of " + Wording.number(games) + " games";
    }

    Trial trial(Level level) {
        Trial trial = Trial.of(level, bot);
        return seed == null ? trial : trial.withSeed(seed);
    }
}
