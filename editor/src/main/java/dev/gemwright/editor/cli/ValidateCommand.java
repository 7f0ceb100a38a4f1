package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelProblems;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.engine.format.tree.JsonPrinter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gemwright validate}: the problems of some levels. */
@Command(name = "validate", description = "Lists the problems of levels.", sortOptions = false)
final class ValidateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A level, or a folder of levels.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Print a list of {file, severity, code, message, cells}.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    boolean help;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        List<Path> files = LevelPaths.expand(paths, spec.commandLine().getErr());
        List<Finding> findings = files.stream()
                .flatMap(file -> LevelProblems.of(file).stream().map(problem -> new Finding(file, problem)))
                .toList();
        long errors =
                findings.stream().filter(finding -> finding.problem().isError()).count();
        if (json) {
            out.print(findings.stream()
                    .map(finding -> "\n  " + JsonPrinter.compact(Findings.json(finding)))
                    .collect(Collectors.joining(",", "[", findings.isEmpty() ? "]\n" : "\n]\n")));
        } else {
            findings.forEach(finding -> out.println(Findings.text(finding)));
            out.println(Findings.count(files.size(), "level") + ": " + Findings.count(errors, "error") + ", "
                    + Findings.count(findings.size() - errors, "warning"));
        }
        return errors == 0 ? 0 : Failure.FILE_AT_FAULT;
    }
}
