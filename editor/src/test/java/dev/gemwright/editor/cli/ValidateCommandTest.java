package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
    private static final String GOAL = ", \"goals\": [{\"type\": \"score\", \"count\": 100}]";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... args) {
        String[] words = Stream.concat(Stream.of("validate"), Stream.of(args).map(Object::toString))
                .toArray(String[]::new);
        return Gemwright.execute(words, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    private Path level(String name, String config) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".level.json"),
                "{\"format\": \"gemwright-level\", \"version\": 1,\n\"config\": {\"cols\": 5, \"rows\": 3" + config
                        + "}}");
    }

    @Test
    void aSoundLevelGivesAnEmptyList() throws IOException {
        assertThat(run(level("a", GOAL), "--json")).isZero();
        assertThat(out.toString()).isEqualTo("[]\n");
    }

    @Test
    void warningsDoNotFailTheRun() throws IOException {
        Path file = level("a", GOAL + ", \"colours\": 4");

        assertThat(run(file)).isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        file + ": warning: line 2: config.colours: unknown key; did you mean \"colors\"? [unknown-key]",
                        "1 level: no errors, 1 warning");
    }

    @Test
    void jsonNamesTheCells() throws IOException {
        Path file = level("a", GOAL + ", \"layout\": [\">><..\", \".....\", \".....\"]");

        assertThat(run(file, "--json")).isEqualTo(1);
        assertThat(out.toString())
                .isEqualToIgnoringWhitespace("""
                        [{"file": %s, "severity": "error", "code": "belt-conflict",
                          "message": "2 belts run into 1,0, which can take only one block at a time.",
                          "cells": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}]}]
                        """.formatted(JsonPrinter.compact(Json.of(file.toString()))));
    }

    @Test
    void aFolderGoesInProjectOrderPastABadFileAndNoLevelTwice() throws IOException {
        Path ten = level("a10", "");
        Path two = level("a2", "");
        Path broken = Files.writeString(folder.resolve("z.level.json"), "{");
        Files.writeString(
                folder.resolve("gemwright.project.json"),
                "{\"format\": \"gemwright-project\", \"version\": 1, \"levels\": [\"z.level.json\"]}");

        assertThat(run(folder, two)).isEqualTo(1);
        assertThat(out.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith(broken + ": error: line 1: ")
                                .endsWith("[unreadable]"),
                        line -> assertThat(line).startsWith(two + ": warning: ").endsWith("[no-goal]"),
                        line -> assertThat(line).startsWith(ten + ": warning: "),
                        line -> assertThat(line).isEqualTo("3 levels: 1 error, 2 warnings"));
    }

    @Test
    void aDamagedProjectFileLosesOnlyTheOrder() throws IOException {
        level("a", GOAL);
        Files.writeString(folder.resolve("gemwright.project.json"), "[");

        assertThat(run(folder)).isZero();
        assertThat(err.toString()).contains("gemwright.project.json", "order of their names");
    }

    @Test
    void nothingToCheckIsAWrongCall() {
        assertThat(run()).isEqualTo(2);
        assertThat(run(folder)).isEqualTo(2);
        assertThat(run(folder.resolve("none"))).isEqualTo(2);
        assertThat(err.toString()).contains("PATH", "no .level.json files", "no such file or folder");
        assertThat(out.toString()).isEmpty();
    }
}
