package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.tools.settings.PieceGoals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives a draft the goals that follow from what is placed on it. */
final class DraftGoals {
    private static final int MOST_GOALS = 3;
    private static final double SIDE_GOAL_CHANCE = 0.3;

    private DraftGoals() {}

    /** The level with goals of the brief's kinds after any that it has. Those that count no placed pieces grow with the strength. */
    static Level add(Level placed, List<Part> pieces, Brief brief, int strength, Dice dice) {
        Set<Makeup.GoalKind> kinds = brief.makeup().goals();
        // A draft's worth of moves at this strength, from which the counts are guessed. The search sets the limit to
        // suit them.
        double moves = (brief.aim().fewestMoves() + brief.aim().mostMoves())
                / 2.0
                * Math.pow(1.3, strength - Composer.MIDDLING);
        List<GoalDef> goals =
                new ArrayList<>(kinds.contains(Makeup.GoalKind.PIECES) ? ofPieces(placed, pieces) : List.of());
        List<Makeup.GoalKind> others = dice.shuffled(Lists.filtered(
                List.of(Makeup.GoalKind.values()), kind -> kind != Makeup.GoalKind.PIECES && kinds.contains(kind)));
        for (Makeup.GoalKind kind : others.isEmpty() ? List.of(Makeup.GoalKind.COLOURS) : others) {
            if ((goals.isEmpty() && placed.config().goals().isEmpty())
                    || (!others.isEmpty() && dice.chance(SIDE_GOAL_CHANCE))) {
                switch (kind) {
                    case SCORE -> goals.add(GoalDef.score(0));
                    case SPECIALS -> goals.add(GoalDef.fireSpecials(0));
                    default ->
                        dice.shuffled(placed.config().dealtColors()).stream()
                                .limit(goals.isEmpty() ? 2 : 1)
                                .forEach(color -> goals.add(GoalDef.clearColor(color, 0)));
                }
            }
        }
        Level level = placed;
        for (GoalDef goal : goals) {
            int index = level.config().goals().size();
            if (index < MOST_GOALS
                    && !Lists.mapped(level.config().goals(), Goals::subject).contains(goal)) {
                level = Goals.add(level, goal);
                long count = count(level, goal, moves);
                level = count > 0 ? Goals.setCount(level, index, count) : level;
            }
        }
        return level;
    }

    /** For each piece the goal that asks most of it: what it yields, else that none is left, else itself. */
    private static List<GoalDef> ofPieces(Level level, List<Part> pieces) {
        PieceGoals goals = new PieceGoals(pieces);
        List<GoalDef> noneLeft = goals.noneLeft(level).toList();
        boolean buries = pieces.stream().anyMatch(ItemPart.class::isInstance);
        List<GoalDef> found = new ArrayList<>();
        for (Part part : pieces) {
            Optional<GoalDef> growing =
                    Lists.first(noneLeft, goal -> goal.label().equals(part.kind()) && Role.of(part) == Role.ACCENT);
            if (part.group() != PieceGroup.BLOCKS && !(buries && Role.of(part) == Role.CARPET)) {
                Lists.first(goals.all(part).toList(), goal -> goal.type() == GoalType.COLLECT)
                        .or(() -> growing)
                        .or(() -> goals.all(part).findFirst())
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** A round count for a goal that play supplies, or 0 for one that keeps its own. */
    private static long count(Level level, GoalDef goal, double moves) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> 5 * Math.max(1, Math.round(moves * 0.35));
            case FIRE_SPECIALS -> Math.max(1, Math.round(moves * 0.3));
            case SCORE ->
                100 * Math.max(1, Math.round(moves * level.config().scoring().perBlock() * 0.15));
            case COLLECT ->
                Goals.analysis(level)
                                .filter(analysis ->
                                        GoalPieces.of(analysis, goal).endless())
                                .isPresent()
                        ? 5 * Math.max(1, Math.round(moves * 0.25))
                        : 0;
            default -> 0;
        };
    }
}
