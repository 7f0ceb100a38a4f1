package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.rules.Listener;
import java.util.ArrayList;
import java.util.List;

/** One bot game as moves, to be shown or kept. It is the very game that a {@link Simulation} plays from that seed. */
public final class Playout {
    private Playout() {}

    /**
     * The bot's moves until the outcome, or until it has made {@code maxMoves}, not counting the ends of turns.
     *
     * @throws dev.gemwright.engine.model.BoardException if the level cannot be dealt
     */
    public static List<Move> moves(Level level, Bot bot, long seed, int maxMoves) {
        return movesAfter(List.of(), level, bot, seed, maxMoves);
    }

    /** As {@link #moves}, from where an opening leaves the game. The opening is not among the moves returned. */
    public static List<Move> movesAfter(List<Move> opening, Level level, Bot bot, long seed, int maxMoves) {
        Seat seat = new Seat(level, bot, Listener.SILENT);
        List<Move> moves = new ArrayList<>();
        seat.deal(seed);
        opening.forEach(seat.game::play);
        for (int made = 0; made < maxMoves && seat.isPlaying(); made++) {
            seat.move(moves);
            if (seat.endTurn()) {
                moves.add(new Move.EndTurn());
            }
        }
        return List.copyOf(moves);
    }
}
