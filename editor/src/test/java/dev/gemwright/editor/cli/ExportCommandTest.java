package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.tree.JsonPrinter;
import dev.gemwright.engine.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

        assertThat(run(SAMPLE, "--out", game, "--json", "--dealt", "--thumbnails", "--vectors"))
                .isZero();
        assertThat(out.toString())
                .isEqualToIgnoringWhitespace("""
                        {"exported": true, "folder": %s, "levels": ["jelly-heart"],
                         "written": ["dealt/jelly-heart.save.json", "thumbnails/jelly-heart.svg",
                                     "vectors/jelly-heart.vectors.json", "manifest.json"],
                         "unchanged": ["jelly-heart.level.json", "level.schema.json"],
                         "removed": ["a.level.json", "b.level.json"], "problems": []}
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
}
