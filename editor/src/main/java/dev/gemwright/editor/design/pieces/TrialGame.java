package dev.gemwright.editor.design.pieces;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.presenter.GamePresenter;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;

/** A game on a board of its own, which takes the pointer and shows its moves as Play does. */
public interface TrialGame {
    Node board();

    /** Starts a game of this level. */
    void deal(Level level);

    /** Does something to the game, if the level could be dealt. */
    void update(Consumer<GamePresenter> change);

    /** The board after the last move; empty if the level could not be dealt. */
    Optional<BoardSnapshot> state();

    /** Why the level could not be dealt. */
    String refusal();

    /** Calls a listener after every change. */
    void onChange(Runnable listener);
}
