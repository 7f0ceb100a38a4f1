package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ExportStudioTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private Path project;
    private Path game;

    @BeforeEach
    void writeAProject(@TempDir Path root) throws IOException {
        project = Files.createDirectory(root.resolve("levels"));
        game = root.resolve("game");
        Folders.write(project, "A", "B");
    }

    private static int moves(Path folder, String stem) throws IOException {
        return LevelFormat.read(Folders.file(folder, stem)).config().moveLimit();
    }

    @Test
    void exportsAProjectWithItsUnsavedEditsAndThenOnEverySave() throws IOException {
        studio.willPick(project).click("welcome-open-project").enter("level-moves", "33");
        studio.click("export").click("export-project").click("export-dealt").click("export-on-save");
        assertThat(studio.text("export-edits")).contains("unsaved edits in 1 level are exported too");
        studio.willPick(game).click("export-browse").answer("Export");
        studio.awaitText("notice-headline", "Exported 2 levels");

        assertThat(moves(game, "a")).isEqualTo(33);
        assertThat(moves(project, "a")).isEqualTo(20);
        assertThat(project.resolve(Project.FILE_NAME)).content().contains("""
                  "export": {
                    "folder": "../game",
                    "dealt": true,
                    "onSave": true
                  }
                """);
        assertThat(studio.text("notice-detail")).contains("a.level.json: The level has no goal", "b.level.json: ");
        studio.click("notice-close");

        studio.enter("level-moves", "34").press(KeyCode.SHORTCUT, KeyCode.S);
        studio.awaitText("notice-headline", "Saved, and exported the project");
        assertThat(moves(game, "a")).isEqualTo(34);

        Files.writeString(Folders.file(game, "b"), "edited");
        studio.enter("level-moves", "35").press(KeyCode.SHORTCUT, KeyCode.S);
        studio.awaitText("notice-headline", "Saved, but the project was not exported");
        assertThat(studio.text("notice-detail")).startsWith("b.level.json: It was changed");
        assertThat(moves(project, "a")).isEqualTo(35);
        assertThat(moves(game, "a")).isEqualTo(34);
    }

    @Test
    void aRefusedProjectListsItsLevelsAtFaultAndOpensOne() throws IOException {
        Path b = Folders.file(project, "b");
        Files.writeString(b, Files.readString(b).replace("\"moveLimit\": 20", "\"moveLimit\": 0"));
        Files.writeString(Folders.file(project, "c"), "{");
        studio.willPick(project).click("welcome-open-project");
        studio.click("export").click("export-project").answer("Export");

        studio.awaitText("notice-headline", "The project was not exported");
        assertThat(studio.text("notice-detail")).contains("b.level.json: ", "c.level.json: ");
        assertThat(project.resolve("export")).doesNotExist();
        studio.click("notice-remedy").answer("Open Level");
        assertThat(studio.level().name()).isEqualTo("B");
    }

    @Test
    void loneLevelsJoinEachOtherAndTheChoicesOutlastARestart() throws Exception {
        studio.open(Folders.file(project, "a")).press(KeyCode.SHORTCUT, KeyCode.E);
        studio.click("export-bundle").willPick(game).click("export-browse").answer("Export");
        studio.awaitText("notice-headline", "Exported “A”");
        assertThat(studio.click("notice-remedy").shownFolders()).containsExactly(game);

        studio.restart(Folders.file(project, "b")).click("export");
        assertThat(((TextField) studio.node("export-folder")).getText()).isEqualTo(game.toString());
        assertThat(((CheckBox) studio.node("export-bundle")).isSelected()).isTrue();
        studio.answer("Export").awaitText("notice-headline", "Exported “B”");

        assertThat(BundleFormat.read(game.resolve("levels.bundle.json")).ids()).containsExactly("a", "b");
        assertThat(project.resolve(Project.FILE_NAME)).doesNotExist();
    }

    @Test
    void saysWhatWasReplacedAndWhatWasLeftOut() throws IOException {
        studio.open(Folders.file(project, "a")).click("export");
        studio.willPick(game).click("export-browse").answer("Export").awaitText("notice-headline", "Exported “A”");
        Path namesake = Folders.file(project.getParent(), "a");
        Files.writeString(
                namesake, LevelFormat.write(Folders.level("Other")).replace("\"name\"", "\"todo\": 1, \"name\""));

        studio.open(namesake).click("export").answer("Export").awaitText("notice-headline", "Exported “Other”");

        assertThat(studio.text("notice-detail"))
                .contains("It replaced the earlier “A”", "Left out the unknown key \"todo\"");
    }

    @Test
    void aDraftIsNeitherOfferedNorCounted() throws IOException {
        Path draft = Folders.file(project, "a");
        LevelFile.write(
                draft, CampaignInfo.change(LevelFile.read(draft), info -> info.withStatus(CampaignInfo.Status.DRAFT)));
        studio.willPick(project).click("welcome-open-project").click("export");
        assertThat(studio.node("export-go").isDisabled()).isTrue();

        studio.click("export-project").willPick(game).click("export-browse").answer("Export");
        studio.awaitText("notice-headline", "Exported 1 level");
        studio.click("notice-other");
        assertThat(studio.shownFolders()).containsExactly(game);
    }
}
