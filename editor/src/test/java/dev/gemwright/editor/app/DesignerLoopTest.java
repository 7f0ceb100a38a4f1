package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DesignerLoopTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void paintsPlaysUndoesAndExportsALevelThatAGamePlaysAlike(@TempDir Path folder) throws IOException {
        studio.click("welcome-new")
                .enter("level-name", "Quarry")
                .enter("level-cols", "7")
                .enter("level-rows", "7")
                .enter("level-moves", "12")
                .paint("hole", new XY(0, 0), new XY(6, 0), new XY(0, 6), new XY(6, 6))
                .paint("crate", new XY(2, 5), new XY(4, 5))
                .paint("chain", new XY(1, 3), new XY(5, 3))
                .paint("jelly")
                .drag("design-board", new XY(1, 4), new XY(5, 4))
                .click("goal-add")
                .click("goal-choice-jelly")
                .enter("goal-count-0", "4")
                .press(KeyCode.F5);

        Map<Point2D, BlockInit> dealt = studio.blocks("play-board");
        Board shown = studio.level().createBoard();
        studio.awaitBoard(shown);
        Move.Swap hinted = (Move.Swap) shown.hint().move();
        shown.play(hinted);
        studio.press(KeyCode.H).drag("play-board", hinted.a(), hinted.b()).awaitBoard(shown);
        Map<Point2D, BlockInit> played = studio.blocks("play-board");
        assertThat(played).isNotEqualTo(dealt);
        assertThat(studio.text("play-moves")).isEqualTo("11");

        studio.press(KeyCode.SHORTCUT, KeyCode.Z).awaitBoard(studio.level().createBoard());
        assertThat(studio.text("play-moves")).isEqualTo("12");

        Path file = folder.resolve("quarry.level.json");
        studio.click("export").willPick(folder).click("export-browse").answer("Export");
        studio.awaitText("notice-headline", "Exported “Quarry”");

        Level exported = LevelFormat.read(file);
        assertThat(exported.name()).isEqualTo("Quarry");
        assertThat(exported.config().layout())
                .containsExactly("#.....#", ".......", ".......", ".......", ".......", ".......", "#.....#");
        assertThat(places(
                        exported,
                        cell -> cell.block() != null && cell.block().tags().contains("crate")))
                .containsExactly(new XY(2, 5), new XY(4, 5));
        assertThat(places(
                        exported,
                        cell -> cell.overlay() != null && cell.overlay().kind().equals("chain")))
                .containsExactly(new XY(1, 3), new XY(5, 3));
        assertThat(places(exported, cell -> cell.layers().equals(List.of(CellLayer.of("jelly", 1)))))
                .containsExactly(new XY(1, 4), new XY(2, 4), new XY(3, 4), new XY(4, 4), new XY(5, 4));
        assertThat(exported.config().goals())
                .containsExactly(GoalDef.clearLayer("jelly", 4).withId("clearLayer:jelly"));

        Board game = exported.createBoard();
        studio.awaitBoard(game);
        game.play(hinted);
        assertThat(game.debugGrid()).isEqualTo(shown.debugGrid());
        assertThat(game.goals().get(0).remaining())
                .isEqualTo(shown.goals().get(0).remaining());
        // The studio's own hint is that same move, and leads to the game's board.
        studio.press(KeyCode.SHIFT, KeyCode.H).awaitBoard(game);
        assertThat(studio.blocks("play-board")).isEqualTo(played);
    }

    private static List<XY> places(Level level, Predicate<PlacedCell> holds) {
        return level.cells().stream().filter(holds).map(PlacedCell::at).toList();
    }
}
