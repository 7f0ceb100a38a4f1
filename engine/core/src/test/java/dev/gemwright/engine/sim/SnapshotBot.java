package dev.gemwright.engine.sim;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot that plays on any board, by copying it before each move. It picks as a {@link BotRunner} does. */
public final class SnapshotBot {
    private final Bot bot;
    private final Rng botRng = new Rng(0);
    private @Nullable Game game;
    private @Nullable Strategy strategy;

    public SnapshotBot(Bot bot, long seed) {
        this.bot = bot;
        BotRunner.seedBotRng(botRng, seed);
    }

    /** The next move, or null if the board has none. */
    public @Nullable Move next(Board board) {
        if (game == null) {
            game = new Game(new Setup(board.config(), List.of()).newState(), RulesListener.SILENT);
        }
        mirror(board.snapshot(), game.state);
        if (strategy == null) {
            strategy = bot.strategy(game, botRng);
        }
        MoveList moves = game.legalMoves();
        return moves.size() == 0 ? null : moves.unpack(strategy.choose(moves));
    }

    private static void mirror(BoardSnapshot seen, State state) {
        state.setCells(seen.cells());
        for (int cell = 0; cell < state.geometry.size(); cell++) {
            state.setBlock(cell, null);
        }
        for (int cell = 0; cell < state.geometry.size(); cell++) {
            if (seen.grid().get(cell) != null) {
                state.setBlock(cell, seen.grid().get(cell));
            }
            state.setOverlay(cell, seen.overlays().get(cell));
        }
        for (int goal = 0; goal < seen.goals().size(); goal++) {
            state.progress.setRemaining(goal, seen.goals().get(goal).remaining());
        }
        state.setDamagedOverlays(seen.damagedOverlays());
        state.progress.score = seen.score();
        state.progress.moveCount = seen.moveCount();
        state.setCounters(seen.counters());
        state.progress.nextId = seen.nextId();
    }
}
