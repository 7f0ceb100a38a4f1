package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @TempDir
    Path folder;

    @Test
    void allOfThemMeansThePiecesThatAreThere() throws IOException {
        Path file = Files.writeString(folder.resolve("stale.level.json"), """
        {"format": "gemwright-level", "version": 1,
         "config": {"cols": 6, "rows": 6, "moveLimit": 9, "goals": [{"type": "clearLayer", "kind": "jelly", "count": 1}]},
         "cells": [{"x": 0, "y": 0, "layers": [{"kind": "jelly"}]}, {"x": 1, "y": 1, "layers": [{"kind": "jelly"}]}],
         "design": {"countAll": ["clearLayer:jelly"]}}
        """);

        assertThat(CommandCall.of("play", file).out()).contains("0 of 2");
        CommandCall.of("tune", file, "--target", 50, "--games", 100, "--write");
        assertThat(LevelFormat.read(file).config().goals().get(0).count()).isEqualTo(2);
    }

    @Test
    void aJournalTooLargeToPrintIsRefusedBeforeAnyOfItIs() throws IOException {
        Path file = Files.writeString(
                folder.resolve("huge.level.json"),
                LevelFormat.write(Level.builder(BoardConfig.builder(64, 64)
                                .colors(3)
                                .moveLimit(2)
                                .build())
                        .build()));

        CommandCall call = CommandCall.of("play", file, "--bot", "greedy", "--json");

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("the journal is too large to print");
    }
}
