package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LevelIdsStudioTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private Path project;
    private Path game;

    @BeforeEach
    void writeAProject(@TempDir Path root) throws IOException {
        project = Files.createDirectory(root.resolve("levels"));
        game = root.resolve("game");
        Folders.write(project, "Cave");
    }

    private void openWithANewLevel() {
        studio.willPick(project).click("welcome-open-project");
        studio.press(KeyCode.SHORTCUT, KeyCode.N).click("new-empty-board").focus();
    }

    private void unfoldTheId() {
        TitledPane section = (TitledPane) studio.node("level-section-id");
        studio.robot().interact(() -> section.setExpanded(true));
    }

    @Test
    void aNewLevelIsExportedUnderItsNameAndKeepsThatId() throws IOException {
        openWithANewLevel();
        studio.enter("level-name", "Egg Hunt")
                .press(KeyCode.SHORTCUT, KeyCode.S)
                .click("export");
        assertThat(studio.text("export-id"))
                .isEqualTo("Your game knows it as “egg-hunt”. From this export on, that id stays.");
        studio.willPick(game)
                .click("export-browse")
                .answer("Export")
                .awaitText("notice-headline", "Exported “Egg Hunt”");
        assertThat(studio.text("status-saved")).isEqualTo("Saved");
        assertThat(studio.text("notice-detail")).contains("The level has no goal");

        studio.click("notice-close").enter("level-name", "Easter");
        studio.click("export")
                .click("export-project")
                .answer("Export")
                .awaitText("notice-headline", "Exported 2 levels");

        assertThat(LevelFormat.read(Folders.file(game, "egg-hunt")).name()).isEqualTo("Easter");
        assertThat(Folders.order(game)).containsExactly("cave", "egg-hunt");
    }

    @Test
    void aLevelThatIsExportedBeforeItsFirstSaveKeepsThatId() throws IOException {
        studio.click("welcome-new").enter("level-name", "Egg Hunt").click("export");
        studio.willPick(game)
                .click("export-browse")
                .answer("Export")
                .awaitText("notice-headline", "Exported “Egg Hunt”");

        studio.click("notice-close")
                .enter("level-name", "Easter")
                .willPick(project.resolve("easter"))
                .press(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(LevelId.read(Folders.file(project, "easter")).text()).isEqualTo("egg-hunt");
    }

    @Test
    void theExportOnEverySaveWaitsForANameBeforeItFixesAnId() throws IOException {
        Files.writeString(project.resolve(Project.FILE_NAME), """
                {"format": "gemwright-project", "version": 1, "export": {"folder": "../game", "onSave": true}}""");
        openWithANewLevel();
        studio.enter("level-moves", "9").press(KeyCode.SHORTCUT, KeyCode.S);
        studio.awaitText("notice-headline", "Saved, and exported the project");
        assertThat(Folders.order(game)).containsExactly("cave", "untitled");

        for (String name : List.of("Egg Hunt", "Easter")) {
            studio.click("notice-close").enter("level-name", name).press(KeyCode.SHORTCUT, KeyCode.S);
            studio.awaitText("notice-headline", "Saved, and exported the project");
            assertThat(Folders.order(game)).containsExactly("cave", "egg-hunt");
        }
    }

    @Test
    void theLevelTabChangesAnIdOnPurposeAndSaysWhatThatDoes() throws IOException {
        Folders.write(project, "Tower");
        studio.willPick(project).click("welcome-open-project");
        unfoldTheId();
        studio.awaitThat(
                "the ids",
                () -> studio.document()
                        .projectIds()
                        .getValue()
                        .holder("tower", project)
                        .isPresent());

        assertThat(studio.enter("level-id", "Tower").text("level-id-reason"))
                .isEqualTo("Another level of the project has this id.");
        assertThat(studio.enter("level-id", "a/b").text("level-id-reason")).startsWith("An id names files");
        studio.enter("level-id", "w1-03");
        assertThat(((Label) studio.node("level-section-id").lookup(".caution")).getText())
                .startsWith("A live game knows this level as “cave”.");

        studio.press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(LevelId.read(Folders.file(project, "cave")).text()).isEqualTo("w1-03");
    }

    @Test
    void anIdCanBeFixedAheadOfItsExport() {
        openWithANewLevel();
        studio.enter("level-name", "Egg Hunt");
        unfoldTheId();

        studio.click("level-id-keep").enter("level-name", "Easter");

        assertThat(LevelId.of(studio.level(), null).text()).isEqualTo("egg-hunt");
    }

    @Test
    void aCopyMadeOutsideIsAnErrorUntilItHasANewId() throws IOException {
        Path cave = Folders.file(project, "cave");
        LevelFile.fixId(cave, "cave");
        studio.willPick(project).click("welcome-open-project");

        Files.copy(cave, Folders.file(project, "copy"));
        studio.click("row-copy").click("tab-problems").click("fix-id-clash-0").press(KeyCode.SHORTCUT, KeyCode.S);
        studio.click("export");

        assertThat(studio.text("export-id")).contains("“cave-2”");
    }
}
