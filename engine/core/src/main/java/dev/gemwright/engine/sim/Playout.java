package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.rules.grid.RulesListener;
import java.util.ArrayList;
import java.util.List;

/** One bot game, a turn at a time. From the deal, it is the very game that a {@link Simulation} plays from that seed. */
public final class Playout {
    private final BotRunner runner;

    /**
     * The game from where an opening leaves it.
     *
     * @throws dev.gemwright.engine.model.BoardException if the level cannot be dealt
     */
    public Playout(Level level, Bot bot, long seed, List<Move> opening) {
        runner = new BotRunner(level, bot, RulesListener.SILENT);
        runner.deal(seed);
        opening.forEach(runner.game::play);
    }

    /** The bot's moves from the deal, as {@link #next} gives them. */
    public static List<Move> moves(Level level, Bot bot, long seed, int maxMoves) {
        return new Playout(level, bot, seed, List.of()).next(maxMoves);
    }

    /** The bot's next moves until the outcome, or until it has made {@code maxMoves}, not counting the ends of turns and the time that passes. */
    public List<Move> next(int maxMoves) {
        List<Move> moves = new ArrayList<>();
        for (int made = 0; made < maxMoves && runner.isPlaying(); made++) {
            runner.move(moves);
            if (runner.endTurn()) {
                moves.add(new Move.EndTurn());
            }
        }
        return List.copyOf(moves);
    }
}
