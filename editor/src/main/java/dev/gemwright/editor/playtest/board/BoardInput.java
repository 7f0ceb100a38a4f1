package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayOptions;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.Forecast;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The board with the forecast under it, and its rail. It passes the pointer on to the game. */
final class BoardInput extends BorderPane {
    private final PlayModel model;

    private final BoardView view;
    final InputRail rail;
    private final ForecastStrip strip;

    BoardInput(PlayModel model, BoardView view, InputCommands commands) {
        this.model = model;
        this.view = view;
        PlayOptions playOptions = model.playOptions();
        Art art = view.art();
        strip = new ForecastStrip(art);
        rail = new InputRail(model, art, commands, this::pointAt);
        StackPane.setAlignment(strip, Pos.BOTTOM_CENTER);
        setCenter(new StackPane(view, strip));
        rail.getStylesheets().add(Theme.sheet(BoardInput.class, "input.css"));
        visibleProperty().bind(view.visibleProperty());
        getStylesheets().add(Theme.sheet(BoardInput.class, "input.css"));
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> model.update(game -> game.drag(pointer(event))));
        view.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> model.update(game -> game.release(pointer(event))));
        view.addEventHandler(MouseEvent.MOUSE_MOVED, event -> hover(pointer(event)));
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> hover(null));
        view.addEventHandler(KeyEvent.ANY, this::shift);
        playOptions.allActions.addListener(change -> model.update(PlayedGame::cancel));
        playOptions.allMoves.addListener(change -> model.update(PlayedGame::finish));
        playOptions.preview.addListener(change -> model.update(PlayedGame::finish));
    }

    void show(PlayedGame game) {
        view.setCursor(game.gestures().booster() != null ? Cursor.CROSSHAIR : null);
        rail.show(game);
        showForecast(game);
    }

    private void showForecast(PlayedGame game) {
        Forecast forecast = game.forecast();
        if (forecast == null
                && game.previewed() != null
                && !game.gestures().pulled().isEmpty()) {
            strip.refuse(game.session());
        } else {
            strip.show(forecast, game.session());
        }
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        Consumer<XY> picker = model.playOptions().cellPicker.get();
        if (picker != null) {
            picker.accept(pointer(event).cell());
            return;
        }
        model.update(game -> {
            switch (InputEvents.isSecondary(event) ? MouseButton.SECONDARY : event.getButton()) {
                case PRIMARY -> game.press(pointer(event));
                case SECONDARY -> game.pressSecondary(pointer(event));
                default -> game.cancel();
            }
        });
    }

    private void shift(KeyEvent event) {
        PlayedGame game = model.game();
        Pointer at = game == null ? null : game.gestures().pointer();
        if (at != null && at.reversed() != event.isShiftDown()) {
            hover(new Pointer(at.x(), at.y(), event.isShiftDown()));
        }
    }

    private void hover(@Nullable Pointer at) {
        redraw(game -> game.gestures().hover(at));
    }

    private void pointAt(@Nullable Move move) {
        redraw(game -> game.highlight(move));
    }

    /** Pointing changes only the marks, so the model's listeners need not hear of it. */
    private void redraw(Consumer<PlayedGame> change) {
        PlayedGame game = model.game();
        if (game != null) {
            change.accept(game);
            if (!game.isAnimating()) {
                showForecast(game);
                view.redrawDecorations();
            }
        }
    }

    private Pointer pointer(MouseEvent event) {
        BoardGeometry board = view.geometry();
        return new Pointer(
                (event.getX() - board.left()) / board.cellSize() - 0.5,
                (event.getY() - board.top()) / board.cellSize() - 0.5,
                event.isShiftDown() || InputEvents.isSecondary(event));
    }
}
