package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What a merge, a typo or a wrong file name does to the commands. */
class HandEditsTest {
    private static final String STALE = """
            {"format": "gemwright-level", "version": 1,
             "config": {"cols": 6, "rows": 6, "colors": 4, "moveLimit": 4,
               "goals": [{"type": "clearLayer", "kind": "jelly", "count": 1}]},
             "cells": [{"x": 0, "y": 5, "layers": [{"kind": "jelly"}]}, {"x": 3, "y": 3, "layers": [{"kind": "jelly"}]}],
             "design": {"countAll": ["clearLayer:jelly"]}}
            """;

    @TempDir
    Path folder;

    @TempDir
    Path game;

    @Test
    void aStaleCountIsReportedPassedOverAndMended() throws IOException {
        Path file = CommandCall.level(folder, "a", STALE);
        assertThat(CommandCall.of("validate", file).out()).contains("which is 2, but the file says 1", "[stale-count]");
        JsonNode wins = CommandCall.of("simulate", file, "--games", 50, "--json")
                .json()
                .get(0)
                .get("winsByLimit");
        CommandCall.of("export", file, "--out", game);
        assertThat(LevelFormat.read(Folders.file(game, "a"))
                        .config()
                        .goals()
                        .get(0)
                        .count())
                .isEqualTo(2);

        Files.writeString(file, LevelFormat.write(LevelFormat.read(file)));
        assertThat(CommandCall.of("format", file, "--check").exit()).isEqualTo(1);
        assertThat(CommandCall.of("format", file).exit()).isZero();

        assertThat(LevelFormat.read(file).config().goals().get(0).count()).isEqualTo(2);
        assertThat(CommandCall.of("validate", file).out()).contains("no warnings");
        assertThat(CommandCall.of("simulate", file, "--games", 50, "--json")
                        .json()
                        .get(0)
                        .get("winsByLimit"))
                .isEqualTo(wins);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "design": {"Target": {"winPercent": 5}}                   | design.Target: unknown key; did you mean "target"?
            "design": {"target": {"winPercent": 50, "tolerence": 2}}  | did you mean "tolerance"?
            "design": {"target": {"winPrecent": 5}}                   | expected the key "winPercent"
            "design": {"winPercent": 5}                               | design.winPercent: unknown key
            "design": {"replays": [{"moves": [], "nmae": "a"}]}       | design.replays[0].nmae: unknown key; did you mean "name"?
            "desing": {"target": {"winPercent": 5}}                   | did you mean "design"?
            "target": {"winPercent": 5}                               | target: unknown key
            """)
    void aTypoIsWarnedOfAndFailsTheCheck(String keys, String warning) throws IOException {
        Path file = CommandCall.level(folder, "a", CommandCall.LEVEL.replace("\"config\"", keys + ", \"config\""));

        assertThat(CommandCall.of("validate", file).out()).contains("warning: line 2: ", warning);
        CommandCall measured = CommandCall.of("simulate", file, "--games", 5);
        assertThat(measured.exit()).isZero();
        assertThat(measured.err()).contains("warning: " + file + ":2: ", warning);
        assertThat(CommandCall.of("simulate", file, "--games", 200, "--check").exit())
                .isEqualTo(1);
    }

    @Test
    void anotherUnknownKeyPassesTheCheck() throws IOException {
        Path file = CommandCall.level(
                folder, "a", CommandCall.LEVEL.replace("\"config\"", "\"designer\": {\"team\": 2}, \"config\""));

        assertThat(CommandCall.of("simulate", file, "--games", 5, "--check").exit())
                .isZero();
    }

    @Test
    void aLevelUnderAnotherNameIsReportedButNoOtherFile() throws IOException {
        Path misnamed = Files.writeString(folder.resolve("cave.json"), CommandCall.LEVEL);
        assertThat(CommandCall.of("validate", folder).err()).contains("cave.json holds a level");
        CommandCall.level(folder, "a", CommandCall.LEVEL);
        Files.writeString(folder.resolve("a.level.json.orig"), CommandCall.LEVEL);
        Files.writeString(folder.resolve("a.replay.json"), "{\"format\": \"gemwright-replay\", \"moves\": []}");
        Files.writeString(folder.resolve("README"), "Levels");

        assertThat(CommandCall.of("validate", folder).out())
                .contains(misnamed + ": warning: ", "Rename it to cave.level.json. [misnamed-level]", "1 warning");
        assertThat(CommandCall.of("export", folder, "--out", game).err()).contains("[misnamed-level]");
        assertThat(CommandCall.of("simulate", folder, "--games", 1).err()).contains("warning: " + misnamed);
        assertThat(CommandCall.of("validate", folder, misnamed).out()).contains("2 levels: no errors, no warnings");
    }
}
