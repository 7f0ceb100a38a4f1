package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.SavedReplay;
import dev.gemwright.editor.ui.Wording;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;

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
        long moves = saved.replay().moves().stream()
                .filter(move -> !(move instanceof Move.EndTurn))
                .count();
        Long seed = saved.replay().seed();
        return Wording.capital(result) + "\n" + Wording.counted(moves, "move")
                + (seed == null ? "" : " · seed " + seed);
    }
}
