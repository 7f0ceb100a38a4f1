package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.Move;
import java.util.List;

/**
 * The best game that a {@link Solver} found.
 *
 * @param moves its moves from the deal on, with the ends of turns where the level leaves those to the player
 */
public record Solution(List<Move> moves, boolean won, long score) {
    public Solution {
        moves = List.copyOf(moves);
    }
}
