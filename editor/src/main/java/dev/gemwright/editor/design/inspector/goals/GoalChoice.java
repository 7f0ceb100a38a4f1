package dev.gemwright.editor.design.inspector.goals;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.tools.settings.PieceGoals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that a goal can count.
 *
 * @param id fit for a node's id
 * @param goal its goal, with a count of 0
 */
record GoalChoice(String id, GoalDef goal, Group group) {
    enum Group {
        IN_LEVEL("In this level"),
        COLLECT("Colours and points"),
        SPECIALS("Specials and combos"),
        NOT_PLACED("Not placed yet");

        final String title;

        Group(String title) {
            this.title = title;
        }
    }

    /** Those that make sense in a level, group by group: what its own pieces lead to comes first. */
    static List<GoalChoice> forLevel(Level level, PieceCatalogue catalogue) {
        List<Part> held = PieceCatalogue.partsOf(level).distinct().toList();
        List<Part> known = catalogue.pieces().stream()
                .map(Piece::part)
                .sorted(Comparator.comparing(Part::group))
                .toList();
        PieceGoals goals = new PieceGoals(Lists.joined(held, known));
        Set<GoalDef> inLevel = Stream.concat(held.stream().flatMap(goals::all), goals.noneLeft(level))
                .collect(Collectors.toCollection(LinkedHashSet::new));

        Map<GoalDef, String> ids = new LinkedHashMap<>();
        for (Part part : known) {
            PieceGoals.exact(part)
                    .filter(goal -> goals.canGo(part))
                    .ifPresent(goal ->
                            ids.putIfAbsent(goal, catalogue.identify(part).id()));
        }
        Stream.of(inLevel.stream(), known.stream().flatMap(goals::all))
                .flatMap(Function.identity())
                .forEach(goal -> ids.putIfAbsent(goal, idOf(goal)));
        ids.put(GoalDef.score(0), "score");
        ids.put(GoalDef.fireSpecials(0), "specials");
        specials(level).forEach(goal -> ids.put(goal, idOf(goal)));
        ids.keySet()
                .removeIf(goal -> goal.type() == GoalType.CLEAR_COLOR
                        && !inLevel.contains(goal)
                        && !level.config().dealtColors().contains(goal.color()));

        return ids.entrySet().stream()
                .map(entry -> new GoalChoice(entry.getValue(), entry.getKey(), groupOf(entry.getKey(), inLevel)))
                .sorted(Comparator.comparing(GoalChoice::group))
                .toList();
    }

    private static Group groupOf(GoalDef goal, Set<GoalDef> inLevel) {
        return switch (goal.type()) {
            case SCORE, CLEAR_COLOR -> Group.COLLECT;
            case FIRE_SPECIALS, FIRE_SPECIAL, FIRE_COMBO -> Group.SPECIALS;
            default -> inLevel.contains(goal) ? Group.IN_LEVEL : Group.NOT_PLACED;
        };
    }

    /** Each family of special that the level can have, and each pair of them if they can be combined. */
    private static Stream<GoalDef> specials(Level level) {
        Optional<PossiblePieces> possible = Goals.analysis(level).map(analysis -> analysis.possiblePieces);
        List<SpecialFamily> families = Stream.of(SpecialFamily.values())
                .filter(family -> possible.map(pieces -> pieces.has(family)).orElse(true))
                .toList();
        Stream<GoalDef> combos = possible.map(pieces -> pieces.combines).orElse(true)
                ? families.stream().flatMap(one -> families.stream().map(other -> GoalDef.fireCombo(one, other, 0)))
                : Stream.empty();
        return Stream.concat(families.stream().map(family -> GoalDef.fireSpecial(family, 0)), combos);
    }

    private static String idOf(GoalDef goal) {
        return GoalDef.idsOf(List.of(goal)).get(0).replaceAll("[^A-Za-z0-9]+", "-");
    }
}
