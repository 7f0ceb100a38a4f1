package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Each preset and each gesture, played to an outcome without waiting for the animations. */
class GesturePlayTest extends PlayRobot {
    private static final String LOST = "Out of moves";

    @Test
    void swapsPlayToALoss() throws TimeoutException {
        open(Levels.plain(twoMoves()));
        for (int i = 0; i < 2; i++) {
            Move.Swap swap = best(Move.Swap.class, any -> true);
            expect(swap, () -> stroke(List.of(swap.a(), swap.b())));
        }
        awaitEnding(LOST);
    }

    @Test
    void tapsCollapseGroupsToAWin() throws TimeoutException {
        open(Levels.plain(twoMoves().colors(3).preset(Preset.COLLAPSE).goals(List.of(GoalDef.score(20)))));
        Move.Tap tap = best(Move.Tap.class, any -> true);
        expect(tap, () -> clickOn(cell(tap.at())));
        awaitEnding("Every goal done");
    }

    @Test
    void chainsBackUpAndPlayToALoss() throws TimeoutException {
        open(Levels.plain(twoMoves().colors(3).preset(Preset.CHAIN)));
        List<XY> first = best(Move.Path.class, any -> true).cells();
        draw(List.of(first.get(0), first.get(1), first.get(2), first.get(1)));
        assertThat(ask(() -> gestures().chain())).isEqualTo(first.subList(0, 2));
        release(MouseButton.PRIMARY);
        assertThat(played()).isEmpty();

        for (int i = 0; i < 2; i++) {
            Move.Path path = best(Move.Path.class, any -> true);
            expect(path, () -> stroke(path.cells()));
        }
        awaitEnding(LOST);
    }

    @Test
    void cornersTurnBothWaysToALoss() throws TimeoutException {
        open(Levels.plain(twoMoves().moveLimit(3).controls(Set.of(Control.ROTATE))));
        Move.Rotate forth = best(Move.Rotate.class, turn -> turn.dir() == Rotation.CW);
        expect(forth, () -> clickOn(corner(forth)));
        Move.Rotate back = best(Move.Rotate.class, turn -> turn.dir() == Rotation.CCW);
        expect(back, () -> rightClickOn(corner(back)));
        Move.Rotate again = best(Move.Rotate.class, turn -> turn.dir() == Rotation.CCW);
        expect(again, () -> press(KeyCode.SHIFT).clickOn(corner(again)).release(KeyCode.SHIFT));
        awaitEnding(LOST);
    }

    @Test
    void theModeSwitchReachesSlidesWhichPlayToALoss() throws TimeoutException {
        open(Levels.plain(twoMoves().controls(Set.of(Control.SWAP, Control.SHIFT))));
        assertThat(lookup("#play-mode-rotate").query().isVisible()).isFalse();
        click("#play-mode-slide");

        Move.ShiftRow row = best(Move.ShiftRow.class, shift -> shift.by() > 0);
        expect(row, () -> stroke(List.of(new XY(0, row.row()), new XY(row.by(), row.row()))));
        Move.ShiftColumn column = best(Move.ShiftColumn.class, shift -> shift.by() > 0);
        expect(column, () -> stroke(List.of(new XY(column.col(), 0), new XY(column.col(), column.by()))));
        awaitEnding(LOST);
    }

    private static BoardConfig.Builder twoMoves() {
        return BoardConfig.builder(7, 7).colors(5).moveLimit(2).goals(List.of(GoalDef.score(999_999)));
    }

    private <T extends Move> T best(Class<T> kind, Predicate<T> wanted) {
        return ask(() -> model.game().session().lookahead().moves()).stream()
                .map(PredictedMove::move)
                .filter(kind::isInstance)
                .map(kind::cast)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    private void expect(Move move, Runnable gesture) {
        List<Move> wanted = new ArrayList<>(played());
        wanted.add(move);
        gesture.run();
        assertThat(played()).isEqualTo(wanted);
    }

    private Point2D corner(Move.Rotate rotate) {
        return cell(rotate.at()).midpoint(cell(rotate.at().plus(1, 1)));
    }
}
