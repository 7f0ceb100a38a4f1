package dev.gemwright.editor.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.util.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Campaign workspace, worked by gestures on a project of 24 small levels. */
class CampaignTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void makeLevels() throws IOException {
        for (int number = 1; number <= 24; number++) {
            // Levels 3 and 9 have crates, as each other's mirror image.
            String crates = number != 3 && number != 9 ? "" : """
                    {"x": %d, "y": 4, "block": {"kind": "blocker", "tags": ["crate"]}}""".formatted(number == 3 ? 0 : 5);
            Files.writeString(file(number), """
                    {"format": "gemwright-level", "version": 1, "name": "Stage %s",
                     "config": {"cols": 6, "rows": 6, "colors": 5, "moveLimit": 20, "goals": [{"type": "score", "count": 900}]},
                     "cells": [%s]}""".formatted((char) ('a' + number - 1), crates));
        }
        Project.create(folder);
    }

    @Test
    void aBulkEditRespectsOtherWorkAndIsUndoneInOneStep() throws Exception {
        studio.restart(folder).enter("browser-search", "11").enter("level-moves", "30");
        studio.press(KeyCode.SHORTCUT, KeyCode.L).enter("campaign-search", "10-20");
        studio.click("edit-many").type("bulk-value", "-2").awaitText("bulk-summary", "11 levels will change.");
        assertThat(moves(10)).isEqualTo(20);
        studio.answer("Apply").awaitText("notice-headline", "Add moves: 11 levels changed");
        assertThat(List.of(moves(9), moves(10), moves(20), moves(21))).containsExactly(20, 18, 18, 20);
        assertThat(moves(11)).as("its unsaved edit stays unsaved").isEqualTo(20);
        awaitColumn("limit", "18", "28", "18");

        Files.writeString(file(15), Files.readString(file(15)).replace("Stage o", "By hand"));
        studio.click("undo").answer("Change the Other 10");
        awaitColumn("limit", "20", "30", "20", "20", "20", "18");
        assertThat(LevelFile.read(file(15)).name()).isEqualTo("By hand");
        assertThat(studio.read(() -> studio.document().undoName()))
                .as("what Undo in Design would take back")
                .isNotEqualTo(Optional.of("Add moves"));
        studio.click("redo");
        awaitColumn("limit", "18", "28", "18");
    }

    @Test
    void cellsAreEditedPastedSortedAndDragged() throws Exception {
        studio.restart(folder).press(KeyCode.SHORTCUT, KeyCode.L);
        studio.robot().doubleClickOn(cell("tags", 1));
        studio.enter("campaign-field", "boss, Boss; hard");
        awaitColumn("tags", "", "boss, hard");
        studio.robot().doubleClickOn(cell("status", 0));
        studio.click("status-draft");
        awaitColumn("status", "Draft", "Ready");
        assertThat(CampaignInfo.storedIn(file(2)).tags()).containsExactly("boss", "hard");

        paste(
                "Balance sheet\r\n\r\nNO.\tMoves\tTarget\tEpisode\tRemark\r\n2\t25\t70%\t'=Woods\tx\r\n\t\t\r\n3\t20\t\t\t\r\n");
        studio.awaitText("bulk-summary", "1 level will change.");
        studio.answer("Apply");
        awaitColumn("episode", "", "=Woods");
        assertThat(Target.of(LevelFile.read(file(2)))).contains(new Target(70));
        studio.robot().clickOn(cell("id", 1)).push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(studio.read(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith("No.\tName\tId\tEpisode")
                .contains("2\tStage b\tlevel-2\t'=Woods\tReady\tboss, hard\t6×6\t5\t25\t");
        paste("Id\tLimit\nlevel-1\t5\nlevel-2\tmany\n");
        studio.awaitText(
                "notice-detail",
                "Row 3, Limit: expected a number of moves, or of seconds such as 60 s, found \"many\".");
        studio.robot().clickOn(cell("limit", 2));
        paste("7\n8\n");
        studio.awaitText("bulk-summary", "2 levels will change.");
        studio.answer("Apply");
        awaitColumn("limit", "20", "25", "7", "8", "20");

        studio.robot().drag(cell("id", 3)).moveTo(cell("id", 0)).moveBy(0, -8).drop();
        awaitColumn("name", "Stage d", "Stage a");
        assertThat(Project.open(folder).levels().get(0)).isEqualTo(file(4));
        studio.click("undo");
        awaitColumn("name", "Stage a", "Stage b");
        studio.robot().clickOn("Limit");
        awaitColumn("limit", "7", "8", "20");
    }

    @Test
    void piecesAreFoundAndAVariantSharesItsNumber() throws Exception {
        studio.restart(folder).type("browser-search", "crates").awaitText("browser-count", "2 of 24 levels");
        studio.press(KeyCode.ENTER)
                .press(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.D)
                .enter("level-moves", "12");
        studio.press(KeyCode.SHORTCUT, KeyCode.S).press(KeyCode.SHORTCUT, KeyCode.L);
        awaitColumn("number", "1", "2", "3", "3 B", "4");
        studio.robot().clickOn(cell("id", 3));
        studio.menu("tools", "adopt-variant").awaitText("bulk-summary", "1 level will change.");
        studio.answer("Apply");
        awaitColumn("limit", "20", "20", "12", "12", "20");
        assertThat(LevelFile.read(file(3)).name()).isEqualTo("Stage c");

        studio.click("campaign-tab-look-alikes");
        studio.awaitThat(
                "the mirrored pair",
                () -> studio.robot().lookup("100 % alike, mirrored").tryQuery().isPresent());
        studio.click("campaign-tab-pieces");
        TableView<?> map = (TableView<?>) studio.node("piece-map");
        assertThat(studio.read(() ->
                        Lists.mapped(map.getColumns().subList(1, 6), column -> String.valueOf(column.getCellData(0)))))
                .containsExactly("2", "3", "9", "15", "5");
        studio.robot().doubleClickOn(studio.robot().from(map).lookup("Crate").<Node>query());
        assertThat(studio.<String>read(((TextField) studio.node("campaign-search"))::getText))
                .isEqualTo("piece:Crate");
    }

    @Test
    void anEditThatWasCutOffIsFinishedAtTheNextStart() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(EditJournal.FILE_NAME)))) {
            for (int number = 1; number <= 2; number++) {
                String before = Files.readString(file(number));
                zip.putNextEntry(new ZipEntry("before/" + file(number).getFileName()));
                zip.write(before.getBytes(UTF_8));
                zip.putNextEntry(new ZipEntry("after/" + file(number).getFileName()));
                zip.write(before.replace("20", "18").getBytes(UTF_8));
            }
        }
        Files.writeString(file(1), Files.readString(file(1)).replace("20", "18"));

        studio.restart(folder).click("campaign-finish");

        awaitColumn("limit", "18", "18", "20");
        assertThat(studio.shows("campaign-cut-off")).isFalse();
    }

    private void paste(String text) {
        studio.robot().interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        studio.click("paste-rows");
    }

    private Path file(int number) {
        return folder.resolve("level-" + number + ".level.json");
    }

    private Integer moves(int number) throws IOException {
        return LevelFile.read(file(number)).config().moveLimit();
    }

    private List<TableCell<?, ?>> cells(String column) {
        return studio
                .robot()
                .lookup("#campaign-table .table-cell.column-" + column)
                .<TableCell<?, ?>>queryAll()
                .stream()
                .filter(cell -> cell.getItem() != null && StudioDriver.isShown(cell))
                .sorted(Comparator.comparingInt(TableCell::getIndex))
                .toList();
    }

    private Node cell(String column, int row) {
        studio.awaitThat(
                "the rows",
                () -> cells("limit").size() > row
                        && !cells("limit").get(row).getText().isEmpty());
        return studio.read(() -> cells(column).get(row));
    }

    private void awaitColumn(String column, String... top) {
        studio.awaitThat(
                column + " " + List.of(top),
                () -> cells(column).stream()
                        .limit(top.length)
                        .map(TableCell::getText)
                        .toList()
                        .equals(List.of(top)));
    }
}
