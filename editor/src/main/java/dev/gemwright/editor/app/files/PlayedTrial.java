package dev.gemwright.editor.app.files;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.pieces.TrialGame;
import dev.gemwright.editor.playtest.board.PlayBoard;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.presenter.GamePresenter;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;

/** Lends the board of the Play workspace to the piece editor. */
final class PlayedTrial implements TrialGame {
    private final PlayModel model = new PlayModel(() -> 0);
    private final PlayBoard board;

    PlayedTrial(Art art) {
        board = new PlayBoard(model, art);
        board.view().setStillDecoration((graphics, geometry) -> {});
    }

    @Override
    public Node board() {
        return board.view();
    }

    @Override
    public void deal(Level level) {
        model.turnTo(level, null);
    }

    @Override
    public void update(Consumer<GamePresenter> change) {
        model.update(change::accept);
    }

    @Override
    public Optional<BoardSnapshot> state() {
        return Optional.ofNullable(model.game()).map(game -> game.session().state());
    }

    @Override
    public String refusal() {
        return model.refusal();
    }

    @Override
    public void onChange(Runnable listener) {
        model.onChange(listener);
    }
}
