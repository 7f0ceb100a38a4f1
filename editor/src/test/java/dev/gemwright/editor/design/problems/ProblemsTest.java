package dev.gemwright.editor.design.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.StudioDriver;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProblemsTest {
    private static final XY FAR = new XY(8, 8);
    private static final String PIECE_ON_HOLE = """
            "cells": [{"x": 8, "y": 8, "block": {"color": 1}}],
            """;
    private static final String UNKNOWN_KEY = """
            "difficulty": 3,
            """;

    /** No swap fits in two cells by two. */
    private static final String NO_DEAL = """
            {"format": "gemwright-level", "version": 1, "config": {"cols": 3, "rows": 3, "moveLimit": 20,
             "layout": ["..#", "..#", "###"], "goals": [{"type": "clearColor", "color": 0, "count": 10}]}}
            """;

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void aFixIsOneNamedStepAndUndoBringsTheProblemBack() throws IOException {
        studio.open(write("cave", level(PIECE_ON_HOLE))).awaitText("status-problems", "1 warning");
        Level broken = studio.level();
        assertThat(studio.text("tab-problems")).isEqualTo("Problems (1)");

        String fix = studio.click("status-problems").text("fix-piece-on-hole-0");
        studio.click("fix-piece-on-hole-0").awaitText("status-problems", "No problems");
        assertThat(studio.level().cells()).isEmpty();
        assertThat(studio.text("problems-empty")).startsWith("No problems found");
        assertThat(studio.text("tab-problems")).isEqualTo("Problems");

        studio.click("tab-history");
        ListView<?> history = (ListView<?>) studio.node("history");
        assertThat(studio.<List<?>>read(() -> List.copyOf(history.getItems()))).isEqualTo(List.of("Open", fix));
        studio.press(KeyCode.SHORTCUT, KeyCode.Z).awaitText("status-problems", "1 warning");
        assertThat(studio.level()).isEqualTo(broken);
    }

    @Test
    void keysGoRoundTheProblemsAndBringTheirCellsIntoView() throws IOException {
        studio.open(write("cave", level(PIECE_ON_HOLE + UNKNOWN_KEY))).awaitText("status-problems", "2 warnings");
        assertThat(studio.shows("notice")).isFalse();
        BoardView board = (BoardView) studio.node("design-board");
        for (int i = 0; i < 5; i++) {
            studio.press(KeyCode.SHORTCUT, KeyCode.EQUALS);
        }
        assertThat(studio.read(() -> isInView(board))).isFalse();

        studio.press(KeyCode.SHORTCUT, KeyCode.J);
        assertThat(chosen().cells()).containsExactly(FAR);
        assertThat(studio.read(() -> isInView(board))).isTrue();
        studio.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.J);
        assertThat(chosen().message()).contains("line 3", "difficulty");
        studio.press(KeyCode.SHORTCUT, KeyCode.J);
        assertThat(chosen().cells()).containsExactly(FAR);

        studio.click("problem-piece-on-hole").press(KeyCode.ENTER).awaitText("status-problems", "1 warning");
        ProblemList list = (ProblemList) studio.node("problems");
        assertThat(studio.read(() -> list.getItems().get(0).message()))
                .contains("difficulty")
                .doesNotContain("line");
    }

    @Test
    void aMarkedCellSaysWhatIsWrongUntilMarksAreSwitchedOff() throws IOException {
        studio.open(write("cave", level(PIECE_ON_HOLE))).awaitText("status-problems", "1 warning");
        BoardView board = (BoardView) studio.node("design-board");
        assertThat(studio.read(() -> isOutlined(board))).isTrue();
        studio.robot().moveTo(studio.read(() -> Cells.onScreen(board, FAR)));
        VBox tip = (VBox) studio.node("problem-tip");
        assertThat(studio.read(() -> ((Label) tip.getChildren().get(0)).getText()))
                .containsIgnoringCase("hole");

        studio.press(KeyCode.SHIFT, KeyCode.F3);
        assertThat(studio.shows("problem-tip")).isFalse();
        assertThat(studio.read(() -> isOutlined(board))).isFalse();
    }

    @Test
    void aRefusedExportOpensThePanelOnAnError() throws IOException {
        studio.open(write("cell", NO_DEAL));
        studio.awaitThat(
                "the error",
                () -> studio.robot()
                        .lookup("#status-problems")
                        .queryLabeled()
                        .getText()
                        .contains("error"));
        studio.press(KeyCode.F5).press(KeyCode.SHORTCUT, KeyCode.E);

        assertThat(studio.text("notice-headline")).isEqualTo("The level was not exported");
        assertThat(chosen().isError()).isTrue();
    }

    @Test
    void aGoalThatAFixRemovesNoLongerCountsItselfAndTheOthersStillDo() throws IOException {
        Level level = GoalCounts.withGoals(
                LevelFormat.load(write(
                                "plain",
                                level("\"cells\": [{\"x\": 1, \"y\": 1, \"layers\": [{\"kind\": \"jelly\"}]}],")))
                        .value(),
                List.of(GoalDef.clearLayer("grass", 1), GoalDef.clearLayer("jelly", 1)),
                List.of(true, true));

        studio.open(write("cave", LevelFormat.write(level))).click("status-problems");

        assertThat(studio.text("fix-empty-goal-0")).isEqualTo("Remove the goal");
        assertThat(studio.click("fix-empty-goal-0").level()).isEqualTo(Goals.remove(level, 0));
        assertThat(LevelFormat.write(studio.level())).contains("countAll").doesNotContain("grass");
    }

    @Test
    void theBrowserBadgesLevelsAndFollowsTheirEdits() throws IOException {
        write("a", level(PIECE_ON_HOLE));
        write("b", level(PIECE_ON_HOLE + UNKNOWN_KEY));
        write("c", level(""));
        studio.willPick(folder).click("welcome-open-project");
        studio.awaitThat("the badges", () -> (badge("a") + "," + badge("b") + "," + badge("c")).equals("1,2,"));

        studio.click("tab-problems").click("fix-piece-on-hole-0");
        studio.awaitThat("no badge", () -> badge("a").isEmpty());
        studio.click("row-b").awaitText("status-problems", "2 warnings");
    }

    private String badge(String stem) {
        return studio.robot()
                .lookup((Node row) -> ("row-" + stem).equals(row.getUserData()))
                .lookup(".row-badge")
                .match((Node badge) ->
                        badge.isVisible() && !badge.getStyleClass().contains("row-number"))
                .tryQueryAs(Label.class)
                .map(Label::getText)
                .orElse("");
    }

    private Problem chosen() {
        ProblemList list = (ProblemList) studio.node("problems");
        return studio.read(() -> list.getSelectionModel().getSelectedItem());
    }

    private static boolean isInView(BoardView board) {
        return new Rectangle2D(0, 0, board.getWidth(), board.getHeight())
                .contains(board.geometry().bounds(FAR));
    }

    private static boolean isOutlined(BoardView board) {
        Rectangle2D cell = board.geometry().bounds(FAR);
        Color top = board.snapshot(null, null)
                .getPixelReader()
                .getColor((int) board.geometry().center(FAR).getX(), (int) cell.getMinY());
        return top.equals(ProblemMarks.WARNING);
    }

    private Path write(String stem, String text) throws IOException {
        return Files.writeString(folder.resolve(stem + LevelFormat.EXTENSION), text);
    }

    static String level(String more) {
        return """
                {"format": "gemwright-level", "version": 1,
                 %s"config": {"cols": 9, "rows": 9, "moveLimit": 20, "layout": [%s"........#"],
                  "goals": [{"type": "clearColor", "color": 0, "count": 10}]}}
                """.formatted(more, "\".........\", ".repeat(8));
    }
}
