package dev.gemwright.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The ids under which the commands export levels. */
class LevelIdsTest {
    @TempDir
    Path project;

    @TempDir
    Path game;

    private Path level(String stem, String name, String design) throws IOException {
        return CommandCall.level(
                project, stem, CommandCall.LEVEL.replace("\"Cave\"", "\"" + name + "\", \"design\": {" + design + "}"));
    }

    private Path newLevel(String stem, String name) throws IOException {
        return level(stem, name, "\"idFollowsName\": true");
    }

    private List<String> export(Path path, String... options) {
        CommandCall call =
                CommandCall.of(Stream.concat(Stream.of("export", path, "--out", game, "--json"), Stream.of(options))
                        .toArray());
        assertThat(call.exit()).as(call.out()).isZero();
        return call.json().get("levels").valueStream().map(JsonNode::asString).toList();
    }

    @Test
    void aNewLevelsFirstExportFixesTheIdOfItsNameAndNoOtherFileIsWritten() throws IOException {
        Path fresh = newLevel("untitled", "Egg Hunt");
        Path stored = level("Old One", "Cave", "");
        String before = Files.readString(stored);

        assertThat(export(project)).containsExactly("Old One", "egg-hunt");
        assertThat(stored).hasContent(before);

        Files.writeString(Folders.file(project, "z"), Files.readString(fresh).replace("Egg Hunt", "Easter"));
        Files.delete(fresh);
        assertThat(export(project)).containsExactly("Old One", "egg-hunt");
    }

    @Test
    void theIdNamesEveryFileButIsInNoLevel() throws IOException {
        Path file = level("a", "Cave", "\"id\": \"w1-03\"");

        export(file, "--vectors", "--dealt", "--thumbnails");

        assertThat(Folders.file(game, "w1-03"))
                .hasContent(LevelText.exported(
                        LevelFormat.parse(CommandCall.LEVEL.getBytes(UTF_8), "").value()));
        assertThat(game.resolve("vectors/w1-03.vectors.json")).content().contains("\"level\": \"w1-03\"");
        assertThat(game.resolve("manifest.json")).content().contains("dealt/w1-03.save.json", "thumbnails/w1-03.svg");
        assertThat(CommandCall.of("export", file, "--html", game.resolve("a.html"), "--json")
                        .json()
                        .get("levels")
                        .get(0)
                        .asString())
                .isEqualTo("w1-03");
    }

    @Test
    void aSourceThatMayNotBeWrittenGivesTheSameExportAndAWarning() throws IOException {
        Path plain = newLevel("a", "Egg Hunt");
        Path commented = newLevel("b", "Tower");
        String text = Files.readString(plain);
        Files.writeString(commented, "// mine\n" + Files.readString(commented));

        CommandCall kept = CommandCall.of("export", project, "--out", game, "--keep-sources");
        assertThat(kept.err().lines()).hasSize(2).allMatch(line -> line.endsWith("[id-not-fixed]"));
        assertThat(plain).hasContent(text);

        CommandCall again = CommandCall.of("export", project, "--out", game);
        assertThat(again.out()).contains(plain + ": its id is now fixed as \"egg-hunt\"", "no files written");
        assertThat(again.err()).contains("the comment on line 1 would be lost", "[id-not-fixed]");
        assertThat(commented).content().startsWith("// mine");
    }

    @Test
    void neitherARefusedExportNorAPageFixesAnId() throws IOException {
        Path file = newLevel("a", "Egg Hunt");
        assertThat(CommandCall.of("export", file, "--html", game.resolve("a.html"))
                        .exit())
                .isZero();
        CommandCall.level(project, "torn", "{");
        assertThat(CommandCall.of("export", project, "--out", game).exit()).isEqualTo(1);

        assertThat(LevelId.read(file).followsName()).isTrue();
    }

    @Test
    void aNewLevelNeverTakesANeighboursIdEvenWhenExportedAlone() throws IOException {
        level("tower", "Tower", "\"id\": \"cave\"");
        level("Cave-2", "Old", "");
        Path fresh = newLevel("cave", "Cave");

        assertThat(export(fresh, "--keep-sources")).containsExactly("cave-3");
        assertThat(export(project)).containsExactlyInAnyOrder("cave", "Cave-2", "cave-3");
    }

    @Test
    void aCopiedFileClashesInItsOwnProjectOrInOneExport(@TempDir Path other) throws IOException {
        Path original = level("cave", "Cave", "\"id\": \"cave\"");
        Files.copy(original, Folders.file(other, "cave"));
        assertThat(CommandCall.of("validate", project, other).exit()).isZero();
        assertThat(CommandCall.of("export", project, other, "--out", game).err())
                .contains("[id-clash]");

        Files.copy(original, Folders.file(project, "cave (1)"));
        CommandCall checked = CommandCall.of("validate", project);
        assertThat(checked.exit()).isEqualTo(1);
        assertThat(checked.out())
                .contains(original + ": error: cave (1).level.json has the id \"cave\" too", "2 errors");
        assertThat(CommandCall.of("export", original, "--out", game).err()).contains("[id-clash]");
        assertThat(game).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"../up\"", "\"\"", "\"CON\"", "17"})
    void anIdThatNoFileCanHaveIsAnError(String id) throws IOException {
        CommandCall call = CommandCall.of("export", level("a", "Cave", "\"id\": " + id), "--out", game);

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("[bad-id]");
        assertThat(game).isEmptyDirectory();
    }
}
