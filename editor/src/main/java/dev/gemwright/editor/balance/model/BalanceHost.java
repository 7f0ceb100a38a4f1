package dev.gemwright.editor.balance.model;

import dev.gemwright.engine.model.Move;
import java.util.List;

/** What the Balance workspace asks of the window. */
@FunctionalInterface
public interface BalanceHost {
    /** Shows a game of the open level in Play, from its first move. */
    void watch(long seed, List<Move> moves);
}
