package dev.gemwright.editor.design.model;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Goals;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.PlacedCell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Something that a goal can count.
 *
 * @param goal its goal, with a count of 0
 */
public record GoalChoice(String id, String name, GoalDef goal) {
    /** The catalogue's pieces that a goal can count, then specials and points. */
    public static List<GoalChoice> all(PieceCatalogue catalogue) {
        Map<GoalDef, GoalChoice> choices = new LinkedHashMap<>();
        catalogue.pieces().stream()
                .sorted(Comparator.comparing(piece -> piece.part().group()))
                .forEach(piece -> piece.part()
                        .goal()
                        .ifPresent(goal -> choices.putIfAbsent(goal, new GoalChoice(piece.id(), piece.name(), goal))));
        List<GoalChoice> all = new ArrayList<>(choices.values());
        all.add(new GoalChoice("specials", "Specials", GoalDef.fireSpecials(0)));
        all.add(new GoalChoice("score", "Points", GoalDef.score(0)));
        return all;
    }

    /** Those that make sense in this level: a colour must be dealt or placed. */
    public static List<GoalChoice> forLevel(Level level, PieceCatalogue catalogue) {
        return all(catalogue).stream()
                .filter(choice -> choice.goal().type() != GoalType.CLEAR_COLOR
                        || hasColor(level, choice.goal().color()))
                .toList();
    }

    /** The name of what a goal counts, known to the catalogue or not. */
    public static String nameOf(GoalDef goal, PieceCatalogue catalogue) {
        return all(catalogue).stream()
                .filter(choice -> choice.goal().equals(Goals.subject(goal)))
                .map(GoalChoice::name)
                .findFirst()
                .orElse(goal.label());
    }

    private static boolean hasColor(Level level, int color) {
        return color < level.config().colors()
                || level.cells().stream()
                        .map(PlacedCell::block)
                        .anyMatch(block -> block != null && new BlockPart(block).color() == color);
    }
}
