package dev.gemwright.engine.sim;

import dev.gemwright.engine.rules.match.MoveList;

/** How a bot picks its moves. It leaves the game as it is, allocates nothing, and never looks at the moves left. */
@FunctionalInterface
interface Strategy {
    /** One of the game's legal moves, of which there is at least one. */
    int choose(MoveList moves);

    /** Forgets the game before. */
    default void newGame() {}
}
