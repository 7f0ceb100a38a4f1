package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import java.util.List;

/** What the studio says of a playthrough. */
final class ReplayWords {
    private ReplayWords() {}

    static String outcome(Outcome outcome) {
        return outcome == Outcome.PLAYING ? "unfinished" : outcome.keyword();
    }

    static String ending(SavedReplay.Ending ending) {
        return outcome(ending.outcome()) + " with " + Wording.counted(ending.score(), "point");
    }

    static String when(int move) {
        return move == 0 ? "before move 1" : "at move " + move;
    }

    /** As it was saved, such as "Won with 1,200 points" over "9 moves · seed 7". */
    static String summary(SavedReplay saved) {
        SavedReplay.Ending ending = saved.ending();
        String result = ending == null ? "imported" : ending(ending);
        Long seed = saved.replay().seed();
        return Wording.capital(result) + "\n" + effort(saved.replay().moves())
                + (seed == null ? "" : " · seed " + seed);
    }

    static String title(List<ReplayShelf.Row> rows) {
        long broken = rows.stream().filter(row -> !row.trouble().isEmpty()).count();
        return broken == 0 ? "Replays" : "Replays (" + broken + " broken)";
    }

    /** The moves that the player paid for, and any help that they had. */
    private static String effort(List<Move> moves) {
        long paid = 0;
        long boosters = 0;
        long added = 0;
        for (Move move : moves) {
            if (move instanceof Move.Apply) {
                boosters++;
            } else if (move instanceof Move.AddMoves more) {
                added += more.count();
            } else if (!(move instanceof Move.EndTurn)) {
                paid++;
            }
        }
        return Wording.counted(paid, "move")
                + (added == 0 ? "" : " (limit +" + added + ")")
                + (boosters == 0 ? "" : ", " + Wording.counted(boosters, "booster"));
    }
}
