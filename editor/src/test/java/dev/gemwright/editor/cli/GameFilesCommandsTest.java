package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.gamefiles.Examples;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code import}, and {@code export --format}. */
class GameFilesCommandsTest {
    private static final Path XML = Examples.FOLDER.resolve("juicy-match/levels.xml");

    @TempDir
    Path folder;

    private Path game;
    private Path project;
    private String saga;

    @BeforeEach
    void makeAGame() throws IOException {
        game = Files.createDirectories(folder.resolve("game/part 2")).getParent();
        project = folder.resolve("project");
        saga = Files.readString(Examples.FOLDER.resolve("saga/jelly-and-mould.txt"));
        for (String name : List.of("10.txt", "2.txt", "part 2/1.json")) {
            Files.writeString(game.resolve(name), saga);
        }
        Files.writeString(game.resolve("2.txt.meta"), "guid: 1");
    }

    private CommandCall importGame() {
        return CommandCall.of("import", game, "--format", "saga", "--out", project, "--json");
    }

    private CommandCall exportTo(Path out, Object... more) {
        return CommandCall.of(
                Stream.concat(Stream.of("export", project, "--format", "saga", "--out", out), Stream.of(more))
                        .toArray());
    }

    private void edit(String stem, String from, String to) throws IOException {
        Path file = project.resolve(stem + ".level.json");
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private static List<String> column(CommandCall call, String key) {
        return call.json()
                .valueStream()
                .map(entry -> entry.get(key).isNull() ? null : entry.get(key).asString())
                .toList();
    }

    @Test
    void aFolderBecomesAProjectInNaturalOrderAndADamagedFileFailsAlone() throws IOException {
        Files.writeString(game.resolve("3.txt"), saga.substring(0, 200));
        Files.writeString(game.resolve("4.txt"), saga.replace("002025047", "036"));
        CommandCall call = importGame();
        assertThat(call.exit()).isEqualTo(1);
        assertThat(column(call, "file"))
                .map(file -> game.relativize(Path.of(file)).toString().replace('\\', '/'))
                .containsExactly("2.txt", "3.txt", "4.txt", "10.txt", "part 2/1.json");
        assertThat(column(call, "error")).map(Objects::nonNull).containsExactly(false, true, false, false, false);
        assertThat(call.json().get(2).get("unsupported").get(0).asString()).contains("frog");
        assertThat(LevelListing.of(project, Assertions::fail))
                .map(LevelNames::stem)
                .containsExactly("2", "4", "10", "part 2-1");
        assertThat(CommandCall.of("validate", project).out())
                .contains("4.level.json: warning: The frog", "[unsupported]", "no errors");
        assertThat(CommandCall.of("simulate", project, "--games", 2).out().lines())
                .filteredOn(line -> line.contains("approximate"))
                .hasSize(1);
    }

    @Test
    void uneditedLevelsGoBackByteForByteWhateverTheChecksThink() throws IOException {
        Files.writeString(game.resolve("2.txt"), saga.replace("\"moveLimit\":35", "\"moveLimit\": 0"));
        importGame();
        assertThat(CommandCall.of("validate", project).exit()).isEqualTo(1);
        Path out = folder.resolve("out");
        assertThat(exportTo(out).exit()).isZero();
        try (Stream<Path> files = Files.walk(out)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(game.resolve(out.relativize(file))));
        }
        edit("2", "\"stars\": [10000, 40000", "\"stars\": [10000, 50000");
        assertThat(exportTo(out).exit())
                .as("an error that the game's level has too")
                .isZero();
        edit("10", "\"moveLimit\": 35", "\"moveLimit\": 0");
        assertThat(exportTo(out).err()).contains("10.level.json", "[zero-move-limit]");
    }

    @Test
    void anExportReplacesWhatItKnowsButNotSomeoneElsesChange() throws IOException {
        importGame();
        for (int moves : List.of(34, 33)) {
            edit("2", "\"moveLimit\": " + (moves + 1), "\"moveLimit\": " + moves);
            assertThat(exportTo(game).out()).contains("1 file written, 2 unchanged");
            assertThat(game.resolve("2.txt")).hasContent(saga.replace(":35", ":" + moves));
        }
        Files.writeString(game.resolve("10.txt"), saga.replace(":35", ":99"));
        edit("2", "\"moveLimit\": 33", "\"moveLimit\": 32");
        assertThat(exportTo(game).err()).contains("10.txt", "[in-the-way]");
        assertThat(game.resolve("2.txt")).content().contains(":33");
        assertThat(exportTo(game, "--force").exit()).isZero();
        assertThat(game.resolve("10.txt")).hasContent(saga);
    }

    @Test
    void whatTheFormatCannotHoldStopsTheExportAndFailsValidate() throws IOException {
        importGame();
        edit("2", "\"moveLimit\": 35", "\"moveLimit\": 35, \"squareMatch\": true");
        assertThat(exportTo(folder.resolve("out")).err()).contains("2.level.json", "[format-cannot-hold]");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(CommandCall.of("validate", project).out()).contains("[format-cannot-hold]");
        assertThat(CommandCall.of("export", project, "--out", folder.resolve("json"))
                        .exit())
                .as("as Gemwright's own")
                .isZero();
    }

    @Test
    void importingAgainTakesTheGamesChangesButNeverOverwritesAnEdit() throws IOException {
        importGame();
        edit("2", "\"moveLimit\": 35", "\"moveLimit\": 34");
        edit("part 2-1", "\"name\"", "\"notes\": \"mine\", \"name\"");
        Files.move(project.resolve("10.level.json"), project.resolve("renamed.level.json"));
        String edited = Files.readString(project.resolve("2.level.json"));
        for (String name : List.of("2.txt", "10.txt")) {
            Files.writeString(game.resolve(name), saga.replace(":35", ":50"));
        }
        assertThat(column(importGame(), "error"))
                .containsExactly(
                        "2.level.json has been edited since it was imported, and was left as it is", null, null);
        assertThat(project.resolve("2.level.json")).hasContent(edited);
        assertThat(LevelFormat.read(project.resolve("renamed.level.json"))
                        .config()
                        .moveLimit())
                .isEqualTo(50);
        Files.writeString(game.resolve("part 2/1.json"), saga.replace(":35", ":50"));
        assertThat(column(importGame(), "error").get(2)).contains("has been edited");
        assertThat(LevelFormat.read(project.resolve("part 2-1.level.json")).notes())
                .isEqualTo("mine");
    }

    @Test
    void aCopyGetsAFileOfItsOwnWhichALaterImportKnows() throws IOException {
        importGame();
        Level copy = LevelId.set(LevelFormat.read(project.resolve("2.level.json")), "11");
        Files.writeString(
                project.resolve("11.level.json"),
                LevelFormat.write(copy).replace("\"moveLimit\": 35", "\"moveLimit\": 11"));
        assertThat(exportTo(game).exit()).isZero();
        assertThat(game.resolve("11.txt")).hasContent(saga.replace(":35", ":11"));
        assertThat(importGame().exit()).isZero();
        assertThat(LevelListing.of(project, Assertions::fail)).hasSize(4);
    }

    @Test
    void aFileOfManyLevelsIsWrittenWholeThroughTheProjectsCopyOfTheAdapter() throws IOException {
        assertThat(CommandCall.of("import", XML, "--format", Examples.JUICY_MATCH, "--out", project, "--json")
                        .json())
                .hasSize(2);
        edit("levels-level1", "\"moveLimit\": 20", "\"moveLimit\": 21");
        Path second = project.resolve("levels-level2.level.json");
        Files.writeString(
                project.resolve("new.level.json"), LevelFormat.write(LevelId.set(LevelFormat.read(second), "new")));
        assertThat(CommandCall.of("export", second, "--format", "juicy-match", "--out", game)
                        .exit())
                .isZero();
        String old = Files.readString(XML);
        String third = old.substring(old.indexOf("    <level2>"), old.indexOf("</level>"))
                .replace("level2", "level3");
        assertThat(game.resolve("levels.xml"))
                .hasContent(old.replace(">20<", ">21<").replace("</level>", third + "</level>"));
    }

    @Test
    void anAdaptersErrorNamesItsLineAndTheLevelsFile() throws IOException {
        Path adapter = Files.writeString(
                folder.resolve("mine.js"),
                "registerFormat({ input: 'json', extensions: ['json'], write() {},\n read: (data) => data.a.b });");
        assertThat(CommandCall.of("import", game, "--format", adapter, "--out", project)
                        .err())
                .contains("1.json: error: ", "(mine.js, line 2)");
        assertThat(project).doesNotExist();
    }

    @Test
    void anOriginCannotLeadOutOfTheFolderAndALostOriginalIsNamed() throws IOException {
        importGame();
        edit("2", "\"file\": \"2.txt\"", "\"file\": \"../2.txt\"");
        assertThat(CommandCall.of("validate", project).out()).contains("design.origin.file");
        Files.delete(project.resolve("originals/10.txt"));
        assertThat(exportTo(folder.resolve("out")).err()).contains("originals/10.txt, is missing");
    }

    @Test
    void wrongCalls() {
        assertThat(CommandCall.of("import", game, "--format", "sage", "--out", project)
                        .err())
                .contains("there is no format \"sage\"; there are candy-kit");
        assertThat(CommandCall.of("import", folder.resolve("none"), "--format", "saga", "--out", project)
                        .exit())
                .isEqualTo(2);
        importGame();
        assertThat(exportTo(game, "--bundle").exit()).isEqualTo(2);
    }
}
