package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Picture;
import dev.gemwright.editor.playtest.animation.Frame;
import dev.gemwright.editor.playtest.animation.Pen;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.engine.model.Move;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.event.EventType;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Joins a board view to the model: frames go out to it, the pointer comes in from it, and a clock runs meanwhile. */
final class PlayBoard {
    /** A stalled frame holds the animation up, where a longer stride would skip part of it. */
    private static final double LONGEST_STRIDE = 0.1;

    private final PlayModel model;
    private final BoardView view;
    private final Clock clock = new Clock();
    private List<Consumer<Pen>> effects = List.of();
    private @Nullable Game shown;

    PlayBoard(PlayModel model, Art art) {
        this.model = model;
        view = new BoardView(art);
        view.setId("play-board");
        view.addDecoration(this::decorate);
        route(MouseEvent.MOUSE_PRESSED, Game::press);
        route(MouseEvent.MOUSE_DRAGGED, Game::drag);
        route(MouseEvent.MOUSE_RELEASED, Game::release);
        model.onChange(this::refresh);
    }

    BoardView view() {
        return view;
    }

    private void route(EventType<MouseEvent> type, BiConsumer<Game, Pointer> input) {
        view.addEventHandler(type, event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                BoardGeometry board = view.geometry();
                double x = (event.getX() - board.left()) / board.cellSize() - 0.5;
                double y = (event.getY() - board.top()) / board.cellSize() - 0.5;
                view.requestFocus();
                model.update(game -> input.accept(game, new Pointer(x, y)));
            }
        });
    }

    private void refresh() {
        Game game = model.game();
        clock.run(game != null && game.isAnimating());
        if (game == null) {
            return;
        }
        Picture picture =
                game == shown ? view.picture() : Picture.of(game.session().state());
        shown = game;
        Frame frame = game.frame();
        effects = frame.effects();
        Pictures.show(frame, picture);
        view.setPicture(picture);
    }

    private void decorate(GraphicsContext graphics, BoardGeometry geometry) {
        if (shown == null) {
            return;
        }
        Marks marks = new Marks(graphics, geometry);
        Move hint = shown.hint();
        if (hint != null) {
            marks.hint(hint);
        }
        shown.picked().forEach(marks::picked);
        Pen pen = new CanvasPen(graphics, geometry, view.art().wardrobe());
        effects.forEach(effect -> effect.accept(pen));
    }

    private final class Clock extends AnimationTimer {
        private boolean running;
        private long last;

        void run(boolean wanted) {
            if (wanted && !running) {
                last = System.nanoTime();
                start();
            } else if (!wanted) {
                stop();
            }
            running = wanted;
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            double seconds = Math.min(LONGEST_STRIDE, (now - last) / 1e9);
            last = now;
            model.update(game -> game.advance(seconds));
        }
    }
}
