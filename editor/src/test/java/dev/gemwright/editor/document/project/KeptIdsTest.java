package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.export.ExportProgress;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the studio's work on files does to ids. The levels start with none, as stored ones do. */
class KeptIdsTest {
    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final ProjectLevels levels = new ProjectLevels(openLevels);

    @TempDir
    Path folder;

    private Project project;
    private Path cave;

    @BeforeEach
    void openProject() throws IOException {
        Folders.write(folder, "Attic", "Cave", "Tower");
        project = openLevels.openProject(folder);
        cave = Folders.file(folder, "cave");
    }

    private LevelDocument open(Path file) throws IOException {
        LevelDocument document = new LevelDocument(LevelFile.read(file), file);
        openLevels.show(document);
        return document;
    }

    private List<String> exportedIds() throws Exception {
        List<ExportSource> sources =
                Project.open(folder).levels().stream().map(ExportSource::stored).toList();
        return ExportSource.check(sources, warning -> {}, ExportProgress.NONE).stream()
                .map(ExportSource.Checked::id)
                .toList();
    }

    @Test
    void aRenameKeepsTheIdEvenIfUnsavedEditsAreThenDropped() throws Exception {
        LevelDocument document = open(cave);
        document.edit("Notes", level -> level.toBuilder().notes("unsaved").build());

        Path renamed = levels.rename(project, cave, "Grotto");

        assertThat(renamed).hasFileName("grotto.level.json");
        assertThat(exportedIds()).containsExactly("attic", "cave", "tower");
        assertThat(document.outside()).isEmpty();
        assertThat(LevelFormat.read(renamed).notes()).isEmpty();
    }

    @Test
    void undoAndRedoOfRenamesMoveTheFileAndSaveTheName() throws Exception {
        levels.rename(project, levels.rename(project, cave, "Grotto"), "Zed");
        LevelDocument document = openLevels.current().orElseThrow();

        document.jumpTo(0);
        assertThat(Folders.order(folder)).containsExactly("attic", "cave", "tower");
        assertThat(LevelFormat.read(cave).name()).isEqualTo("Cave");
        assertThat(document.dirtyProperty().get()).isFalse();

        document.redo();
        assertThat(Folders.order(folder)).containsExactly("attic", "grotto", "tower");
        assertThat(exportedIds()).containsExactly("attic", "cave", "tower");

        document.edit(
                "Notes",
                level ->
                        level.toBuilder().notes("in place of the second rename").build());
        document.undo();
        assertThat(document.file()).contains(Folders.file(folder, "grotto"));
    }

    @Test
    void undoingARenameReplacesNoNewerFile() throws Exception {
        Path renamed = levels.rename(project, cave, "Grotto");
        LevelDocument document = openLevels.current().orElseThrow();
        levels.add(project, Folders.level("Cave"));

        document.undo();

        assertThat(document.file()).contains(renamed);
        assertThat(exportedIds()).containsExactly("attic", "cave", "tower", "cave-2");
    }

    @Test
    void aFileThatCannotTakeItsIdKeepsItsName() throws Exception {
        Files.writeString(cave, "// mine\n" + Files.readString(cave));
        assertThat(levels.rename(project, cave, "Grotto")).isEqualTo(cave);
        assertThat(openLevels.current().orElseThrow().level().name()).isEqualTo("Grotto");

        Path torn = Files.writeString(Folders.file(folder, "tower"), "<<<<<<< HEAD");
        assertThatThrownBy(() -> levels.rename(project, torn, "Keep")).hasMessageContaining("Mend the file first");
        assertThat(Folders.order(folder)).containsExactly("attic", "cave", "tower");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anIdThatGotANumberOutlastsANewOrder() throws Exception {
        Files.copy(cave, Folders.file(folder, "Cave"));
        project.refresh();
        assertThat(exportedIds()).containsExactly("attic", "Cave", "cave-2", "tower");

        levels.arrange(project, List.of(cave));

        assertThat(exportedIds()).containsExactly("cave-2", "attic", "Cave", "tower");
    }

    @Test
    void aLevelThatComesBackUnderAnotherFileNameHasItsOldId() throws Exception {
        levels.delete(project, cave);
        levels.add(project, Folders.level("Cave"));

        assertThat(levels.undelete()).hasFileName("cave-2.level.json");
        assertThat(exportedIds()).containsExactly("attic", "cave", "tower", "cave-2");
    }

    @Test
    void aDuplicateIsANewLevelWhoseIdFollowsItsName() throws Exception {
        Path copy = levels.duplicate(project, levels.rename(project, cave, "Grotto"));
        assertThat(exportedIds()).containsExactly("attic", "cave", "grotto-copy", "tower");

        levels.rename(project, copy, "Egg Hunt");
        assertThat(exportedIds()).containsExactly("attic", "cave", "egg-hunt", "tower");
    }

    @Test
    void saveAsUnderAnotherNameMakesANewLevelThatNoUndoTurnsBack() throws Exception {
        LevelFile.fixId(cave, "cave");
        LevelDocument document = open(cave);
        document.edit("Name", level -> level.toBuilder().name("Deep Cave").build());

        openLevels.save(document, Folders.file(folder, "hard"));
        assertThat(exportedIds()).containsExactly("attic", "cave", "deep-cave", "tower");

        document.undo();
        assertThat(LevelId.of(document.level(), cave).followsName()).isTrue();
    }

    @Test
    void saveAsKeepsAnIdThatWasTypedForTheCopy() throws Exception {
        LevelDocument document = open(cave);
        document.edit("Id", level -> LevelId.set(level, "w1-03"));

        openLevels.save(document, Folders.file(folder, "hard"));

        assertThat(exportedIds()).containsExactly("attic", "cave", "w1-03", "tower");
    }

    @Test
    void saveAsKeepsTheIdOfALevelThatOnlyMovesOrOfTheOneThatItReplaces(@TempDir Path other) throws Exception {
        Path grotto = levels.rename(project, cave, "Grotto");
        openLevels.save(openLevels.current().orElseThrow(), other.resolve(grotto.getFileName()));
        assertThat(LevelId.read(other.resolve(grotto.getFileName())).text()).isEqualTo("cave");

        LevelDocument attic = open(Folders.file(folder, "attic"));
        Files.delete(Folders.file(folder, "attic"));
        openLevels.save(attic, Folders.file(folder, "loft"));
        assertThat(LevelId.read(Folders.file(folder, "loft")).text()).isEqualTo("attic");

        openLevels.save(attic, Folders.file(folder, "tower"));
        assertThat(exportedIds()).containsExactlyInAnyOrder("attic", "cave", "tower");
    }

    @Test
    void anIdThatAnExportFixesInTheFileJoinsEveryStepWithoutAConflict() throws Exception {
        Path file = levels.add(project, Folders.level("Egg Hunt"));
        LevelDocument document = openLevels.current().orElseThrow();
        Level start = document.level();
        document.extendGesture("Name", level -> start.toBuilder().name("E").build());

        LevelFile.fixId(file, "egg-hunt");
        document.checkFile();
        document.extendGesture("Name", level -> start.toBuilder().name("Easter").build());

        assertThat(document.outside()).isEmpty();
        assertThat(document.id()).isEqualTo("egg-hunt");
        document.undo();
        assertThat(document.level()).isEqualTo(LevelFormat.read(file));
        assertThat(document.dirtyProperty().get()).isFalse();
    }

    @Test
    void manyNewLevelsOfOneNameGetIdsOfTheirOwn() {
        Map<Path, LevelId> own = new LinkedHashMap<>();
        IntStream.range(0, 5_000)
                .forEach(i -> own.put(Path.of(i + ".level.json"), new LevelId("jelly", LevelId.Origin.LEVEL_NAME)));
        IdTable table = new IdTable(own);

        assertThat(own.entrySet().stream()
                        .map(level -> table.idOf(level.getKey(), level.getValue()))
                        .distinct())
                .hasSize(5_000);
    }
}
