package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Rulers;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.presenter.GamePresenter;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.drawing.Pen;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Joins a board view to the model: frames go out to it, and a clock runs meanwhile. */
public final class PlayBoard {

    private final PlayModel model;
    private final BoardView view;
    private final InputCommands commands;
    private final BoardInput input;
    private final Clock clock = new Clock();
    private List<Consumer<Pen>> effects = List.of();
    private @Nullable PlayedGame shown;

    public PlayBoard(PlayModel model, Art art) {
        this.model = model;
        view = Nodes.named("play-board", new BoardView(art));

        view.addDecoration(this::decorate);
        commands = new InputCommands(model);
        input = new BoardInput(model, view, commands);
        model.onChange(this::refresh);
    }

    public BoardView view() {
        return view;
    }

    /** The ways to move, the boosters and the hints. */
    public Node rail() {
        return input.rail;
    }

    /** Numbers the rows and columns, by which the journal names cells. */
    public void showRulers(boolean shown) {
        view.setStillDecoration(shown ? new Rulers(view, Optional::empty) : (graphics, geometry) -> {});
    }

    /** The board with its forecast. */
    public Node node() {
        return input;
    }

    /** Takes the booster keys from anywhere inside this node. */
    public void hearKeysOf(Node root) {
        root.addEventHandler(KeyEvent.KEY_PRESSED, commands::press);
    }

    private void refresh() {
        PlayedGame game = model.game();
        clock.run(game != null && game.needsClock());
        if (game == null) {
            return;
        }
        Picture picture = game == shown
                ? view.picture()
                : Picture.of(game.session().state(), game.session().level());
        shown = game;
        Frame frame = game.frame();
        effects = frame.effects();
        FramePictures.show(frame, picture);
        input.show(game);
        view.setPicture(picture);
    }

    private void decorate(GraphicsContext graphics, BoardGeometry geometry) {
        if (shown == null) {
            return;
        }
        Pen pen = new CanvasPen(view, graphics, geometry);
        shown.drawMarks(pen);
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
            double seconds = Math.min(GamePresenter.LONGEST_FRAME_SECONDS, (now - last) / 1e9);
            last = now;
            model.update(game -> game.advance(seconds));
        }
    }
}
