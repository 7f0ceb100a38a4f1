package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.rules.state.Setup;
import java.util.List;
import java.util.function.BiConsumer;

/** Finds a level's problems. Safe on any thread, and for any level. */
public final class LevelChecks {
    /** These also work on a level that makes no board, as long as its size is in range. */
    private static final List<BiConsumer<Level, Problems>> OF_THE_DATA = List.of(
            BeltConflict::check,
            BadPortal::check,
            BodyRoom::check,
            NoGoal::check,
            PieceOnHole::check,
            IdleSpawner::check,
            StarsOrder::check);

    private static final List<BiConsumer<LevelAnalysis, Problems>> OF_THE_BOARD = List.of(
            NoDeal::check,
            EmptyGoal::check,
            ZeroMoveLimit::check,
            GoalSupply::check,
            IngredientStuck::check,
            DropChecks::check,
            BlockedCannon::check,
            ReactionChecks::check,
            ItemChecks::check,
            Unbreakable::check,
            NeverRefills::check,
            RouteCycle::check,
            IdleBelt::check,
            StartMatch::check,
            TooFewToMatch::check,
            CountdownTooShort::check,
            BrokenTutorial::check);

    private LevelChecks() {}

    /**
     * The problems, errors first and otherwise in the order of the checks. If the thread is interrupted it stops early,
     * leaves the flag set, and the list is incomplete.
     */
    public static List<Problem> run(Level level) {
        Problems problems = new Problems();
        try {
            runAll(OF_THE_BOARD, new LevelAnalysis(level), problems);
        } catch (BoardException e) {
            if (!hasOwnCheck(e, level)) {
                return List.of(Problem.error(
                        "out-of-range", "No board can be made with this setting. " + e.getMessage() + "."));
            }
        }
        runAll(OF_THE_DATA, level, problems);
        return problems.sorted();
    }

    private static boolean hasOwnCheck(BoardException e, Level level) {
        boolean beltsMeet = e.field().equals("layout")
                && level.config().layout().size() == level.config().rows();
        return beltsMeet || e.field().equals(Setup.BODIES) || e.field().endsWith(".portal");
    }

    private static <T> void runAll(List<BiConsumer<T, Problems>> checks, T subject, Problems problems) {
        for (int i = 0; i < checks.size() && !Thread.currentThread().isInterrupted(); i++) {
            checks.get(i).accept(subject, problems);
        }
    }
}
