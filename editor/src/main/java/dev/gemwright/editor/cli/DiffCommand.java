package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.diff.DiffPage;
import dev.gemwright.editor.export.diff.LevelDiff;
import dev.gemwright.editor.export.diff.LevelPairs;
import dev.gemwright.editor.export.report.ReportJson;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright diff}: what differs between two levels, or two folders of them. */
@Command(name = "diff", description = "Shows what differs between two levels or two folders.", sortOptions = false)
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A level, or a folder of levels.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "Another of the same sort.")
    private Path after = Path.of("");

    @Option(names = "--json", description = "Print the changed cells and settings of each level as JSON.")
    private boolean json;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with both boards of each level.")
    private @Nullable Path html;

    @Option(names = "--force", description = "With --html, replace whatever file is there.")
    private boolean force;

    private boolean allRead = true;

    @Override
    public Integer call() {
        Inputs.requireWith("--force", force, "--html", html != null);
        Optional<PageReport> page = Optional.ofNullable(html).map(file -> new PageReport(file, force));
        page.ifPresent(PageReport::requireFree);
        List<LevelDiff> diffs = compare();
        err().flush();
        print(diffs, json, out());
        if (!json) {
            out().println(LevelDiff.summary(diffs));
        }
        page.ifPresent(file -> file.write(art -> DiffPage.of(diffs, art), err()));
        return allRead ? 0 : Failure.FILE_AT_FAULT;
    }

    static void print(List<LevelDiff> diffs, boolean json, PrintWriter out) {
        if (json) {
            out.print(ReportJson.lines(Lists.mapped(diffs, LevelDiff::json)));
            return;
        }
        for (LevelDiff diff : diffs) {
            out.println(diff.id() + ": " + diff.status().keyword());
            diff.lines().forEach(line -> out.println("  " + line));
        }
    }

    private List<LevelDiff> compare() {
        List<Path> old = new LevelPaths(before).files(err());
        List<Path> now = new LevelPaths(after).files(err());
        if (Files.isDirectory(before) != Files.isDirectory(after)) {
            throw Failure.wrongCall("expected two levels or two folders, found one of each");
        }
        LevelPairs pairs =
                Files.isDirectory(after) ? LevelPairs.ofFolders(old, now) : LevelPairs.ofFiles(before, after);
        return pairs.differences(this::read);
    }

    private Optional<Level> read(Path file) {
        try {
            return Optional.of(Inputs.level(file, err()));
        } catch (Failure unreadable) {
            err().println("gemwright: " + unreadable.getMessage());
            allRead = false;
            return Optional.empty();
        }
    }
}
