package dev.gemwright.editor.cli;

import dev.gemwright.editor.check.IdProblems;
import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gemwright validate}: the problems of some levels. */
@Command(name = "validate", description = "Lists the problems of levels.", sortOptions = false)
final class ValidateCommand extends Subcommand {
    @Mixin
    private LevelPaths levels = new LevelPaths();

    @Option(names = "--json", description = "Print a list of {file, severity, code, message, cells}.")
    private boolean json;

    @Override
    public Integer call() {
        List<Finding> misnamed = new ArrayList<>();
        List<Path> files = levels.files(err(), misnamed::add);
        List<Finding> findings = check(files);
        findings.addAll(misnamed);
        long errors =
                findings.stream().filter(finding -> finding.problem().isError()).count();
        if (json) {
            out().print(ProblemLines.list(Lists.mapped(findings, ProblemLines::json)));
        } else {
            findings.forEach(finding -> out().println(ProblemLines.text(finding)));
            out().println(ProblemLines.count(files.size(), "level") + ": " + ProblemLines.count(errors, "error") + ", "
                    + ProblemLines.count(findings.size() - errors, "warning"));
        }
        return errors == 0 ? 0 : Failure.FILE_AT_FAULT;
    }

    private static List<Finding> check(List<Path> files) {
        Map<Path, Optional<GameFormat>> formats = new HashMap<>();
        files.forEach(file -> formats.computeIfAbsent(FormatOption.folderOf(file), FormatOption::of));
        List<Checked> levels = files.parallelStream()
                .map(file -> Checked.of(file, formats.getOrDefault(FormatOption.folderOf(file), Optional.empty())))
                .toList();
        // Each folder is a project of its own, and two projects may use the same id.
        Map<Path, Map<Path, LevelId>> idsByFolder = new HashMap<>();
        for (Checked level : levels) {
            Path folder = FormatOption.folderOf(level.file());
            level.id()
                    .ifPresent(id -> idsByFolder
                            .computeIfAbsent(folder, unused -> new LinkedHashMap<>())
                            .put(level.file(), id));
        }
        Map<Path, Problem> clashes = new HashMap<>();
        for (Map<Path, LevelId> ids : idsByFolder.values()) {
            IdTable table = new IdTable(ids);
            ids.forEach((file, id) -> IdProblems.clash(file, id, table).ifPresent(clash -> clashes.put(file, clash)));
        }
        List<Finding> findings = new ArrayList<>();
        for (Checked level : levels) {
            Stream.concat(Stream.ofNullable(clashes.get(level.file())), level.problems().stream())
                    .forEach(problem -> findings.add(new Finding(level.file(), problem)));
        }
        return findings;
    }

    /** A level's own problems, and its id if it can be read. */
    private record Checked(Path file, Optional<LevelId> id, List<Problem> problems) {
        static Checked of(Path file, Optional<GameFormat> format) {
            try {
                Loaded<Level> stored = LevelFormat.load(file);
                Level level = GoalCounts.recount(stored.value());
                List<Problem> problems = LevelProblems.inFormat(LevelProblems.of(stored), level, file, format);
                return new Checked(file, Optional.of(LevelId.of(level, file)), problems);
            } catch (IOException e) {
                return new Checked(file, Optional.empty(), List.of(LevelProblems.unreadable(e)));
            }
        }
    }
}
