package dev.gemwright.editor.check;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.tree.MessageParts;
import java.util.ArrayList;
import java.util.List;

/** Saved replays that no longer play to their outcome. One that gets there sooner, or with another score, still does. */
final class BrokenReplays {
    /** Where a replay ends now, and which of its moves the level refuses; 0 for none. */
    private record End(Outcome outcome, int refusedMove) {}

    private final List<Problem> problems = new ArrayList<>();
    private boolean anyWins;

    /** Plays the replays of a level that can be dealt. It stops early if the thread is interrupted. */
    BrokenReplays(Level level) {
        for (SavedReplays.Entry entry : SavedReplays.of(level)) {
            SavedReplay saved = entry.saved();
            String trouble = saved == null ? "" : trouble(level, saved);
            if (!trouble.isEmpty()) {
                problems.add(Problem.warning(
                        "broken-replay",
                        "The replay " + MessageParts.quote(entry.name()) + " " + trouble + ".",
                        new Fix("Delete the replay", old -> SavedReplays.remove(old, entry.index()))));
            }
        }
    }

    List<Problem> problems() {
        return problems;
    }

    /** Whether a replay shows that the level can be won within its own limit. */
    boolean anyWins() {
        return anyWins;
    }

    private String trouble(Level level, SavedReplay saved) {
        List<Move> moves = saved.replay().moves();
        SavedReplay.Ending ending = saved.ending();
        String was = ending == null ? "cannot be played to its end: " : "was " + words(ending.outcome()) + ", but now ";
        End end;
        try {
            end = play(level.createBoard(saved.seedOn(level)), moves);
        } catch (BoardException undealt) {
            return was + "its seed gives no start";
        }
        if (end.refusedMove() > 0) {
            return was + "move " + end.refusedMove() + " of " + moves.size() + " is not valid";
        }
        anyWins |= end.outcome() == Outcome.WON && moves.stream().noneMatch(BrokenReplays::extendsTheLimit);
        return ending == null || ending.outcome() == end.outcome() ? "" : was + "it is " + words(end.outcome());
    }

    private static End play(Board board, List<Move> moves) {
        for (int i = 0; i < moves.size() && !Thread.currentThread().isInterrupted(); i++) {
            // A finished game accepts no move but one that adds moves or time.
            if (board.outcome() != Outcome.PLAYING && !extendsTheLimit(moves.get(i))) {
                break;
            }
            if (!accepts(board, moves.get(i))) {
                return new End(board.outcome(), i + 1);
            }
        }
        return new End(board.outcome(), 0);
    }

    private static boolean extendsTheLimit(Move move) {
        return move instanceof Move.AddMoves || move instanceof Move.AddSeconds;
    }

    private static boolean accepts(Board board, Move move) {
        try {
            return board.play(move).valid();
        } catch (BoardException offTheBoard) {
            return false;
        }
    }

    private static String words(Outcome outcome) {
        return outcome == Outcome.PLAYING ? "unfinished" : outcome.keyword();
    }
}
