package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.presenter.session.PlaySession;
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
        Replay replay = Replay.of(session.replayMoves())
                .withSeed(session.seed())
                .withLevelHash(LevelFormat.hash(session.level()));
        return new SavedReplay(name, replay, SavedReplay.Ending.of(session.state()));
    }

    private static String play(PlaySession session, SavedReplay saved) {
        long count = saved.replay().moves().stream()
                .filter(move -> !(move instanceof Move.Elapse))
                .count();
        for (Move move : saved.replay().moves()) {
            Outcome outcome = session.state().outcome();
            // A finished game takes more moves or time, and nothing else counts once it is over.
            if (outcome != Outcome.PLAYING
                    && !(move instanceof Move.AddMoves
                            || move instanceof Move.AddSeconds
                            || move instanceof Move.Elapse)) {
                return "Now " + ReplayWords.outcome(outcome) + " " + ReplayWords.when(session.position()) + " of "
                        + count + ".";
            }
            if (!accepts(session, move)) {
                return "Move " + (session.position() + 1) + " of " + count + " is no longer valid.";
            }
        }
        SavedReplay.Ending before = saved.ending();
        SavedReplay.Ending now = SavedReplay.Ending.of(session.state());
        return before == null || before.equals(now)
                ? ""
                : "Ends differently " + ReplayWords.when(session.position()) + ": now " + ReplayWords.ending(now) + ".";
    }

    private static boolean accepts(PlaySession session, Move move) {
        try {
            return session.play(move).result().valid();
        } catch (BoardException offTheBoard) {
            return false;
        }
    }
}
