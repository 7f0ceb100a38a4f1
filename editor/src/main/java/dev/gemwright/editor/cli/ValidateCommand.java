package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelProblems;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.engine.format.tree.JsonPrinter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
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
        List<Path> files = levels.files(err());
        List<Finding> findings = files.stream()
                .flatMap(file -> LevelProblems.of(file).stream().map(problem -> new Finding(file, problem)))
                .toList();
        long errors =
                findings.stream().filter(finding -> finding.problem().isError()).count();
        if (json) {
            out().print(findings.stream()
                    .map(finding -> "\n  " + JsonPrinter.compact(Findings.json(finding)))
                    .collect(Collectors.joining(",", "[", findings.isEmpty() ? "]\n" : "\n]\n")));
        } else {
            findings.forEach(finding -> out().println(Findings.text(finding)));
            out().println(Findings.count(files.size(), "level") + ": " + Findings.count(errors, "error") + ", "
                    + Findings.count(findings.size() - errors, "warning"));
        }
        return errors == 0 ? 0 : Failure.FILE_AT_FAULT;
    }
}
