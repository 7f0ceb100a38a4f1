package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectLevelsTest {
    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final ProjectLevels levels = new ProjectLevels(openLevels);

    @TempDir
    Path folder;

    private Project project;
    private Path middle;

    @BeforeEach
    void openProject() throws IOException {
        Folders.write(folder, "A", "B", "C");
        project = openLevels.openProject(folder);
        middle = Folders.file(folder, "b");
    }

    private LevelDocument read(String stem) throws IOException {
        Path file = Folders.file(folder, stem);
        return new LevelDocument(LevelFormat.read(file), file);
    }

    private LevelDocument editMiddle() throws IOException {
        LevelDocument document = read("b");
        openLevels.preview(document);
        document.edit("Notes", level -> level.toBuilder().notes("unsaved").build());
        return document;
    }

    @Test
    void lookingAtALevelClosesTheLastOneUnlessItWasEdited() throws IOException {
        openLevels.preview(read("a"));
        LevelDocument edited = editMiddle();
        LevelDocument last = read("c");
        openLevels.preview(last);
        assertThat(openLevels.documents()).containsExactly(edited, last);
        assertThat(last.project()).contains(project);
    }

    @Test
    void aLevelThatWasOnlyLookedAtStaysOpenOnceItsFileIsGone() throws IOException {
        LevelDocument orphan = read("b");
        openLevels.preview(orphan);
        Files.delete(middle);
        orphan.checkFile();
        openLevels.preview(read("c"));
        assertThat(openLevels.documents()).contains(orphan);
    }

    @Test
    void aCopyFollowsItsOriginalWithItsUnsavedEdits() throws IOException {
        editMiddle();
        Path second = levels.duplicate(project, levels.duplicate(project, middle));
        assertThat(Folders.order(folder)).containsExactly("a", "b", "b-copy", "b-copy-2", "c");
        assertThat(LevelFormat.read(second).name()).isEqualTo("B copy 2");
        assertThat(LevelFormat.read(second).notes()).isEqualTo("unsaved");
        assertThat(LevelFormat.read(middle).notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Zed, zed", "../../up: *?, up", "A, a-2", "b!, b", "CON, con-level", "..., untitled"})
    void anyNameGivesASafeFreeFileInTheSamePlace(String name, String stem) throws IOException {
        Path renamed = levels.rename(project, middle, name);
        assertThat(Folders.order(folder)).containsExactly("a", stem, "c");
        assertThat(LevelFormat.read(renamed).name()).isEqualTo(name);
        assertThat(LevelFormat.read(Folders.file(folder, "a")).name()).isEqualTo("A");
    }

    @Test
    void aLongNameInAnotherScriptIsKeptWhole() throws IOException {
        String name = "洞窟".repeat(200);
        assertThat(LevelFormat.read(levels.rename(project, middle, name)).name())
                .isEqualTo(name);
    }

    @Test
    void renamingSavesNoOtherEditAndDropsNoComment() throws IOException {
        LevelDocument document = editMiddle();
        Path renamed = levels.rename(project, middle, "Zed");
        assertThat(LevelFormat.read(renamed).notes()).isEmpty();
        assertThat(document.file()).contains(renamed);
        assertThat(document.level().name()).isEqualTo("Zed");

        Path commented = Folders.file(folder, "c");
        Files.writeString(commented, "// mine\n" + Files.readString(commented));
        assertThat(levels.rename(project, commented, "Cave")).content().startsWith("// mine");
        assertThat(openLevels.current().orElseThrow().dirtyProperty().get()).isTrue();
    }

    @Test
    void aDeleteKeepsTheFileAndTheEditsAndIsUndoneWithTheHistory() throws IOException {
        String bytes = Files.readString(middle);
        LevelDocument document = editMiddle();
        levels.delete(project, middle);
        levels.delete(project, Folders.file(folder, "a"));
        assertThat(Folders.order(folder)).containsExactly("c");
        assertThat(openLevels.documents()).isEmpty();
        assertThat(LevelFormat.read(Folders.file(folder.resolve(Trash.FOLDER), "b-unsaved")))
                .isEqualTo(document.level());

        levels.undelete();
        levels.undelete();
        assertThat(Folders.order(folder)).containsExactly("a", "b", "c");
        assertThat(middle).hasContent(bytes);
        assertThat(openLevels.current()).contains(document);
        assertThat(document.undoName()).contains("Notes");
        assertThat(levels.lastDeletedProperty().get()).isEmpty();
    }

    @Test
    void aRestoredLevelNeverReplacesANewerOne() throws IOException {
        levels.delete(project, middle);
        levels.add(project, Folders.level("b"));
        assertThat(LevelFormat.read(levels.undelete()).name()).isEqualTo("B");
        assertThat(Folders.order(folder)).containsExactly("a", "b-2", "c", "b");
    }
}
