package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.playtest.gesture.Gestures;
import dev.gemwright.editor.playtest.gesture.Mode;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.hint.Forecast;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayOptions;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.model.Move;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The board with all that it is played by: the pointer, the rail beside it, and the hints over and under it. */
final class BoardInput extends BorderPane {
    private final PlayModel model;
    private final PlayOptions playOptions;
    private final BoardView view;
    private final InputRail rail;
    private final ForecastStrip strip;
    private @Nullable Move listed;
    private @Nullable Move hinted;
    private @Nullable Forecast forecast;

    BoardInput(PlayModel model, BoardView view, InputCommands commands) {
        this.model = model;
        this.view = view;
        playOptions = model.playOptions();
        Art art = view.art();
        strip = new ForecastStrip(art);
        rail = new InputRail(model, art, commands, this::pointAt);
        StackPane.setAlignment(strip, Pos.BOTTOM_CENTER);
        setCenter(new StackPane(view, strip));
        setRight(rail);
        visibleProperty().bind(view.visibleProperty());
        getStylesheets().add(Theme.sheet(BoardInput.class, "hand.css"));
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> model.update(game -> game.drag(pointer(event))));
        view.addEventHandler(
                MouseEvent.MOUSE_RELEASED, event -> model.update(game -> DraggedBlocks.release(game, pointer(event))));
        view.addEventHandler(MouseEvent.MOUSE_MOVED, event -> hover(pointer(event)));
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> hover(null));
        view.addEventHandler(KeyEvent.ANY, this::shift);
        playOptions.allActions.addListener(change -> model.update(PlayedGame::rest));
        playOptions.allMoves.addListener(change -> model.update(PlayedGame::finish));
        playOptions.preview.addListener(change -> model.update(PlayedGame::finish));
        playOptions.mode.addListener(
                (property, before, mode) -> model.update(game -> game.gestures().use(mode)));
    }

    /** Catches up with the game, before its picture is shown. */
    void show(PlayedGame game, Picture picture) {
        Gestures hand = game.gestures();
        Move hint = game.hint();
        boolean fresh = hint != null && !hint.equals(hinted);
        hinted = hint;
        Mode needed = hint != null && fresh ? Mode.of(hint) : null;
        if (needed != null) {
            playOptions.mode.set(needed);
        }
        hand.use(playOptions.mode.get());
        hand.setDeliberate(playOptions.preview.get());
        view.setCursor(hand.aim() != null ? Cursor.CROSSHAIR : null);
        rail.show(game);
        DraggedBlocks.show(game, picture);
        foresee(game);
    }

    void draw(PlayedGame game, GraphicsContext graphics, BoardGeometry geometry) {
        if (!game.awaitsMove()) {
            return;
        }
        Marks marks = new Marks(graphics, geometry);
        MoveMarks moves = new MoveMarks(marks, game.session().state());
        Gestures hand = game.gestures();
        Move hint = game.hint();
        if (hint != null && hand.pulled().isEmpty()) {
            Forecast group = hint instanceof Move.Tap ? hand.lookahead().forecast(hint) : null;
            if (group != null) {
                marks.area(group.cleared(), MoveMarks.HINT, 0.16);
            }
            moves.show(hint, MoveMarks.HINT);
        }
        // After the hint, which would hide the numbers.
        if (playOptions.allMoves.get() && forecast == null && hand.aim() == null && hand.held() == null) {
            moves.rank(hand.lookahead().moves(), hand.mode());
        }
        new GestureMarks(marks, view, game).draw(forecast);
        if (listed != null) {
            moves.show(listed, Color.WHITE);
        }
    }

    private void foresee(PlayedGame game) {
        Gestures hand = game.gestures();
        boolean atRest = game.awaitsMove();
        listed = atRest ? listed : null;
        Move move = listed != null ? listed : playOptions.preview.get() || hand.aim() != null ? hand.intent() : null;
        forecast = move != null && atRest ? hand.lookahead().forecast(move) : null;
        if (move != null && atRest && forecast == null && !hand.pulled().isEmpty()) {
            strip.refuse();
        } else {
            strip.show(forecast, game.session().state().goals());
        }
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        model.update(game -> {
            boolean turns =
                    game.gestures().mode() == Mode.ROTATE && game.gestures().aim() == null;
            if (event.getButton() == MouseButton.PRIMARY || (turns && event.getButton() == MouseButton.SECONDARY)) {
                game.press(pointer(event));
            } else {
                game.rest();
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
        redraw(game -> listed = move);
    }

    /** Pointing changes only the marks, so the model's listeners need not hear of it. */
    private void redraw(Consumer<PlayedGame> change) {
        PlayedGame game = model.game();
        if (game != null) {
            change.accept(game);
            if (!game.isAnimating()) {
                foresee(game);
                view.redrawDecorations();
            }
        }
    }

    private Pointer pointer(MouseEvent event) {
        BoardGeometry board = view.geometry();
        return new Pointer(
                (event.getX() - board.left()) / board.cellSize() - 0.5,
                (event.getY() - board.top()) / board.cellSize() - 0.5,
                event.isShiftDown() || event.getButton() == MouseButton.SECONDARY);
    }
}
