package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out one level's difficulty, from the cache or by playing it. It works in the background. */
record DifficultyMeasurer(RateCache cache, SimulationPause pause) {
    private static final int STEP = 20;
    /** A huge level makes do with fewer games, so that it does not hold up the rest. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    /**
     * The difficulty after this many games; with 0, only what is cached.
     *
     * @param open the level, if it is open and so may differ from its file
     */
    LevelDifficulty measure(Path file, @Nullable Level open, Bot bot, long games, Optional<Calibration> calibration) {
        Level level;
        try {
            level = open != null ? open : LevelFile.read(file);
        } catch (IOException e) {
            return LevelDifficulty.unknown(file).blocked("cannot be read");
        }
        LevelDifficulty difficulty = LevelDifficulty.of(file, level, LevelFormat.hash(level), calibration.isPresent());
        if (!difficulty.obstacle().isEmpty()) {
            return difficulty;
        }
        try {
            Trial trial = Trials.of(level, bot);
            if (cache.get(trial).map(Rate::games).orElse(0L) < games) {
                cache.put(trial, play(trial, games));
            }
            Optional<Map<BotMeasure, Rate>> measures = calibration.isEmpty()
                    ? Optional.empty()
                    : games == 0 ? cache.measures(Trials.of(level, Bot.DEFAULT)) : Optional.of(measures(level));
            difficulty = difficulty.with(
                    cache.get(trial), measures.flatMap(known -> calibration.map(model -> model.predict(known))));
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        } catch (BoardException e) {
            // Opening the level tells the cause.
            return difficulty.blocked(LevelDifficulty.CANNOT_DEAL);
        } catch (RuntimeException e) {
            // Logged and shown like any other fault of the program, but it must not stop the other levels.
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            return difficulty.blocked("stopped with an error; see the log");
        }
        return difficulty;
    }

    /** What a calibration needs to know of a level. */
    Map<BotMeasure, Rate> measures(Level level) throws InterruptedException {
        Map<BotMeasure, Rate> measures =
                cache.measures(Trials.of(level, Bot.DEFAULT)).orElse(null);
        if (measures == null) {
            measures = BotMeasure.of(level, Trials.threads(), pause::await);
            cache.putMeasures(Trials.of(level, Bot.DEFAULT), measures);
        }
        return measures;
    }

    private Rate play(Trial trial, long games) throws InterruptedException {
        // Only the rate at the limit is wanted, so no game goes past it.
        Simulation simulation =
                new Simulation(trial.withHorizon(trial.limit()), (Trials.threads() + 1) / 2, pause::await);
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        Rate rate = new Rate(0, 0);
        while (rate.games() < games && System.nanoTime() - deadline < 0) {
            rate = simulation.playTo(Math.min(games, rate.games() + STEP)).winRate();
        }
        return rate;
    }
}
