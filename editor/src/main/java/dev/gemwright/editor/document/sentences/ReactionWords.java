package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reactions as clauses, each a cause and an effect.
 *
 * @param owner the piece that has them, if it is known
 */
record ReactionWords(PieceNames names, @Nullable PieceDef owner) {
    /** Whether it puts copies of its own piece on other cells. */
    static boolean spreads(Reaction reaction) {
        return reaction.effect() == ReactionEffect.PLACE
                && reaction.pieces().isEmpty()
                && reaction.where() != ReactionArea.SELF;
    }

    /** A clause for each cause, with all that it leads to. */
    List<String> clauses(List<Reaction> reactions) {
        Map<String, List<Reaction>> byCause =
                reactions.stream().collect(Collectors.groupingBy(this::cause, LinkedHashMap::new, Collectors.toList()));
        return Lists.mapped(byCause.entrySet(), entry -> entry.getKey() + ", it " + effects(entry.getValue()));
    }

    String cause(Reaction reaction) {
        List<String> unhurt = new ArrayList<>();
        if (reaction.unlessDamaged() != null) {
            unhurt.add("no " + names.ofKind(reaction.unlessDamaged()) + " was hit");
        }
        if (reaction.undamaged()) {
            unhurt.add("it was not hit");
        }
        String turn = unhurt.isEmpty() ? "" : " in which " + String.join(" and ", unhurt);
        Integer most = reaction.atMostHp();
        if (most != null && owner != null && most == owner.hp() - 1 && reaction.when() == ReactionTrigger.HIT) {
            return "each time that it is hit" + by(reaction) + " after the first"
                    + (turn.isEmpty() ? "" : ", in a turn" + turn);
        }
        String weak = most == null || (owner != null && most >= owner.hp())
                ? ""
                : ", once it is down to " + Wording.counted(most, "hit") + " left";
        String when = switch (reaction.when()) {
            case HIT -> "when it is hit" + by(reaction);
            case REMOVED -> "when it " + goes() + by(reaction);
            case BLOCK_CLEARED ->
                "when a block is cleared " + (owner instanceof OverlayEntry ? "under" : "on") + " it" + by(reaction);
            case SWAPPED -> "when it is swapped";
            case TIMER_ZERO ->
                owner instanceof BlockInit block && block.timer() != null
                        ? every(block.timer())
                        : "when its timer runs out";
            case TURN_END -> every(reaction.every());
        };
        if (turn.isEmpty()) {
            return when + weak;
        }
        return (when.equals(every(1)) ? "after a turn" : when + ", in a turn") + turn + weak;
    }

    String effect(Reaction reaction) {
        boolean self = reaction.where() == ReactionArea.SELF;
        return switch (reaction.effect()) {
            case ACTION ->
                ActionWords.of(Objects.requireNonNull(reaction.action()), self ? null : cells(reaction), names);
            case PLACE -> place(reaction);
            case PLACE_WANTED -> put("something that a goal needs", self, reaction);
            case DAMAGE -> {
                if (self) {
                    yield owner != null && owner.hp() == 1 ? goes() : "takes a hit";
                }
                yield "hits " + cells(reaction);
            }
            case RECOLOR -> self ? "changes colour" : "changes the colour of " + cells(reaction);
            case COUNT ->
                "gives "
                        + (reaction.amount() == 1
                                ? Grammar.withArticle(reaction.kind())
                                : Wording.counted(reaction.amount(), reaction.kind()));
            case ADD_MOVES -> "adds " + Wording.counted(reaction.amount(), "move");
            case ADD_SECONDS -> "adds " + Wording.counted(reaction.amount(), "second");
            case RESTART -> "restarts its timer";
            case LOSE -> "loses you the level";
        };
    }

    private String effects(List<Reaction> reactions) {
        List<String> effects = Lists.mapped(reactions, this::effect);
        // A level is limited by moves or by time, so only one of the two is added.
        boolean either = reactions.size() == 2
                && reactions.stream()
                        .map(Reaction::effect)
                        .collect(Collectors.toSet())
                        .equals(Set.of(ReactionEffect.ADD_MOVES, ReactionEffect.ADD_SECONDS));
        return either ? effects.get(0) + effects.get(1).replace("adds", " or") : Grammar.listed(effects, "and");
    }

    private String place(Reaction reaction) {
        List<PieceDef> pieces = reaction.pieces().stream()
                .filter(row -> row.weight() > 0)
                .map(WeightedPiece::piece)
                .toList();
        if (pieces.isEmpty()) {
            return spreads(reaction) ? "spreads to " + cells(reaction) : "comes back";
        }
        boolean becomes = reaction.where() == ReactionArea.SELF
                && pieces.stream()
                        .allMatch(piece ->
                                owner == null ? piece instanceof BlockInit : piece.getClass() == owner.getClass());
        return put(names.oneOf(pieces), becomes, reaction);
    }

    private String put(String what, boolean becomes, Reaction reaction) {
        return becomes ? "turns into " + what : "puts " + what + " on " + cells(reaction);
    }

    private String cells(Reaction reaction) {
        Integer picks = reaction.picks();
        String some = picks == null ? "every cell" : picks == 1 ? "one cell" : picks + " cells";
        return switch (reaction.where()) {
            case SELF -> "its cell";
            case BESIDE -> some + " beside it";
            case RADIUS ->
                reaction.radius() == 0
                        ? some + " that it covers"
                        : reaction.radius() == 1
                                ? some + " under and around it"
                                : some + " within " + reaction.radius() + " of it";
            case ANYWHERE -> picks == null ? some : picks == 1 ? "a random cell" : picks + " random cells";
            case NEAREST -> picks == null || picks == 1 ? "the nearest cell" : "the " + picks + " nearest cells";
            case KIND ->
                picks == null ? "every " + names.ofKind(reaction.of()) : some + " with " + names.ofKind(reaction.of());
            case GOAL -> some + " that a goal needs";
            case CLEARED_WITH -> some + " of that clear";
        };
    }

    private String goes() {
        if (owner instanceof BlockInit block && block.kind() == BlockKind.INGREDIENT) {
            return "is collected";
        }
        boolean breaks = owner instanceof OverlayEntry
                || (owner instanceof BlockInit block && block.kind() == BlockKind.BLOCKER);
        return breaks ? "is broken" : "is cleared";
    }

    private static String by(Reaction reaction) {
        Integer color = reaction.color();
        if (color == null) {
            return reaction.hits().isEmpty() ? "" : " by " + new HitWords(reaction.hits(), List.of()).one();
        }
        Set<HitType> matches = EnumSet.of(HitType.MATCH, HitType.ADJACENT);
        matches.retainAll(reaction.hits());
        return " by "
                + (matches.isEmpty()
                        ? Grammar.withArticle(ColorNames.of(color) + " match")
                        : new HitWords(matches, List.of(color)).one());
    }

    private static String every(int turns) {
        return turns == 1 ? "after each turn" : "every " + turns + " turns";
    }
}
