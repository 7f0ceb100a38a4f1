package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
    private static final String CANONICAL = """
            {
              "format": "gemwright-level",
              "version": 1,
              "name": "Café",
              "config": {
                "cols": 3, "rows": 3,
                "layout": [
                  "...",
                  "...",
                  "..."
                ]
              },
              "cells": [
              ],
              "properties": {"exact": 0.10}
            }
            """;
    private static final String MINIFIED = CANONICAL.replaceAll("\\s", "");
    private static final String COMMENTED = CANONICAL.replace("1,", "1, // keep me");

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int format(String... options) {
        String[] args = Stream.concat(Stream.of("format", folder.toString()), Stream.of(options))
                .toArray(String[]::new);
        return Gemwright.execute(args, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    private Path level(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name + ".level.json"), text);
    }

    @Test
    void rewritesWhatDiffersAndLeavesTheRestUntouched() throws IOException {
        Path tidy = Files.setLastModifiedTime(level("a", CANONICAL), FileTime.fromMillis(0));
        Path minified = level("b", MINIFIED);
        Path windows = level("c", "\uFEFF" + CANONICAL.replace("\n", "\r\n"));
        assertThat(format()).isZero();
        assertThat(Files.readString(minified)).isEqualTo(CANONICAL);
        assertThat(Files.readString(windows)).isEqualTo(CANONICAL);
        assertThat(Files.getLastModifiedTime(tidy).toMillis()).isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        minified + ": formatted",
                        windows + ": formatted",
                        "3 levels: 2 formatted, 1 already formatted.");
        assertThat(format("--check")).isZero();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aCheckWritesNothing() throws IOException {
        Path minified = level("a", MINIFIED);
        Path commented = level("b", COMMENTED);
        assertThat(format("--check", "--drop-comments")).isEqualTo(1);
        assertThat(Files.readString(minified)).isEqualTo(MINIFIED);
        assertThat(Files.readString(commented)).isEqualTo(COMMENTED);
        assertThat(out.toString()).contains(minified + ": not formatted", "2 levels: 2 to format.");
    }

    @Test
    void dropsACommentOnlyWhenTold() throws IOException {
        Path file = level("a", COMMENTED);
        assertThat(format()).isEqualTo(1);
        assertThat(Files.readString(file)).isEqualTo(COMMENTED);
        assertThat(err.toString()).contains(file + ":3: ", "--drop-comments");
        assertThat(format("--drop-comments")).isZero();
        assertThat(Files.readString(file)).isEqualTo(CANONICAL);
    }

    @Test
    void aBadFileDoesNotStopTheOthers() throws IOException {
        Path bad = level("a", "{\n<<<<<<< HEAD\n");
        Path good = level("b", MINIFIED);
        level("c", COMMENTED);
        level("d", CANONICAL);
        assertThat(format("--json")).isEqualTo(1);
        assertThat(Files.readString(bad)).isEqualTo("{\n<<<<<<< HEAD\n");
        assertThat(Files.readString(good)).isEqualTo(CANONICAL);
        assertThat(printed("status")).containsExactly("failed", "formatted", "hasComments", "unchanged");
        assertThat(printed("file")).startsWith(bad.toString(), good.toString());
        assertThat(printed("error").get(0)).startsWith(bad + ":2: ").contains("conflict marker");
    }

    @Test
    void keepsAnUnknownKeyAndWarns() throws IOException {
        Path file = level("a", MINIFIED.replace("\"cols\"", "\"sede\":4,\"cols\""));
        assertThat(format()).isZero();
        assertThat(Files.readString(file)).contains("\"sede\": 4");
        assertThat(err.toString()).contains("did you mean \"seed\"");
    }

    @Test
    void neverWritesAFileThatItWouldRefuse() throws IOException {
        String full = MINIFIED.replace("Café", "x".repeat(StoredFile.MAX_BYTES - MINIFIED.length()));
        Path file = level("a", full);
        assertThat(format()).isEqualTo(1);
        assertThat(Files.size(file)).isEqualTo(full.length());
        assertThat(err.toString()).contains("would then be refused", "16 MiB");
    }

    private List<String> printed(String key) throws IOException {
        return StoredFile.parse(
                        out.toString().getBytes(StandardCharsets.UTF_8),
                        "out",
                        all -> all.list(one -> one.object(fields -> fields.optional(key, Node::text, ""))))
                .value();
    }
}
