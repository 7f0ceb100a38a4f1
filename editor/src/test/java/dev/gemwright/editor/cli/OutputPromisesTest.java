package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.frozen.Frozen;
import dev.gemwright.editor.gamefiles.Examples;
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

    /** With {@link #RARE_MOVE}, it prints the keys that no frozen game does. */
    private static final String RARE_LEVEL = """
            {
              "format": "gemwright-level", "version": 1,
              "config": {
                "cols": 6, "rows": 6, "colors": 4, "seed": 1, "autoTick": false,
                "goals": [{"type": "clearTagged", "tag": "crate", "count": 9}]
              },
              "rules": {"controls": ["rotate", "shift"]},
              "cells": [
                {"x": 0, "y": 0, "block": {"color": 0, "tags": ["crate"]}},
                {"x": 1, "y": 0, "overlay": {"kind": "vine", "hp": 2, "spreads": true}},
                {"x": 5, "y": 5, "block": {"special": {"kind": "blast", "radius": 2}}},
                {"x": 4, "y": 5, "block": {"special": {"kind": "custom", "action": {"type": "shuffle"}}}}
              ],
              "boosters": [
                {"count": 1, "action": {"type": "clearRow", "row": 0}},
                {"count": 1, "action": {"type": "clearColumn", "col": 1}},
                {"count": 1, "action": {"type": "blast", "at": {"x": 1, "y": 1}, "radius": 2}},
                {"count": 1, "action": {"type": "clearColor", "color": 1}},
                {"count": 1, "action": {"type": "splat", "at": {"x": 1, "y": 1}, "radius": 2, "count": 2}},
                {"count": 1, "action": {"type": "randomClear", "count": 2}},
                {"count": 1, "action": {"type": "freeSwap", "a": {"x": 1, "y": 1}, "b": {"x": 1, "y": 2}}},
                {"count": 1, "action": {"type": "convertAndFire", "color": 1, "special": {"kind": "seeker"}}},
                {"count": 1, "action": {"type": "custom", "at": {"x": 1, "y": 1}, "offsets": [{"x": -1, "y": 0}]}}
              ]
            }
            """;

    private static final String RARE_MOVE = """
            {"format": "gemwright-replay", "version": 1, "moves": [{"type": "action", "action": {"type": "clearRow", "row": 0}}]}
            """;

    /** Lost before any move, as nothing can line up. */
    private static final String STUCK_LEVEL = """
            {
              "format": "gemwright-level", "version": 1,
              "config": {"cols": 3, "rows": 3, "autoShuffle": false, "layout": [".##", "###", "###"]},
              "cells": [{"x": 0, "y": 0, "block": {"color": 0}}]
            }
            """;

    @TempDir
    Path folder;

    private final Set<String> lines = new TreeSet<>();

    @Test
    void areAsRecorded() throws IOException {
        Path levels = Files.createDirectory(folder.resolve("levels"));
        Path easy = CommandCall.level(levels, "easy", CommandCall.withTarget("{\"winPercent\": 1, \"tolerance\": 0}"));
        CommandCall.level(levels, "hard", CommandCall.withTarget("{\"winPercent\": 100, \"tolerance\": 0}"));
        CommandCall.level(
                levels, "right", "// note\n" + CommandCall.withTarget("{\"winPercent\": 50, \"tolerance\": 100}"));
        CommandCall.level(
                levels,
                "timed",
                CommandCall.withTarget("{\"winPercent\": 50}")
                        .replace("\"version\": 1", "\"version\": 2")
                        .replace("\"moveLimit\": 10", "\"timeLimit\": 30"));
        CommandCall.level(levels, "torn", "{");
        Path doubtful = CommandCall.level(
                folder,
                "doubtful",
                CommandCall.LEVEL.replace(
                        "\"name\"",
                        "\"cells\": [{\"x\": 0, \"y\": 0, \"portal\": {\"to\": {\"x\": 0, \"y\": 0}}}], \"name\""));

        for (String game : List.of("cave", "taps", "paths", "merge")) {
            run(
                    "play",
                    PROJECT.resolve(game + ".level.json"),
                    "--replay",
                    Frozen.V1.resolve("games/" + game + ".replay.json"));
        }
        run("play", Frozen.V1.resolve("every-key.level.json"));
        run(
                "play",
                CommandCall.level(folder, "rare", RARE_LEVEL),
                "--replay",
                Files.writeString(folder.resolve("rare.replay.json"), RARE_MOVE));
        run("play", Frozen.V2.resolve("win-bonus.level.json"), "--bot", "expert");
        run("play", Frozen.V2.resolve("mechanics.level.json"), "--replay", Frozen.V2.resolve("mechanics.replay.json"));
        run("play", CommandCall.level(folder, "stuck", STUCK_LEVEL));
        run("validate", levels, doubtful);
        run("simulate", levels, "--games", 60, "--bot", "greedy");
        run("tune", levels, "--games", 60, "--bot", "greedy");
        run("solve", easy);
        Path played = Files.createDirectory(folder.resolve("played"));
        StringBuilder results = new StringBuilder("level,attempts,wins\n");
        for (int moves = 5; moves < 15; moves++) {
            CommandCall.level(
                    played,
                    "m" + moves,
                    CommandCall.withTarget("{\"winPercent\": 40}")
                            .replace("\"moveLimit\": 10", "\"moveLimit\": " + moves));
            results.append("m" + moves + ",100," + 4 * moves + "\n");
        }
        run("calibrate", played, "--players", Files.writeString(played.resolve("results.csv"), results), "--write");
        run("simulate", played.resolve("m9.level.json"), "--games", 10);
        run("tune", played.resolve("m9.level.json"), "--games", 10);
        for (Path like : List.of(easy, played.resolve("m9.level.json"))) {
            run(
                    "generate",
                    "--like",
                    like,
                    "--pieces",
                    "crate",
                    "--target",
                    30,
                    "--count",
                    1,
                    "--out",
                    folder.resolve("drafts"));
        }
        run("render", easy, "--out", folder.resolve("easy.svg"));
        for (Path level : List.of(easy, easy, doubtful, levels)) {
            run("export", level, "--out", folder.resolve("game"), "--replace");
        }
        String namesake = CommandCall.LEVEL.replace(
                "\"name\": \"Cave\"", "\"name\": \"Doubtful\", \"design\": {\"idFollowsName\": true}");
        run(
                "export",
                CommandCall.level(Files.createDirectory(folder.resolve("new")), "new", namesake),
                "--out",
                folder.resolve("game"));
        Path game = Files.createDirectory(folder.resolve("saga"));
        Files.writeString(
                game.resolve("1.txt"),
                Files.readString(Examples.FOLDER.resolve("saga/timed.txt")).replace("049", "036"));
        Files.writeString(game.resolve("2.txt"), "{");
        run("import", game, "--format", "saga", "--out", folder.resolve("imported"));
        run("simulate", folder.resolve("imported"), "--games", 2);
        run("format", levels, "--check");
        run("format", levels);
        run("format", levels);
        String[] columns = CommandCall.of("simulate", easy, "--games", 1, "--csv")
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
        CommandCall call = CommandCall.of(
                Stream.concat(Stream.of(args), Stream.of("--json")).toArray());
        assertThat(call.out())
                .as("the output of %s, which said: %s", args[0], call.err())
                .isNotBlank();
        add(args[0] + " --json ", "", call.json());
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
