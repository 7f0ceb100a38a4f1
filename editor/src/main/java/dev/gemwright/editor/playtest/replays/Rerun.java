package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.SavedReplay;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved playthrough, played again on the level as it is now.
 *
 * @param session the game as far as it still goes; null if the level cannot be dealt
 * @param trouble where it parts from what was saved; empty if it does not
 */
record Rerun(@Nullable PlaySession session, String trouble) {
    static Rerun of(Level level, SavedReplay saved) {
        PlaySession session;
        try {
            session = new PlaySession(level, saved.seedOn(level));
        } catch (BoardException problem) {
            return new Rerun(null, "The level cannot be dealt: " + problem.reason() + ".");
        }
        return new Rerun(session, play(session, saved));
    }

    /** The moves that are on a game's board, without the undone ones. */
    static SavedReplay record(String name, PlaySession session) {
        List<Move> moves = session.moves().subList(0, session.position());
        Replay replay = Replay.of(moves).withSeed(session.seed()).withLevelHash(LevelFormat.hash(session.level()));
        return new SavedReplay(name, replay, SavedReplay.Ending.of(session.state()));
    }

    private static String play(PlaySession session, SavedReplay saved) {
        List<Move> moves = saved.replay().moves();
        for (Move move : moves) {
            Outcome outcome = session.state().outcome();
            // More moves are the one thing that a finished game takes.
            if (outcome != Outcome.PLAYING && !(move instanceof Move.AddMoves)) {
                return "Now " + ReplayWords.outcome(outcome) + " " + ReplayWords.when(session.position()) + " of "
                        + moves.size() + ".";
            }
            if (!accepts(session, move)) {
                return "Move " + (session.position() + 1) + " of " + moves.size() + " is no longer valid.";
            }
        }
        SavedReplay.Ending before = saved.ending();
        SavedReplay.Ending now = SavedReplay.Ending.of(session.state());
        return before == null || before.equals(now)
                ? ""
                : "Ends differently " + ReplayWords.when(moves.size()) + ": now " + ReplayWords.ending(now) + ".";
    }

    private static boolean accepts(PlaySession session, Move move) {
        try {
            return session.play(move).result().valid();
        } catch (BoardException offTheBoard) {
            return false;
        }
    }
}
