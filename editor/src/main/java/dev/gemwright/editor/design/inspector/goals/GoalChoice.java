package dev.gemwright.editor.design.inspector.goals;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.ArrayList;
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
        PossibleReactions reactions = new PossibleReactions(definitions(Stream.concat(held.stream(), known.stream())));
        Set<GoalDef> inLevel = Stream.concat(
                        held.stream().flatMap(part -> goalsOf(part, reactions)), noneLeft(level, held, reactions))
                .collect(Collectors.toCollection(LinkedHashSet::new));

        Map<GoalDef, String> ids = new LinkedHashMap<>();
        for (Part part : known) {
            goalOf(part)
                    .filter(goal -> canGo(part, reactions))
                    .ifPresent(goal ->
                            ids.putIfAbsent(goal, catalogue.identify(part).id()));
        }
        Stream.of(inLevel.stream(), known.stream().flatMap(part -> goalsOf(part, reactions)))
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

    /** The goal that counts a part, and those that count what its reactions yield and lay. */
    private static Stream<GoalDef> goalsOf(Part part, PossibleReactions reactions) {
        List<GoalDef> goals = new ArrayList<>();
        if (canGo(part, reactions)) {
            part.goal().ifPresent(goals::add);
            goalOf(part).ifPresent(goals::add);
        }
        PossibleReactions own = new PossibleReactions(definitions(Stream.of(part)));
        own.all()
                .filter(reaction -> reaction.effect() == ReactionEffect.COUNT)
                .forEach(reaction -> goals.add(GoalDef.collect(reaction.kind(), 0)));
        own.placed(CellLayer.class).forEach(layer -> goals.add(GoalDef.coverCells(layer.kind(), 0)));
        return goals.stream();
    }

    /** The goal that counts this kind and no other. */
    private static Optional<GoalDef> goalOf(Part part) {
        return part instanceof BlockPart placed
                        && part.group() == PieceGroup.INGREDIENTS
                        && !placed.block().tags().isEmpty()
                ? Optional.of(GoalDef.exitTagged(part.kind(), 0))
                : part.goal();
    }

    /** For the obstacles that grow in number, which no fixed count would clear. */
    private static Stream<GoalDef> noneLeft(Level level, List<Part> held, PossibleReactions reactions) {
        Stream<PieceDef> spreading =
                definitions(held.stream()).filter(piece -> piece instanceof OverlayEntry overlay && overlay.spreads());
        return Stream.concat(GoalCounts.arriving(level), spreading)
                .filter(piece -> !(piece instanceof BlockInit block) || block.kind() == BlockKind.BLOCKER)
                .filter(piece -> !piece.name().isEmpty() && canGo(PieceParts.of(piece), reactions))
                .map(piece -> GoalDef.clearAll(piece.name()));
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

    /** False for a piece that no hit and no reaction removes, such as a mailbox. */
    private static boolean canGo(Part part, PossibleReactions reactions) {
        return PieceParts.definition(part)
                .map(piece -> takesHits(piece) || reactions.removes(piece))
                .orElse(true);
    }

    private static boolean takesHits(PieceDef piece) {
        if (piece instanceof BlockInit block) {
            return block.kind() != BlockKind.BLOCKER || !block.hitFilter().isEmpty();
        }
        return !(piece instanceof OverlayEntry overlay ? overlay.hitFilter() : ((CellLayer) piece).hitFilter())
                .isEmpty();
    }

    private static Stream<PieceDef> definitions(Stream<Part> parts) {
        return parts.flatMap(part -> PieceParts.definition(part).stream());
    }

    private static String idOf(GoalDef goal) {
        return GoalDef.idsOf(List.of(goal)).get(0).replaceAll("[^A-Za-z0-9]+", "-");
    }
}
