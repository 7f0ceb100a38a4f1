package dev.gemwright.editor.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One call of the command line, and what came of it. */
record CommandCall(int exit, String out, String err) {
    /** A bot wins it about half the time. */
    static final String LEVEL = """
            {"format": "gemwright-level", "version": 1, "name": "Cave",
             "config": {"cols": 6, "rows": 6, "colors": 5, "seed": 7, "moveLimit": 10,
                        "goals": [{"type": "clearColor", "color": 0, "count": 19}]}}
            """;

    static CommandCall of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Gemwright.execute(words(args), new PrintWriter(out), new PrintWriter(err), unused -> {});
        return new CommandCall(exit, out.toString(), err.toString());
    }

    static String[] words(Object... args) {
        return Stream.of(args).map(String::valueOf).toArray(String[]::new);
    }

    static Path level(Path folder, String stem, String text) throws IOException {
        return Files.writeString(folder.resolve(stem + ".level.json"), text);
    }

    static String withTarget(String target) {
        return LEVEL.replace("\"config\"", "\"design\": {\"target\": " + target + "}, \"config\"");
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }
}
