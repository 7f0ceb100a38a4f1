package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.StoredPieces;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.settings.PieceGoals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Keyword;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What drafts are made of.
 *
 * @param pieces from which each draft takes a few
 * @param featured those of them that every draft has
 * @param motifs from which each draft takes its main one
 */
public record Makeup(List<Part> pieces, List<Part> featured, Set<GoalKind> goals, Mirror symmetry, List<Motif> motifs) {
    /** The ids of the pieces of a brief that names none. */
    public static final List<String> USUAL_PIECES =
            List.of("crate", "jelly", "chain", "egg", "ice", "ingredient", "pie", "vase");

    private static final int MOST_KINDS = 3;

    /** What a draft's goals can ask for. */
    public enum GoalKind implements Keyword {
        /** What is placed, or what that yields. */
        PIECES,
        COLOURS,
        SPECIALS,
        SCORE;

        static GoalKind of(GoalDef goal) {
            return switch (goal.type()) {
                case CLEAR_COLOR -> COLOURS;
                case FIRE_SPECIALS, FIRE_SPECIAL, FIRE_COMBO -> SPECIALS;
                case SCORE -> SCORE;
                default -> PIECES;
            };
        }
    }

    public static Makeup of(List<Part> pieces, Set<GoalKind> goals, Mirror symmetry) {
        return new Makeup(pieces, List.of(), goals, symmetry, List.of(Motif.values()));
    }

    /** The pieces that a level places or drops, each with its least hp, and its kinds of goal. */
    public static Makeup like(Level model) {
        Map<String, Part> kinds = new LinkedHashMap<>();
        Stream.concat(
                        model.cells().stream().flatMap(cell -> CellContents.of(model, cell.at()).parts().stream()),
                        StoredPieces.supplied(model.config()).map(PieceParts::of))
                .filter(Makeup::canUse)
                .forEach(part -> kinds.merge(
                        part.group() + part.kind(), part, (one, other) -> other.hp() < one.hp() ? other : one));
        Set<GoalKind> goals = EnumSet.noneOf(GoalKind.class);
        model.config().goals().forEach(goal -> goals.add(GoalKind.of(goal)));
        return of(List.copyOf(kinds.values()), goals.isEmpty() ? Set.of(GoalKind.PIECES) : goals, Mirror.LEFT_RIGHT);
    }

    /** Whether drafts can place it. They place no plain gems, and no parts of the board such as belts and portals. */
    public static boolean canUse(Part part) {
        return part instanceof ItemPart
                || PieceParts.definition(part)
                        .filter(piece -> part.group() != PieceGroup.BLOCKS
                                || !piece.name().isEmpty())
                        .isPresent();
    }

    public Makeup withPieces(List<Part> all, List<Part> always) {
        return new Makeup(all, always, goals, symmetry, motifs);
    }

    /** The few pieces of one draft, each with what it cannot do without. */
    List<Part> pick(Dice dice, PieceCatalogue catalogue) {
        Set<Part> picked = new LinkedHashSet<>();
        featured.forEach(part -> picked.addAll(withPartner(part, catalogue)));
        int wanted = dice.of(1, 2, 2, 2, MOST_KINDS, MOST_KINDS, MOST_KINDS, MOST_KINDS);
        for (Part part : dice.shuffled(pieces)) {
            List<Part> added = withPartner(part, catalogue);
            boolean clashes = added.stream()
                    .anyMatch(one -> picked.stream()
                            .anyMatch(
                                    other -> !other.equals(one) && Role.of(one).clashesWith(Role.of(other))));
            // Ingredients and accents alone give a board no shape.
            boolean bare = picked.stream().map(Role::of).allMatch(role -> role == Role.CARGO || role == Role.ACCENT);
            if (picked.isEmpty()
                    || (!clashes && Set.copyOf(Lists.joined(picked, added)).size() <= (bare ? MOST_KINDS : wanted))) {
                picked.addAll(added);
            }
        }
        return List.copyOf(picked);
    }

    /** A hidden item needs a layer to lie under, a key its chest, and a chest its key. The brief's own pieces come first. */
    private List<Part> withPartner(Part part, PieceCatalogue catalogue) {
        List<Part> known = Lists.joined(pieces, Lists.mapped(catalogue.pieces(), Piece::part));
        boolean lasts = !new PieceGoals(List.of(part)).canGo(part);
        Optional<Part> partner = Lists.first(
                known,
                other -> part instanceof ItemPart
                        ? Role.of(other) == Role.CARPET
                        : opens(part, other) || (lasts && opens(other, part)));
        return Stream.concat(Stream.of(part), partner.stream()).toList();
    }

    private static boolean opens(Part key, Part chest) {
        return PieceParts.definition(chest)
                .filter(locked -> PieceParts.definition(key).stream()
                        .flatMap(piece -> piece.reactions().stream())
                        .anyMatch(reaction -> reaction.damagesAllOf(locked)))
                .isPresent();
    }
}
