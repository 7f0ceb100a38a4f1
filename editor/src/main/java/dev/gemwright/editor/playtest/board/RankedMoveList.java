package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Rotation;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** Every legal move, the best first. Pointing at one shows it on the board, and a click plays it. */
final class RankedMoveList extends ListView<PredictedMove> {
    private final PlayModel model;
    private final Consumer<@Nullable Move> point;

    RankedMoveList(PlayModel model, Consumer<@Nullable Move> point) {
        this.model = model;
        this.point = point;
        setId("play-move-list");
        setFocusTraversable(false);
        setPlaceholder(new Label());
        setCellFactory(list -> new Row());
    }

    void show(List<PredictedMove> moves) {
        if (!getItems().equals(moves)) {
            getSelectionModel().clearSelection();
            getItems().setAll(moves);
            scrollTo(0);
        }
    }

    private static String words(PredictedMove ranked) {
        Move move = ranked.move();
        if (move instanceof Move.Swap swap) {
            return "Swap " + swap.a() + " ↔ " + swap.b();
        } else if (move instanceof Move.Tap tap) {
            return "Tap " + tap.at();
        } else if (move instanceof Move.Path path) {
            return "Chain from " + path.cells().get(0);
        } else if (move instanceof Move.Rotate rotate) {
            return "Rotate " + rotate.at() + (rotate.dir() == Rotation.CW ? " ↻" : " ↺");
        } else if (move instanceof Move.ShiftRow shift) {
            return "Row " + shift.row() + (shift.by() > 0 ? " → " : " ← ") + Math.abs(shift.by());
        } else if (move instanceof Move.ShiftColumn shift) {
            return "Column " + shift.col() + (shift.by() > 0 ? " ↓ " : " ↑ ") + Math.abs(shift.by());
        }
        return move.type();
    }

    private final class Row extends ListCell<PredictedMove> {
        Row() {
            setPrefWidth(0);
            setOnMouseMoved(event -> point.accept(isEmpty() ? null : getItem().move()));
            setOnMouseExited(event -> point.accept(null));
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    Move move = getItem().move();
                    point.accept(null);
                    model.update(game -> game.play(move));
                }
            });
        }

        @Override
        protected void updateItem(@Nullable PredictedMove move, boolean empty) {
            super.updateItem(move, empty);
            setText(move == null || empty ? null : (getIndex() + 1) + ".  " + words(move));
        }
    }
}
