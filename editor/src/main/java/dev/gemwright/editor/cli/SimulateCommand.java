package dev.gemwright.editor.cli;

import dev.gemwright.editor.check.DesignWarnings;
import dev.gemwright.editor.export.report.ReportCsv;
import dev.gemwright.editor.export.report.ReportEntry;
import dev.gemwright.editor.export.report.ReportJson;
import dev.gemwright.editor.export.report.ReportPage;
import dev.gemwright.editor.export.report.ReportTable;
import dev.gemwright.editor.export.report.ReportWords;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright simulate}: how hard some levels are for a bot. */
@Command(name = "simulate", description = "Measures how hard levels are for a bot.", sortOptions = false)
final class SimulateCommand extends Subcommand {
    private static final int LEVELS_AHEAD = 48;
    private static final int FIRST_GAMES = 2;

    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Option(
            names = "--horizon",
            paramLabel = "MOVES",
            description = "Play on to this many moves, if the limit is less (default: twice the limit).")
    private @Nullable Integer horizon;

    @Option(names = "--boosters", description = "Let the bot spend each level's boosters on its last moves.")
    private boolean boosters;

    @Option(names = "--check", description = "Exit with 1 if a level misses its target, or may have a typo in it.")
    private boolean check;

    @Option(names = "--json", description = "Print every figure as JSON.")
    private boolean json;

    @Option(names = "--csv", description = "Print a row for each level as CSV.")
    private boolean csv;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with charts to this .html file.")
    private @Nullable Path html;

    @Option(names = "--force", description = "Let --html replace a file that Gemwright did not write.")
    private boolean force;

    @Override
    public Integer call() {
        batch.requireInRange();
        if (horizon != null) {
            Inputs.requireRange("--horizon", horizon, 0, Limits.MAX_MOVES);
        }
        Inputs.requireWith("--force", force, "--html", html != null);
        if (json && csv) {
            throw Failure.wrongCall("--json and --csv both print the results; choose one");
        }
        List<Path> files = levels.files(err());
        PageReport page = html == null ? null : new PageReport(html, force);
        if (page != null) {
            page.requireFree();
        }
        return LongWork.run(err(), work -> {
            List<ReportEntry> entries = measureAll(files, work);
            int exitCode = report(entries);
            if (page != null) {
                page.write(art -> ReportPage.of(entries, art), err());
            }
            return exitCode;
        });
    }

    private List<ReportEntry> measureAll(List<Path> files, LongWork work) throws InterruptedException {
        ReportTable table = new ReportTable(files);
        if (!json && !csv) {
            out().println(table.heading());
        }
        List<ReportEntry> entries = new ArrayList<>();
        Deque<LevelRun> begun = new ArrayDeque<>();
        while (entries.size() < files.size()) {
            List<LevelRun> read = files
                    .subList(entries.size() + begun.size(), Math.min(files.size(), entries.size() + LEVELS_AHEAD))
                    .stream()
                    .map(file -> new LevelRun(file, this::simulationOf))
                    .toList();
            // A few games of the levels ahead show the JVM every mechanic before it compiles the rules, so that it
            // need not compile them again at each new one.
            for (LevelRun run : read) {
                run.playTo(Math.min(FIRST_GAMES, batch.games));
                begun.add(run);
            }
            ReportEntry entry = finish(begun.remove(), "Level " + (entries.size() + 1) + " of " + files.size(), work);
            entries.add(entry);
            if (entry instanceof ReportEntry.Failed failed) {
                err().println("gemwright: " + failed.error());
            } else if (entry instanceof ReportEntry.Measured level && !json && !csv) {
                out().println(table.row(level));
            }
        }
        return entries;
    }

    private ReportEntry finish(LevelRun run, String place, LongWork work) throws InterruptedException {
        work.show(() -> place + ": " + batch.progress(run.begun()));
        try {
            return withPrediction(run.playTo(batch.games));
        } finally {
            work.hide();
        }
    }

    private ReportEntry withPrediction(ReportEntry entry) throws InterruptedException {
        if (!(entry instanceof ReportEntry.Measured level) || !level.hasGoals()) {
            return entry;
        }
        Calibration calibration = Inputs.calibration(level.file()).orElse(null);
        try {
            return calibration == null
                    ? entry
                    : new ReportEntry.Measured(
                            level.file(),
                            level.results(),
                            level.seconds(),
                            Optional.of(calibration.predict(level.level(), batch.threads)));
        } catch (BoardException e) {
            return new ReportEntry.Failed(level.file(), level.file() + ": " + e.getMessage());
        }
    }

    private Simulation simulationOf(Path file) {
        Level level = read(file);
        Trial trial = batch.trial(level).withBoosters(boosters ? level.boosters() : List.of());
        return new Simulation(horizon == null ? trial : trial.withHorizon(horizon), batch.threads);
    }

    private Level read(Path file) {
        Level level = Inputs.level(file, err());
        // A typo in a target must not pass a check.
        Optional<String> warning = check ? DesignWarnings.targetWarning(level) : Optional.empty();
        if (warning.isPresent()) {
            throw Failure.of(file, warning.get());
        }
        return level;
    }

    private int report(List<ReportEntry> entries) {
        List<ReportEntry.Measured> measured = ReportEntry.measured(entries);
        if (json || csv) {
            out().print(json ? ReportJson.of(entries) : ReportCsv.of(entries));
        } else {
            out().println(ReportWords.summary(entries));
        }
        out().flush();
        List<ReportEntry.Measured> misses =
                check ? Lists.filtered(measured, ReportEntry.Measured::missesTarget) : List.of();
        for (ReportEntry.Measured miss : misses) {
            err().println("gemwright: " + miss.file() + ": "
                    + ReportWords.verdictText(miss.judged(), miss.target().orElseThrow()));
        }
        if (check
                && !measured.isEmpty()
                && measured.stream().allMatch(level -> level.target().isEmpty())) {
            err().println("warning: no level has a target, so --check has nothing to check");
        }
        return misses.isEmpty() && measured.size() == entries.size() ? 0 : Failure.FILE_AT_FAULT;
    }
}
