package dev.gemwright.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.Project;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ExportCommandTest {
    private static final Path SAMPLE = Path.of("src/test/resources/dev/gemwright/editor/levels/jelly-heart.level.json");

    @TempDir
    Path project;

    @TempDir
    Path game;

    private StringWriter out;
    private StringWriter err;

    private int run(Object... args) {
        out = new StringWriter();
        err = new StringWriter();
        String[] words = Stream.concat(Stream.of("export"), Stream.of(args).map(Object::toString))
                .toArray(String[]::new);
        return Gemwright.execute(words, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    @Test
    void saysWhatItWroteKeptAndRemoved() throws IOException {
        Folders.write(project, "a", "b");
        assertThat(run(project, "--out", game)).isZero();
        assertThat(out.toString().lines())
                .containsExactly("2 levels in " + game + ": 4 files written, 0 unchanged, 0 removed");

        assertThat(run(SAMPLE, "--out", game, "--add")).isZero();
        assertThat(out.toString()).startsWith("3 levels");

        assertThat(run(SAMPLE, "--out", game, "--replace", "--json", "--dealt", "--thumbnails", "--vectors"))
                .isZero();
        assertThat(out.toString())
                .isEqualToIgnoringWhitespace("""
                        {"exported": true, "folder": %s, "levels": ["jelly-heart"],
                         "written": ["dealt/jelly-heart.save.json", "thumbnails/jelly-heart.svg",
                                     "vectors/jelly-heart.vectors.json", "manifest.json"],
                         "unchanged": ["jelly-heart.level.json", "level.schema.json"],
                         "removed": ["a.level.json", "b.level.json"], "replaced": [], "idFixedIn": [], "problems": []}
                        """.formatted(JsonPrinter.compact(Json.of(game.toString()))));
    }

    @Test
    void aRefusalListsEveryErrorAndWritesNothing() throws IOException {
        Folders.write(project, "a");
        Path one = Files.writeString(Folders.file(project, "b"), "{");
        Path two = Files.writeString(Folders.file(project, "c"), "[]");

        assertThat(run(project, "--out", game)).isEqualTo(1);
        assertThat(err.toString()).contains(one + ": error: ", two + ": error: ", "nothing was exported: 2 errors");
        assertThat(run(project, "--out", game, "--json")).isEqualTo(1);
        assertThat(out.toString()).contains("\"exported\": false", "\"code\": \"unreadable\"");
        assertThat(game).isEmptyDirectory();
    }

    @Test
    void aProjectsOwnFolderAndOptionsStandInForOut() throws IOException {
        Path levels = Files.createDirectory(project.resolve("levels"));
        Folders.write(levels, "a");
        assertThat(run(levels)).isEqualTo(2);
        assertThat(err.toString()).contains("--out DIR");

        String text =
                "{\"format\": \"gemwright-project\", \"version\": 1,\n\"export\": {\"folder\": %s, \"bundle\": true}}";
        Files.writeString(levels.resolve(Project.FILE_NAME), text.formatted("7"));
        assertThat(run(levels)).isEqualTo(1);
        assertThat(err.toString()).contains("line 2: export.folder: expected text");

        Files.writeString(levels.resolve(Project.FILE_NAME), text.formatted("\"../game\""));
        assertThat(run(levels)).isZero();
        assertThat(project.resolve("game/levels.bundle.json")).exists();
    }

    @Test
    void aFileOrNothingIsNoFolder() {
        assertThat(run(SAMPLE, "--out", SAMPLE)).isEqualTo(2);
        assertThat(run(SAMPLE, "--out", "")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--thumbnails", "--bundle"})
    void oneLevelJoinsAnEarlierExportAndTakesNothingFromIt(String option) throws IOException {
        Folders.write(project, "a", "b");
        TestPngs.plain(project.resolve("art/red.png"), 4, 4, 0xFF108080);
        Files.writeString(project.resolve(Project.FILE_NAME), """
            {"format": "gemwright-project", "version": 1, "skin": {"color:0": {"image": "art/red.png"}}}""");
        run(project, "--out", game, option, "--dealt", "--art", "--vectors");

        assertThat(run(Folders.file(project, "a"), "--out", game)).isZero();
        assertThat(out.toString()).startsWith("2 levels in " + game + ": no files written");

        CommandCall added = CommandCall.of("export", SAMPLE, "--out", game, "--json");
        assertThat(added.json().get("levels")).map(JsonNode::asString).containsExactly("a", "b", "jelly-heart");
        assertThat(added.json().get("removed")).isEmpty();
        assertThat(added.json().get("written"))
                .map(JsonNode::asString)
                .allMatch(path -> path.matches(".*(jelly-heart|bundle|manifest).*"));
        assertThat(game.resolve("manifest.json")).content().contains("art/red.png", "color:0");
    }

    @Test
    void saysWhichLevelsWereReplaced(@TempDir Path elsewhere) throws IOException {
        Folders.write(project, "A", "B");
        run(project, "--out", game);
        Path other = CommandCall.level(elsewhere, "b", CommandCall.LEVEL);

        assertThat(run(other, "--out", game, "--add")).isZero();
        assertThat(out.toString().lines()).first().isEqualTo("b: replaced the earlier level with this id, \"B\"");
        assertThat(CommandCall.of("export", project, "--out", game, "--add", "--json")
                        .json()
                        .get("replaced"))
                .map(JsonNode::asString)
                .containsExactly("b");
        assertThat(run(other, "--out", game, "--add", "--replace")).isEqualTo(2);
    }

    @Test
    void unknownKeysReachNeitherTheGameNorTestersAndAreNamed() throws IOException {
        Path level = CommandCall.level(project, "remarks", """
            {"$schema": "./level.schema.json", "format": "gemwright-level", "version": 1, "_comment": "private 1",
             "config": {"cols": 6, "rows": 6, "goals": [{"type": "score", "count": 50, "why": "private 2"}]},
             "cells": [{"x": 1, "y": 1, "block": {"color": 1, "$schema": "private 3"}, "note": "private 4"},
                       {"x": 2, "y": 2, "note": "private 5"}],
             "properties": {"world": "for the game"}}""");
        String said = "Left out the unknown keys \"why\", \"_comment\", \"$schema\", \"note\".";

        assertThat(run(level, "--out", game)).isZero();
        assertThat(err.toString()).contains(said, "[left-out]");
        assertThat(Folders.file(game, "remarks"))
                .content()
                .contains("for the game", "./level.schema.json")
                .doesNotContain("private");

        assertThat(run(level, "--out", game, "--bundle", "--dealt", "--vectors"))
                .isZero();
        assertThat(game.resolve("levels.bundle.json")).content().doesNotContain("private");

        assertThat(run(level, "--html", game.resolve("page.html"))).isZero();
        assertThat(err.toString()).contains(said);
        assertThat(game.resolve("page.html")).content(UTF_8).doesNotContainPattern("private [0-9]");
    }
}
