package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds a level's problems. Safe on any thread, and for any level. */
public final class LevelChecks {
    private LevelChecks() {}

    /**
     * The problems, errors first and otherwise in the order of the checks. If the thread is interrupted it stops early,
     * leaves the flag set, and the list is incomplete.
     */
    public static List<Problem> run(Level level) {
        List<Problem> problems = new ArrayList<>(PieceOnHole.check(level));
        try {
            level.createBoard();
        } catch (BoardException e) {
            problems.add(
                    e.field().equals("deal")
                            ? Problem.error("no-deal", "The board cannot be dealt: " + e.reason() + ".", List.of())
                            : Problem.error("out-of-range", e.getMessage() + ".", List.of()));
        }
        problems.sort(Comparator.comparing(Problem::severity));
        return List.copyOf(problems);
    }
}
