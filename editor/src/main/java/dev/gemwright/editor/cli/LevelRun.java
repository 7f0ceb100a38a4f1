package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.report.ReportEntry;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One level's games in {@code simulate}, which may be played in several parts. All of them are timed. */
final class LevelRun {
    private final Path file;
    private volatile @Nullable Simulation simulation;
    private ReportEntry.@Nullable Failed failure;
    private long nanos;

    /** Reads the level. */
    LevelRun(Path file, Function<Path, Simulation> reader) {
        this.file = file;
        try {
            simulation = reader.apply(file);
        } catch (Failure e) {
            failure = new ReportEntry.Failed(file, String.valueOf(e.getMessage()));
        } catch (BoardException e) {
            fail(e);
        }
    }

    /** Plays on until this many games are done in all, unless the level has failed. */
    ReportEntry playTo(int games) throws InterruptedException {
        Simulation running = simulation;
        if (failure == null && running != null) {
            try {
                long start = System.nanoTime();
                Results results = running.playTo(games);
                nanos += System.nanoTime() - start;
                return new ReportEntry.Measured(file, results, (double) nanos / 1e9);
            } catch (BoardException e) {
                fail(e);
            }
        }
        return Objects.requireNonNull(failure);
    }

    private void fail(BoardException cause) {
        failure = new ReportEntry.Failed(file, file + ": " + cause.getMessage());
    }

    /** The games begun so far, for any thread. */
    long begun() {
        Simulation running = simulation;
        return running == null ? 0 : running.begun();
    }
}
