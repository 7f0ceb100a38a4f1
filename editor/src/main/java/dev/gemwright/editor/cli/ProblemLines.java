package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.Finding;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.util.List;
import java.util.stream.Collectors;

/** How every command prints a file's problem. */
final class ProblemLines {
    private ProblemLines() {}

    static String text(Finding finding) {
        Problem problem = finding.problem();
        return finding.file() + ": " + problem.severity().keyword() + ": " + problem.describe() + " [" + problem.code()
                + "]";
    }

    static Json json(Finding finding) {
        Problem problem = finding.problem();
        return Members.brief()
                .put("file", String.valueOf(finding.file()))
                .put("severity", problem.severity())
                .put("code", problem.code())
                .put("message", problem.message())
                .places("cells", problem.cells())
                .build();
    }

    static String count(long count, String noun) {
        return (count == 0 ? "no" : Long.toString(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A JSON list with a line for each item. */
    static String list(List<Json> items) {
        return items.stream()
                .map(item -> "\n  " + JsonPrinter.compact(item))
                .collect(Collectors.joining(",", "[", items.isEmpty() ? "]\n" : "\n]\n"));
    }
}
