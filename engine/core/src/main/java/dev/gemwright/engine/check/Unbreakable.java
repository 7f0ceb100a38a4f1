package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;

/** Pieces that a goal counts and no hit can remove. */
final class Unbreakable {
    private static final String CODE = "unbreakable";
    private static final Set<HitType> ANY_HIT = Set.of(HitType.values());

    private Unbreakable() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        for (GoalDef goal : analysis.config.goals()) {
            if (!goal.type().countsExits() && !Thread.currentThread().isInterrupted()) {
                check(analysis, goal, problems);
            }
        }
    }

    private static void check(LevelAnalysis analysis, GoalDef goal, Problems problems) {
        GoalPieces pieces = GoalPieces.of(analysis, goal);
        List<XY> cells = pieces.unbreakable();
        if (cells.isEmpty() && !pieces.lasting()) {
            return;
        }
        long breakable = (pieces.lasting() ? pieces.placed().size() : pieces.most(analysis)) - cells.size();
        boolean more = (pieces.endless() && !pieces.lasting())
                || (goal.type() == GoalType.CLEAR_COLOR && analysis.possiblePieces.matchesLeaveBlocks && breakable > 0);
        // An ingredient leaves by an exit, and a piece may be replaced, so a goal of none left is only in doubt.
        boolean fails = !more && goal.count() > breakable;
        // Colours and specials are common, so one that cannot be broken is not worth a warning.
        if (!fails
                && (goal.type() == GoalType.CLEAR_COLOR
                        || goal.type() == GoalType.FIRE_SPECIALS
                        || goal.type() == GoalType.FIRE_SPECIAL)) {
            return;
        }
        String which = cells.isEmpty() ? "those that come in" : cells.size() + " of those on the board";
        String message =
                "A goal asks for " + GoalPieces.asked(goal) + ", but no match, special or booster here can break "
                        + which + "." + (fails ? "" : " The others may be enough.");
        problems.add(new Problem(
                CODE, fails ? Severity.ERROR : Severity.WARNING, message, cells, fixes(analysis, goal, cells)));
    }

    /** Wider filters help only where some hit lands at all. */
    private static List<Fix> fixes(LevelAnalysis analysis, GoalDef goal, List<XY> cells) {
        Fix soften =
                new Fix("Let any hit break them", level -> Repairs.cells(level, cells, cell -> soften(cell, goal)));
        GoalPieces after = GoalPieces.of(new LevelAnalysis(soften.apply(analysis.level)), goal);
        return after.unbreakable().isEmpty() && !after.lasting() ? List.of(soften) : List.of();
    }

    private static PlacedCell.Builder soften(PlacedCell cell, GoalDef goal) {
        OverlayEntry overlay = cell.overlay();

        boolean all = goal.type() == GoalType.CLEAR_ALL;
        if (goal.type() == GoalType.CLEAR_LAYER
                || (all && cell.layers().stream().anyMatch(layer -> layer.kind().equals(goal.label())))) {
            return cell.toBuilder()
                    .layers(cell.layers().stream()
                            .map(layer -> layer.withHitFilter(ANY_HIT))
                            .toList());
        }
        if (overlay != null
                && (goal.type() == GoalType.CLEAR_OVERLAY
                        || (all && overlay.kind().equals(goal.label())))) {
            return cell.toBuilder()
                    .overlay(overlay.toBuilder().hitFilter(ANY_HIT).build());
        }
        return Repairs.withBlock(cell, old -> old.hitFilter(ANY_HIT));
    }
}
