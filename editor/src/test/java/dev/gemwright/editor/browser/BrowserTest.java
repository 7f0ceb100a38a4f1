package dev.gemwright.editor.browser;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.editor.app.StudioDriver;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
    private static final XY CORNER = new XY(0, 0);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void openProject() throws IOException {
        Folders.write(folder, "Attic", "Beach", "Cave");
        Files.writeString(Folders.file(folder, "dud"), "{\"format\": 7}");
        studio.willPick(folder).click("welcome-open-project");
        studio.awaitThat("the names", () -> entry(2).summary.get().title().equals("Cave"));
    }

    private LevelEntry entry(int index) {
        return studio.robot()
                .lookup("#browser-list")
                .queryAs(LevelList.class)
                .getItems()
                .get(index);
    }

    @Test
    void clicksAndArrowsShowLevelsAndAnUnreadableOneSaysWhy() {
        assertThat(studio.title()).startsWith("Attic");
        studio.click("row-beach").press(DOWN);
        assertThat(studio.title()).startsWith("Cave");
        assertThat(studio.shows("tab-beach")).isFalse();

        studio.press(DOWN);
        assertThat(studio.text("notice-detail")).contains("dud.level.json", "format");
        studio.awaitThat("the mark", () -> entry(3).summary.get().unreadable());

        studio.press(SHORTCUT, KeyCode.B);
        assertThat(studio.shows("browser")).isFalse();
    }

    @Test
    void searchFindsByNameAndEnterShowsTheFirst() {
        studio.press(SHORTCUT, KeyCode.F).robot().write("BEA", 0);
        studio.awaitText("browser-count", "1 of 4 levels");
        assertThat(studio.press(ENTER).title()).startsWith("Beach");
    }

    @Test
    void aThumbnailFollowsTheEdits() {
        studio.awaitThat("a thumbnail", () -> entry(0).thumbnail.get() != null);
        Image before = studio.read(() -> entry(0).thumbnail.get());
        int inCorner = (int) before.getWidth() / 12;
        assertThat(before.getPixelReader().getArgb(inCorner, inCorner)).isNotZero();
        studio.paint("hole", CORNER);
        studio.awaitThat(
                "the hole", () -> entry(0).thumbnail.get().getPixelReader().getArgb(inCorner, inCorner) == 0);
    }

    @Test
    void addsDuplicatesAndRenames() throws IOException {
        studio.click("row-beach").press(SHORTCUT, KeyCode.D).press(KeyCode.F2);
        studio.robot().write("Bay / 2", 0);
        studio.press(ENTER);
        assertThat(studio.title()).isEqualTo("Bay / 2 – Gemwright");
        studio.click("browser-new").click("new-jelly");
        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "bay-2", "cave", "dud", "jelly");
    }

    @Test
    void reordersByKeysAndByDragging() throws IOException {
        studio.click("row-attic").press(ALT, DOWN).press(ALT, DOWN);
        assertThat(Folders.order(folder)).containsExactly("beach", "cave", "attic", "dud");

        Node first = studio.node("row-beach");
        studio.robot().drag(studio.node("row-attic")).moveTo(first).dropBy(0, -12);
        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "cave", "dud");
    }

    @Test
    void aDeleteIsUndoneWithItsUnsavedEdits() throws IOException {
        studio.paint("hole", CORNER).click("row-attic").press(DELETE);
        assertThat(Folders.order(folder)).containsExactly("beach", "cave", "dud");
        studio.press(SHORTCUT, KeyCode.Z);
        assertThat(studio.title()).isEqualTo("*Attic – Gemwright");

        Node row = studio.node("row-cave");
        // The headless toolkit does not follow a right-click with the request that desktops send.
        studio.robot()
                .rightClickOn(row)
                .interact(() -> row.fireEvent(
                        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 100, 200, false, null)));
        studio.click("context-menu-delete-level");
        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "dud");
        studio.click("browser-undo");
        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "cave", "dud");
    }

    @Test
    void goingBetweenLevelsKeepsTheWorkspaceButANewLevelOpensInDesign() {
        studio.click("row-attic").press(ENTER).click("switch-balance");
        assertThat(studio.click("row-beach").shows("balance")).isTrue();
        assertThat(studio.press(DOWN).title()).startsWith("Cave");
        assertThat(studio.click("tab-attic").shows("balance")).isTrue();
        assertThat(studio.click("switch-play").click("row-beach").shows("play-board"))
                .isTrue();

        assertThat(studio.press(SHORTCUT, KeyCode.D).shows("design-board")).isTrue();
        studio.click("switch-balance").open(Folders.file(folder, "cave"));
        assertThat(studio.shows("design-board")).isTrue();
    }

    @Test
    void spaceWatchesTheLevelThatWasJustChosen() {
        studio.click("row-attic")
                .click("switch-play")
                .click("play-details")
                .click("row-beach")
                .press(KeyCode.SPACE);
        studio.awaitText("play-watch", "Pause");
    }

    @Test
    void altAndAnArrowMoveTheLevelAndNotTheCursorWhenTheBoardHasTheFocus() throws IOException {
        studio.press(KeyCode.F6).press(ALT, DOWN).press(KeyCode.SPACE);

        assertThat(Folders.order(folder)).containsExactly("beach", "attic", "cave", "dud");
        assertThat(studio.level().config().layout().get(0)).startsWith("#");
    }

    @Test
    void browsingMakesNoNewNodeIdsForJavaFxToKeepStylesFor() {
        studio.click("row-beach").node("tab-beach");

        assertThat(studio.read(() -> studio.robot()
                        .lookup((Node node) -> String.valueOf(node.getId()).contains("beach"))
                        .queryAll()))
                .isEmpty();
    }

    @Test
    void besideTheBrowserTheSwitchesKeepToOneLineAndANoticeLeavesTheMeterClear() {
        studio.click("row-dud");

        assertThat(boundsOf("show-deal").getCenterY())
                .isCloseTo(boundsOf("show-board").getCenterY(), within(2.0));
        assertThat(boundsOf("notice").intersects(boundsOf("meter"))).isFalse();
    }

    @Test
    void enterAndSelectAllMoveTheFocusToTheBoard() throws IOException {
        studio.click("row-beach").press(ENTER).press(DELETE);
        studio.click("row-cave").press(SHORTCUT, KeyCode.A).press(DELETE);
        assertThat(studio.read(studio.node("design-board")::isFocused)).isTrue();
        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "cave", "dud");
        assertThat(studio.shows("tab-beach")).isTrue();
    }

    private Bounds boundsOf(String id) {
        Node node = studio.node(id);
        return studio.read(() -> {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            return node.localToScene(node.getLayoutBounds());
        });
    }

    @Test
    void saveAsStaysInTheProjectAndTakesTheDotAndTheEditsOffTheOldRow() {
        studio.enter("level-name", "Loft");
        studio.awaitThat("the new name", () -> entry(0).summary.get().title().equals("Loft"));

        studio.willPick(folder.resolve("loft.json")).menu("file", "save-as");

        assertThat(studio.text("browser-count")).isEqualTo("5 levels");
        assertThat(folder.resolve("loft.json")).doesNotExist();
        assertThat(studio.<Boolean>read(() -> entry(0).dirty.get())).isFalse();
        studio.awaitThat("the old name", () -> entry(0).summary.get().title().equals("Attic"));
    }

    @Test
    void aLevelUnderAnotherNameIsReportedAndCanBeBroughtIn() throws IOException {
        Files.writeString(folder.resolve("tower.json"), LevelFormat.write(Folders.level("Tower")));
        studio.awaitText("browser-misnamed-text", "tower.json is left out: its name does not end in .level.json.");

        studio.click("browser-adopt");

        assertThat(Folders.order(folder)).endsWith("tower");
        studio.awaitThat(
                "no report",
                () -> !studio.robot().lookup("#browser-misnamed").query().isVisible());
    }

    @Test
    void undoingARenameBringsBackTheFilesName() throws IOException {
        studio.click("row-beach").press(KeyCode.F2).robot().write("Shore", 0);
        studio.press(ENTER).node("row-shore");

        studio.press(SHORTCUT, KeyCode.Z).node("row-beach");

        assertThat(Folders.order(folder)).containsExactly("attic", "beach", "cave", "dud");
        assertThat(studio.title()).startsWith("Beach");
    }
}
