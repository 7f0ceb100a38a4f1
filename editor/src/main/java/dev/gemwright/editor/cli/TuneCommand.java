package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.export.report.ReportJson;
import dev.gemwright.editor.players.TunedLimit;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Simulation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright tune}: the limit and stars that fit a target win rate. */
@Command(
        name = "tune",
        description = "Finds the move or time limit for a target win rate, and stars.",
        sortOptions = false)
final class TuneCommand extends Subcommand {
    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Option(names = "--target", paramLabel = "PERCENT", description = "The win rate, 1 to 100 (default: the level's).")
    private @Nullable String target;

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Option(names = "--write", description = "Store the limit, and a --target, in each level that is on target.")
    private boolean write;

    @Option(names = "--stars", description = "With --write, set the stars too, and the win bonus that they need.")
    private boolean stars;

    @Option(
            names = "--drop-comments",
            description = "With --write, also write levels that have comments, which are lost.")
    private boolean dropComments;

    @Option(names = "--json", description = "Print each level's suggestion as JSON.")
    private boolean json;

    private final List<JsonObject> reports = new ArrayList<>();

    @Override
    public Integer call() {
        batch.requireInRange();
        Inputs.requireWith("--stars", stars, "--write", write);
        Inputs.requireWith("--drop-comments", dropComments, "--write", write);
        Optional<Integer> percent = Optional.ofNullable(target).map(TuneCommand::percent);
        List<Path> files = levels.files(err());
        return LongWork.run(err(), work -> {
            boolean fine = true;
            for (Path file : files) {
                fine &= tune(file, percent, "Level " + (reports.size() + 1) + " of " + files.size(), work);
            }
            if (json) {
                out().print(ReportJson.lines(reports));
            }
            return fine ? 0 : Failure.FILE_AT_FAULT;
        });
    }

    /** Reports on one level, and returns whether all went well. */
    private boolean tune(Path file, Optional<Integer> percent, String place, LongWork work)
            throws InterruptedException {
        TuneResult suggestion = null;
        boolean written = false;
        String error = null;
        try {
            suggestion = suggest(file, percent, place, work);
            if (!json) {
                suggestion.lines(file).forEach(out()::println);
            }
            if (!suggestion.fits()) {
                error = file + ": " + suggestion.whyNot() + (write ? "; the level was left as it is" : "");
            } else if (write) {
                written = store(file, suggestion);
                if (!json) {
                    out().println(written ? "  written" : "  nothing to change");
                }
            }
        } catch (Failure | IOException e) {
            error = e.getMessage();
        }
        if (error != null) {
            err().println("gemwright: " + error);
        }
        reports.add(TuneResult.json(file, suggestion, written, error));
        return error == null;
    }

    private TuneResult suggest(Path file, Optional<Integer> percent, String place, LongWork work)
            throws InterruptedException {
        Level level = Inputs.level(file, err());
        Optional<Target> own = Target.of(level);
        int tolerance = own.map(Target::tolerance).orElse(Target.DEFAULT_TOLERANCE);
        Target wanted = percent.map(asked -> new Target(asked, tolerance))
                .or(() -> own)
                .orElseThrow(
                        () -> Failure.of(file, Target.fault(level).orElse("it has no target; pass one with --target")));
        if (level.config().goals().isEmpty()) {
            throw Failure.of(file, "it has no goals, so no " + LimitUnit.of(level).limitName + " wins it");
        }
        try {
            Consumer<Simulation> progress = games -> work.show(() -> place + ": " + batch.progress(games.begun()));
            return new TuneResult(
                    level,
                    wanted,
                    TunedLimit.of(
                            batch.trial(level),
                            wanted,
                            Inputs.calibration(file),
                            batch.games,
                            batch.threads,
                            progress));
        } catch (BoardException e) {
            throw Failure.of(file, String.valueOf(e.getMessage()));
        } finally {
            work.hide();
        }
    }

    /** Returns whether the file had to change. It is read again, since it may have been edited while the bot played. */
    private boolean store(Path file, TuneResult suggestion) throws IOException {
        Loaded<Level> stored = Inputs.load(file, LevelFile::load, new PrintWriter(Writer.nullWriter()));
        Level level = stored.value();
        if (!LevelFormat.hash(level).equals(LevelFormat.hash(suggestion.level()))) {
            throw Failure.of(file, "not written, because it was changed while the bot played");
        }
        Level tuned = suggestion.limit().applyTo(level);
        // Else simulate --check would judge the new limit by the old target, or by none.
        if (target != null) {
            tuned = suggestion.target().applyTo(tuned);
        }
        if (stars) {
            tuned = suggestion.stars().applyTo(tuned);
        }
        if (tuned.equals(level)) {
            return false;
        }
        byte[] bytes = Inputs.bytesToStore(file, tuned, dropComments ? 0 : stored.firstCommentLine(), "written");
        AtomicFile.write(file, bytes);
        return true;
    }

    static int percent(String text) {
        if (!text.matches("(100|[1-9][0-9]?)%?")) {
            throw Failure.wrongCall("--target: expected a whole percentage from 1 to 100, found " + text);
        }
        return Integer.parseInt(text.replace("%", ""));
    }
}
