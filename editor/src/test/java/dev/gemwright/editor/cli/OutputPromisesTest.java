package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.frozen.Frozen;
import dev.gemwright.editor.promises.Promises;
import dev.gemwright.engine.journal.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The keys and types that each {@code --json} prints, and the CSV's columns, from calls that between them print all. */
class OutputPromisesTest {
    private static final Path PROJECT = Frozen.V1.resolve("project");
    private static final Set<String> WORDS = Set.of("status", "verdict", "severity");
    private static final Set<String> TABLES = Set.of("clearedByColor", "clearedByTag");

    @TempDir
    Path folder;

    private final Set<String> lines = new TreeSet<>();

    @Test
    void areAsRecorded() throws IOException {
        Path levels = Files.createDirectory(folder.resolve("levels"));
        Path easy = Call.level(levels, "easy", Call.withTarget("{\"winPercent\": 1, \"tolerance\": 0}"));
        Call.level(levels, "hard", Call.withTarget("{\"winPercent\": 100, \"tolerance\": 0}"));
        Call.level(levels, "right", "// note\n" + Call.withTarget("{\"winPercent\": 50, \"tolerance\": 100}"));
        Call.level(levels, "torn", "{");
        Path doubtful = Call.level(
                folder,
                "doubtful",
                Call.LEVEL.replace(
                        "\"name\"",
                        "\"cells\": [{\"x\": 0, \"y\": 0, \"portal\": {\"to\": {\"x\": 0, \"y\": 0}}}], \"name\""));

        for (String game : List.of("cave", "taps", "paths", "merge")) {
            run(
                    "play",
                    PROJECT.resolve(game + ".level.json"),
                    "--replay",
                    Frozen.V1.resolve("games/" + game + ".replay.json"));
        }
        run("validate", levels, doubtful);
        run("simulate", levels, "--games", 60, "--bot", "greedy");
        run("tune", levels, "--games", 60, "--bot", "greedy");
        run("solve", easy);
        run("render", easy, "--out", folder.resolve("easy.svg"));
        for (Path level : List.of(easy, easy, doubtful, levels)) {
            run("export", level, "--out", folder.resolve("game"));
        }
        run("format", levels, "--check");
        run("format", levels);
        run("format", levels);
        String[] columns = Call.of("simulate", easy, "--games", 1, "--csv")
                .out()
                .lines()
                .findFirst()
                .orElseThrow()
                .split(",", -1);
        IntStream.range(0, columns.length)
                .forEach(i -> lines.add("simulate --csv column %02d: %s".formatted(i + 1, columns[i])));

        assertThat(lines)
                .filteredOn(line -> line.matches("STEP\\(\\w+\\)\\.type: string"))
                .as("steps that were printed")
                .hasSameSizeAs(Step.class.getPermittedSubclasses());
        Promises.hold("outputs.txt", lines);
    }

    private void run(Object... args) {
        add(
                args[0] + " --json ",
                "",
                Call.of(Stream.concat(Stream.of(args), Stream.of("--json")).toArray())
                        .json());
    }

    private void add(String path, String key, JsonNode value) {
        String shape = shape(key, value);
        String type = value.getNodeType().name().toLowerCase(Locale.ROOT);
        lines.add(path.strip() + ": " + (shape != null ? shape : WORDS.contains(key) ? value.toString() : type));
        String owner = (shape != null ? shape : path)
                + (shape != null && value.has("type") ? "(" + value.get("type").asString() + ")" : "");
        if (value.isArray()) {
            value.forEach(item -> add(owner + "[]", key, item));
        }
        value.properties()
                .forEach(member -> add(
                        owner + "." + (TABLES.contains(key) ? "*" : member.getKey()),
                        member.getKey(),
                        member.getValue()));
    }

    /** The name of an object that is printed in many places, and recorded once. */
    private static String shape(String key, JsonNode value) {
        if (value.has("x") && value.has("y") && value.size() == 2) {
            return "XY";
        } else if (value.has("matchable")) {
            return "BLOCK";
        } else if (value.has("debugGrid")) {
            return "STATE";
        }
        return !value.has("type")
                ? null
                : switch (key) {
                    case "steps" -> "STEP";
                    case "moves" -> "MOVE";
                    case "action" -> "ACTION";
                    case "def" -> "GOAL";
                    default -> null;
                };
    }
}
