package dev.gemwright.editor.cli;

import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.tree.JsonPrinter;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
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
    private record Finding(Path file, Problem problem) {}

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
                .flatMap(file -> FileProblems.of(file).stream().map(problem -> new Finding(file, problem)))
                .toList();
        long errors =
                findings.stream().filter(finding -> finding.problem().isError()).count();
        if (json) {
            out.print(findings.stream()
                    .map(finding -> "\n  " + JsonPrinter.compact(toJson(finding)))
                    .collect(Collectors.joining(",", "[", findings.isEmpty() ? "]\n" : "\n]\n")));
        } else {
            findings.forEach(finding -> out.println(toText(finding)));
            out.println(count(files.size(), "level") + ": " + count(errors, "error") + ", "
                    + count(findings.size() - errors, "warning"));
        }
        return errors == 0 ? 0 : Failure.FILE_AT_FAULT;
    }

    private static String toText(Finding finding) {
        Problem problem = finding.problem();
        return finding.file() + ": " + problem.severity().keyword() + ": " + problem.describe() + " [" + problem.code()
                + "]";
    }

    private static Json toJson(Finding finding) {
        Problem problem = finding.problem();
        List<JsonObject> cells = problem.cells().stream()
                .map(at -> JsonObject.EMPTY.with("x", Json.of(at.x())).with("y", Json.of(at.y())))
                .toList();
        return JsonObject.EMPTY
                .with("file", Json.of(finding.file().toString()))
                .with("severity", Json.of(problem.severity().keyword()))
                .with("code", Json.of(problem.code()))
                .with("message", Json.of(problem.message()))
                .with("cells", Json.of(cells));
    }

    private static String count(long count, String noun) {
        return (count == 0 ? "no" : Long.toString(count)) + " " + noun + (count == 1 ? "" : "s");
    }
}
