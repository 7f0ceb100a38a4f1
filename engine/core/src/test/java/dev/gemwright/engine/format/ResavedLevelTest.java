package dev.gemwright.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.gemwright.engine.level.Level;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A level after other editors, tools and git have had it: it reads the same, or is refused by cause. */
class ResavedLevelTest {
    private static final String LEVEL = """
            {
              "format": "gemwright-level",
              "version": 1,
              "name": "Café/“Bar”",
              "config": {"cols": 4, "rows": 3, "moveLimit": 8},
              "cells": [{"x": 1, "y": 0, "block": {"kind": "blocker", "hp": 2}}]
            }
            """;
    private static final String SORTED = """
            {"cells": [{"block": {"hp": 2, "kind": "blocker"}, "x": 1, "y": 0}],
             "config": {"cols": 4, "moveLimit": 8, "rows": 3},
             "format": "gemwright-level", "name": "Café/“Bar”", "version": 1}
            """;

    private static Loaded<Level> parse(String text) throws FormatException {
        return LevelFormat.parse(text.getBytes(UTF_8), "a.json");
    }

    static Stream<Arguments> readsTheSame() {
        return Stream.of(
                argumentSet("CR", LEVEL.replace('\n', '\r')),
                argumentSet("tabs", LEVEL.replace("  ", "\t")),
                argumentSet("minified", LEVEL.replaceAll("\\s", "")),
                argumentSet("sorted keys", SORTED),
                argumentSet("escapes", LEVEL.replace("é/“", "\\u00E9\\/\\u201c")),
                argumentSet("two byte order marks", "\uFEFF\uFEFF" + LEVEL),
                argumentSet("trailing commas", LEVEL.replace("}", ",}").replace("]", ",]")),
                argumentSet("every number a float", LEVEL.replaceAll("\\d", "$0.0")),
                argumentSet("a ruler in a comment", "/*\n=======\n*/" + LEVEL));
    }

    @ParameterizedTest
    @MethodSource
    void readsTheSame(String text) throws FormatException {
        assertThat(parse(text).value()).isEqualTo(parse(LEVEL).value());
        assertThat(parse(text).warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aMarkedEncodingReadsTheSame(String charset) throws FormatException {
        assertThat(LevelFormat.parse(("\uFEFF" + LEVEL).getBytes(Charset.forName(charset)), "a.json"))
                .isEqualTo(parse(LEVEL));
    }

    static Stream<Arguments> isRefusedByCause() {
        return Stream.of(
                argumentSet("a curly key", LEVEL.replace("\"cols\"", "“cols”"), 5, "curly quote “"),
                argumentSet("a curly value", LEVEL.replace("\"blocker\"", "„blocker“"), 6, "curly quote „"),
                argumentSet("a curly closing quote", LEVEL.replace("level\"", "level”"), 2, "closing straight quote"),
                argumentSet("a no-break space", LEVEL.replace(": 8", ":\u00A08"), 5, "invisible character U+00A0"),
                argumentSet("an escape character", LEVEL.replace(": 8", ": x\u001B"), 5, "xU+001B"),
                argumentSet("hexadecimal", LEVEL.replace(": 8", ": 0x8"), 5, "found a hexadecimal one"),
                argumentSet("zeroed by a crash", "\0".repeat(99), 1, "zero byte"),
                argumentSet("empty", "", 1, "empty file"),
                argumentSet("only a mark", "\uFEFF", 1, "empty file"),
                argumentSet("rich text", "{\\rtf1\\ansi " + LEVEL, 1, "rich text"),
                argumentSet("LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:0f\nsize 9\n", 1, "Git LFS"),
                argumentSet("a ruler and a slip", "/*\n=======\n*/" + LEVEL.replace("4,", "4"), 7, "comma"));
    }

    @ParameterizedTest
    @MethodSource
    void isRefusedByCause(String text, int line, String cause) {
        assertThatThrownBy(() -> parse(text)).hasMessageContainingAll("a.json:" + line + ": ", cause);
    }

    @Test
    void aFileCutShortAnywhereSaysSo() {
        String whole = LEVEL.replace("8}", "8.0e0, \"autoTick\": true, \"seed\": null} /* end */")
                .strip();
        for (int length = 1; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> parse(cut)).as(cut).hasMessageContaining("found the end of the file");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyLineEndCountsAsOne(String end) throws FormatException {
        for (String marker : List.of("<<<<<<< HEAD", "||||||| base", "=======", "  >>>>>>>>> theirs")) {
            String text = LEVEL.replace("1,\n", "1,\n" + marker + "\n").replace("\n", end);
            assertThatThrownBy(() -> parse(text)).hasMessageContainingAll("a.json:4: ", "git conflict marker");
        }
        for (String legacy : List.of("ISO-8859-1", "windows-1252")) {
            byte[] bytes = LEVEL.replace("\n", end).getBytes(Charset.forName(legacy));
            assertThatThrownBy(() -> LevelFormat.parse(bytes, "a.json"))
                    .hasMessageContainingAll("a.json:4: ", "save the file as UTF-8");
        }
        String commented = LEVEL.replace("/", "\\\" // \\\\").replace("8},", "8}, // tight") + "/* end */";
        assertThat(parse(commented.replace("\n", end)).firstCommentLine()).isEqualTo(5);
    }
}
