package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DiffCommandTest {
    private static final String JELLY = "{'type': 'clearLayer', 'kind': 'jelly', 'count': 1}";
    private static final String SCORE = "{'type': 'score', 'count': 500}";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private Path level(String name, String config, String rest) throws IOException {
        Path file = folder.resolve(name + ".level.json");
        Files.createDirectories(file.getParent());
        String json = "{'format': 'gemwright-level', 'version': 2, 'config': {'rows': 3, " + config + "}" + rest + "}";
        return Files.writeString(file, json.replace('\'', '"'));
    }

    private int diff(Object... args) {
        out.getBuffer().setLength(0);
        String[] call = Stream.concat(Stream.of("diff"), Stream.of(args).map(String::valueOf))
                .toArray(String[]::new);
        return Gemwright.execute(call, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    private int diffFolders(Object... options) {
        return diff(Stream.concat(Stream.of(folder.resolve("old"), folder.resolve("new")), Stream.of(options))
                .toArray());
    }

    static Stream<Arguments> settings() {
        return Stream.of(
                Arguments.of(", 'moveLimit': 20", ", 'moveLimit': 18", "Move limit: 20 → 18"),
                Arguments.of("", ", 'moveLimit': 18", "Move limit: none → 18"),
                Arguments.of("", ", 'colors': 4", "Colours: 6 → 4"),
                Arguments.of("", ", 'swapFiresSpecials': true", "Swap fires specials: off → on"),
                Arguments.of(
                        ", 'goals': [" + SCORE + "]",
                        ", 'goals': [" + SCORE.replace("500", "900") + "]",
                        "Goal 1, count: 500 → 900"),
                Arguments.of(
                        ", 'goals': [" + SCORE + ", " + JELLY + "]",
                        ", 'goals': [" + JELLY + "]",
                        "Goal 1: (type \"score\", count 500) → none"),
                Arguments.of("", ", 'goals': [" + SCORE + "]", "Goal 1: none → (type \"score\", count 500)"));
    }

    @ParameterizedTest
    @MethodSource("settings")
    void saysInWordsWhichSettingChangedAndNoOther(String before, String after, String words) throws IOException {
        assertThat(diff(level("a", "'cols': 3" + before, ""), level("b", "'cols': 3" + after, "")))
                .isZero();

        assertThat(out.toString().lines()).containsExactly("b: changed", "  " + words, "1 level changed.");
    }

    @Test
    void anotherSpellingOfTheSameLevelIsNoChange() throws IOException {
        Path brief = level("a", "'cols': 3", ", 'cells': [{'x': 0, 'y': 2, 'exit': true}]");
        Path spelledOut = level(
                "b", "'cols': 3, 'colors': 6.0, 'layout': ['...', '...', 'E..']", ", 'cells': [{'x': 1, 'y': 1}]");

        assertThat(diff(brief, spelledOut, "--json")).isZero();

        assertThat(out.toString()).isEqualToIgnoringWhitespace("[]");
    }

    @Test
    void listsTheCellsWhoseGroundOrPiecesDifferAndThoseThatWereAdded() throws IOException {
        Path before = level("a", "'cols': 3", ", 'cells': [{'x': 1, 'y': 1, 'block': {'kind': 'blocker'}}]");
        Path after = level(
                "b",
                "'cols': 4, 'layout': ['#..#', '...#', '....']",
                ", 'cells': [{'x': 1, 'y': 1, 'block': {'kind': 'blocker', 'hp': 2}}]");

        assertThat(diff(before, after, "--json")).isZero();

        assertThat(out.toString()).isEqualToIgnoringWhitespace("""
                [{"id": "b", "status": "changed", "cells": [{"x": 0, "y": 0}, {"x": 1, "y": 1}, {"x": 3, "y": 2}],
                  "settings": [{"key": "config.cols", "old": 3, "new": 4, "text": "Columns: 3 → 4"}]}]""");
    }

    @Test
    void pairsTheLevelsOfFoldersByIdAndThenByFileName() throws IOException {
        level("old/first", "'cols': 3", ", 'design': {'id': 'moved'}");
        level("new/renamed", "'cols': 3", ", 'design': {'id': 'moved'}");
        level("old/exported", "'cols': 3", "");
        level("new/exported", "'cols': 3", ", 'design': {'id': 'exported'}");
        level("old/other", "'cols': 3", ", 'design': {'id': 'one'}");
        level("new/other", "'cols': 3", ", 'design': {'id': 'two'}");
        level("old/gone", "'cols': 3", "");
        level("new/fresh", "'cols': 3", "");

        assertThat(diffFolders()).isZero();

        assertThat(out.toString().lines())
                .containsExactly(
                        "fresh: added",
                        "two: changed",
                        "  Id: \"one\" → \"two\"",
                        "gone: removed",
                        "1 level changed, 1 level added, 1 level removed.");
    }

    @Test
    void aDamagedLevelIsReportedAndNotTakenForARemovedOne() throws IOException {
        level("old/a", "'cols': 3", ", 'design': {'id': 'cave'}");
        level("new/a", "'cols': 3", ", <<<");
        level("old/b", "'cols': 3", "");
        level("new/b", "'cols': 3", ", 'stars': [1, 2]");

        assertThat(diffFolders()).isEqualTo(1);

        assertThat(err.toString()).contains("a.level.json");
        assertThat(out.toString().lines()).containsExactly("b: changed", "  Stars: none → 1 / 2", "1 level changed.");
    }

    @Test
    void aLevelAndAFolderAreAWrongCall() throws IOException {
        Path level = level("old/a", "'cols': 3", "");

        assertThat(diff(level, level.getParent())).isEqualTo(2);
        assertThat(err.toString()).contains("two levels or two folders");
    }

    @Test
    void thePageFramesTheChangedCellsOnBothBoardsAndKeepsTextAsText() throws IOException {
        level("old/a", "'cols': 3", "");
        level("new/a", "'cols': 3, 'layout': ['...', '.#.', '..#']", ", 'name': '<script>'");
        Path page = folder.resolve("diff.html");

        assertThat(diffFolders("--html", page)).isZero();

        String html = Files.readString(page);
        assertThat(html).doesNotContain("<script>").contains("&#60;script&#62;");
        assertThat(Pattern.compile("base64,([^\"]+)").matcher(html).results())
                .map(image -> new String(Base64.getDecoder().decode(image.group(1)), StandardCharsets.UTF_8))
                .map(svg -> Pattern.compile("#ffd21f").matcher(svg).results().count())
                .containsExactly(2L, 2L);
    }

    @Test
    void thePageReplacesNoFileOfTheUsers() throws IOException {
        Path level = level("a", "'cols': 3", "");
        Path page = Files.writeString(folder.resolve("index.html"), "mine");

        assertThat(diff(level, level, "--html", page)).isEqualTo(1);
        assertThat(page).hasContent("mine");
    }
}
