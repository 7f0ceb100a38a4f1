package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.LevelFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file itself; {@code src/test/js} plays it. */
class PageExportTest {
    private static final String LEVEL = """
            {"format": "gemwright-level", "version": 1, "name": "</script><!-- é {{style}} $1", "notes": "private",
             "config": {"cols": 6, "rows": 6, "moveLimit": 9, "goals": [{"type": "score", "count": 100}]},
             "cells": [{"x": 1, "y": 1, "block": {"bombTimer": 1000000, "hp": 99, "tier": 2}}]}
            """;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path level;
    private Path page;

    @BeforeEach
    void writeLevel() throws IOException {
        level = Files.writeString(folder.resolve("cave.level.json"), LEVEL);
        page = folder.resolve("cave.html");
    }

    private int export(Path target, String... options) {
        String[] args = Stream.concat(
                        Stream.of("export", folder.toString(), "--html", target.toString()), Stream.of(options))
                .toArray(String[]::new);
        return Gemwright.execute(args, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    @Test
    void writesTheSameSmallAsciiPageEachTime() throws IOException {
        assertThat(export(page)).as(err::toString).isZero();
        String first = Files.readString(page);
        assertThat(export(page)).isZero();
        assertThat(Files.readString(page).equals(first)).isTrue();
        assertThat(out.toString().lines()).containsOnly("1 level in " + page);
        assertThat(first.length()).isLessThan(2_000_000);
        assertThat(first.chars().max().orElseThrow()).isLessThan(128);
        assertThat(first.split("</script>", -1).length - 1).isEqualTo(3);
        assertThat(first.contains(LevelFormat.hash(LevelFormat.read(level)))).isTrue();
        assertThat(first.contains(folder.toString())).isFalse();
    }

    @Test
    void replacesAForeignOrEditedFileOnlyByForce() throws IOException {
        Files.writeString(page, "mine");
        assertThat(export(page)).isOne();
        assertThat(page).hasContent("mine");
        assertThat(err.toString()).contains("cave.html", "--force", "[in-the-way]");
        assertThat(export(page, "--force")).isZero();
        Files.writeString(page, Files.readString(page).replace("\n", "\r\n"));
        assertThat(export(page)).isZero();
        Files.writeString(page, Files.readString(page).replace("Next level", "Onwards"));
        assertThat(export(page)).isOne();
    }

    @Test
    void aBrokenLevelStopsThePage() throws IOException {
        Files.writeString(folder.resolve("bad.level.json"), "{");
        assertThat(export(page, "--json")).isOne();
        assertThat(out.toString()).contains("\"exported\": false", "bad.level.json");
        assertThat(page).doesNotExist();
    }

    @Test
    void refusesWrongCallsAndSaysWhyItCouldNotWrite() {
        assertThat(export(level, "--force")).isEqualTo(2);
        assertThat(export(page, "--bundle")).isEqualTo(2);
        assertThat(export(folder.resolve("nowhere/cave.html"))).isOne();
        assertThat(err.toString()).contains("ends in .html", "takes no option", "its folder does not exist");
        assertThat(page).doesNotExist();
    }

    @Test
    void storesAPictureOnceAndWarnsOfOneThatIsMissing() throws IOException {
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("apple.png").toFile());
        Files.writeString(folder.resolve("gemwright.project.json"), """
                {"format": "gemwright-project", "version": 1,
                 "skin": {"color:0": {"image": "apple.png"}, "color:1": {"image": "pear.png"}}}
                """);
        assertThat(export(page)).isZero();
        assertThat(Files.readString(page).split("data:image/png", -1).length - 1)
                .isOne();
        assertThat(err.toString()).contains("warning", "pear.png", "[art]");
    }
}
