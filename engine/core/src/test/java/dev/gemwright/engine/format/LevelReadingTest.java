package dev.gemwright.engine.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.level.Level;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelReadingTest {
    private static final String CANONICAL = """
            {
              "format": "gemwright-level",
              "version": 1,
              "name": "Café // 一",
              "config": {
                "cols": 4, "rows": 3, "colors": 3, "moveLimit": 8,
                "layout": [
                  "#..#",
                  "....",
                  ">.E."
                ],
                "goals": [
                  {"type": "clearLayer", "kind": "jelly", "count": 2}
                ],
                "spawnWeights": [1, 2, 0.5]
              },
              "cells": [
                {"x": 1, "y": 0, "block": {"kind": "ingredient"}},
                {"x": 0, "y": 2, "layers": [{"kind": "jelly", "hp": 2}], "exit": true}
              ],
              "properties": {"exact": 0.10000000000000000000000000010, "huge": 1e999, "none": null}
            }
            """;

    private static Loaded<Level> parse(String text) throws FormatException {
        return LevelFormat.parse(text.getBytes(UTF_8), "a.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsEachEncodingAndLineEnd(String charset) throws FormatException {
        for (String text : List.of(CANONICAL, "\uFEFF" + CANONICAL, CANONICAL.replace("\n", "\r\n"))) {
            Loaded<Level> loaded = LevelFormat.parse(text.getBytes(Charset.forName(charset)), "a.json");
            assertThat(LevelFormat.write(loaded.value())).isEqualTo(CANONICAL);
            assertThat(loaded.hadComments()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            : 8,         | : 8.0,
            : 8,         | : "8",
            : 8,         | : 8, "seed": null,
            : 8,         | : 8, /* tight */
            : 8,         | : 8, // tight
            0.5]         | 0.5,],
            "ingredient" | "INGREDIENT"
            """)
    void readsWhatPeopleWrite(String canonical, String written) throws FormatException {
        Loaded<Level> loaded = parse(CANONICAL.replace(canonical, written));
        assertThat(LevelFormat.write(loaded.value())).isEqualTo(CANONICAL);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.hadComments()).isEqualTo(written.contains("tight"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1 | "version": 3          | 3  | version                | newer Gemwright
            -level       | -replay               | 2  | format                 | gemwright-level
            "cols": 4    | "cols": 65            | 6  | config.cols            | from 3 to 64
            "cols": 4    | "cols": 1e999999999   | 6  | config.cols            | from 3 to 64
            "cols": 4    | "cols": 4.5           | 6  | config.cols            | whole number
            "cols": 4    | "cols": 4, "cols": 4  | 6  | config.cols            | duplicate
            "cols": 4    | "clos": 4             | 5  | config                 | found "clos"
            "cols": 4    | "cols": 5             | 8  | config.layout[0]       | 5 characters
            "rows": 3    | "rows": 4             | 7  | config.layout          | 4 rows
            "...."       | "..x."                | 9  | config.layout[1]       | column 2
            "count": 2   | "count": true         | 13 | config.goals[0].count  | found true
            1, 2, 0.5    | 1, 2                  | 15 | config.spawnWeights    | each of the 3
            1, 2, 0.5    | 0, 0, 0               | 15 | config.spawnWeights    | positive
            "x": 1       | "x": 4                | 18 | cells[0].x             | from 0 to 3
            "y": 0       | "y": 0, "empty": true | 18 | cells[0].empty         | both
            1, "y": 0    | 0, "y": 2             | 19 | cells[1]               | line 18
            "hp": 2      | "hp": 100             | 19 | cells[1].layers[0].hp  | from 1 to 99
            "hp": 2      | "hp" 2                | 19 | cells[1].layers[0]     | colon
            """)
    void refusesByPlaceAndCause(String good, String bad, int line, String path, String cause) {
        assertThatThrownBy(() -> parse(CANONICAL.replace(good, bad)))
                .isInstanceOfSatisfying(FormatException.class, e -> {
                    assertThat(e.line()).isEqualTo(line);
                    assertThat(e.path()).isEqualTo(path);
                    assertThat(e.reason()).contains(cause);
                });
    }

    @Test
    void namesWhatIsNoJson() {
        assertThatThrownBy(() -> parse("{\n<<<<<<< HEAD\n}"))
                .hasMessageContainingAll("a.json:2", "git conflict marker");
        assertThatThrownBy(() -> parse(" ")).hasMessageContaining("empty file");
        assertThatThrownBy(() -> parse("{\"a\": [")).hasMessageContaining("end of the file");
        assertThatThrownBy(() -> LevelFormat.parse(CANONICAL.getBytes(ISO_8859_1), "a.json"))
                .hasMessageContainingAll("a.json:4", "UTF-8");
    }

    @Test
    void refusesInputPastALimit() {
        assertThatThrownBy(() -> parse("[".repeat(65))).hasMessageContaining("64 levels");
        assertThatThrownBy(() -> parse("[" + "0,".repeat(1_200_000) + "]")).hasMessageContaining("keys and values");
        assertThatThrownBy(() -> LevelFormat.parse(new byte[(16 << 20) + 1], "a.json"))
                .hasMessageContaining("16 MiB");
    }

    @Test
    void warnsThatGroupsHaveNoPlaceAmongTheShapes() throws FormatException {
        Loaded<Level> loaded =
                parse(CANONICAL.replace(": 8,", ": 8, \"specialSpawns\": {\"group\": {\"kind\": \"blast\"}},"));
        assertThat(loaded.warnings()).singleElement().asString().contains("config.specialSpawns.group: unknown key");
        assertThat(LevelFormat.write(loaded.value())).contains("\"group\"");
    }

    @Test
    void keepsUnknownKeysEvenInSectionsThatHoldOnlyDefaults() throws FormatException {
        Loaded<Level> loaded = parse(CANONICAL
                .replace(
                        ": 8,",
                        ": 8, \"sede\": 2, \"chain\": {\"z\": 1}, \"specialSpawns\": {\"l\": {\"kind\": \"blast\", \"z\": 2}},")
                .replace("\"hp\": 2", "\"hp\": 2, \"z\": 3"));
        assertThat(loaded.warnings())
                .hasSize(4)
                .map(FormatWarning::toString)
                .contains("a.json:6: config.sede: unknown key; did you mean \"seed\"?");
        String saved = LevelFormat.write(loaded.value());
        assertThat(saved).contains("\"sede\": 2", "\"z\": 1", "\"z\": 2", "\"z\": 3");
        assertThat(parse(saved).value()).isEqualTo(loaded.value());
        assertThat(LevelFormat.hash(loaded.value()))
                .isEqualTo(LevelFormat.hash(parse(CANONICAL).value()));
        assertThat(LevelFormat.hash(parse(CANONICAL.replace(": 8,", ": 9,")).value()))
                .isNotEqualTo(LevelFormat.hash(loaded.value()));
    }
}
