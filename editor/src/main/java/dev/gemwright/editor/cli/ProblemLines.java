package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.Finding;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import java.util.List;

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
        List<JsonObject> cells = problem.cells().stream()
                .map(at -> JsonObject.EMPTY.with("x", Json.of(at.x())).with("y", Json.of(at.y())))
                .toList();
        return JsonObject.EMPTY
                .with("file", Json.of(String.valueOf(finding.file())))
                .with("severity", Json.of(problem.severity().keyword()))
                .with("code", Json.of(problem.code()))
                .with("message", Json.of(problem.message()))
                .with("cells", Json.of(cells));
    }

    static String count(long count, String noun) {
        return (count == 0 ? "no" : Long.toString(count)) + " " + noun + (count == 1 ? "" : "s");
    }
}
