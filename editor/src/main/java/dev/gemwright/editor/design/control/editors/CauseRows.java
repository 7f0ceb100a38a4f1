package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionTrigger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The first half of a reaction's card: when it happens, and on what conditions. */
record CauseRows(Slot<PieceDef> piece, Slot<Reaction> reaction) {
    private static final List<Option<ReactionTrigger>> TRIGGERS =
            Option.all(ReactionTrigger.class, when -> switch (when) {
                case HIT -> "it is hit";
                case REMOVED -> "it is cleared or broken";
                case TURN_END -> "a turn ends";
                case TIMER_ZERO -> "its timer runs out";
                case SWAPPED -> "the player swaps it";
                case BLOCK_CLEARED -> "a block clears in its cell";
            });

    private enum Condition {
        HITS("Only some kinds of hit"),
        COLOR("Only a match of one colour"),
        AT_MOST_HP("Only when it has few hp left"),
        UNLESS_DAMAGED("Only if no piece of a kind was hit this turn"),
        UNDAMAGED("Only if it was not hit this turn");

        private final String offer;

        Condition(String offer) {
            this.offer = offer;
        }

        boolean suits(ReactionTrigger when) {
            boolean byHit = when == ReactionTrigger.HIT
                    || when == ReactionTrigger.REMOVED
                    || when == ReactionTrigger.BLOCK_CLEARED;
            return byHit || (this != HITS && this != COLOR);
        }

        boolean isSet(Reaction reaction) {
            return !takenFrom(reaction).equals(reaction);
        }

        Reaction takenFrom(Reaction reaction) {
            Reaction.Builder next = reaction.toBuilder();
            return (switch (this) {
                        case HITS -> next.hits(Set.of());
                        case COLOR -> next.color(null);
                        case AT_MOST_HP -> next.atMostHp(null);
                        case UNLESS_DAMAGED -> next.unlessDamaged(null);
                        case UNDAMAGED -> next.undamaged(false);
                    })
                    .build();
        }

        Reaction addedTo(Reaction reaction, String kind) {
            Reaction.Builder next = reaction.toBuilder();
            return (switch (this) {
                        case HITS -> next.hits(Set.of(HitType.BLAST, HitType.BEAM));
                        case COLOR -> next.color(0);
                        case AT_MOST_HP -> next.atMostHp(1);
                        case UNLESS_DAMAGED -> next.unlessDamaged(kind);
                        case UNDAMAGED -> next.undamaged(true);
                    })
                    .build();
        }
    }

    void addTo(Sheet card) {
        card.row("When", "What sets it off")
                .choice(reaction.part("when", Reaction::when, CauseRows::withTrigger), this::triggers);
        card.when(() -> reaction.any(one -> one.when() == ReactionTrigger.TURN_END), part -> {
            part.row("Every", "It happens only on every so many turns")
                    .number(field("every"), 1, Limits.MAX_MOVES)
                    .unit("turns");
            part.row(
                            "All of its kind act as one",
                            "It happens once for all such pieces together, and not once for each")
                    .flag(field("together"));
        });
        for (Condition condition : Condition.values()) {
            Runnable remove = () -> reaction.edit("Remove condition", condition::takenFrom);
            String id = id(card, "remove-" + condition.ordinal());
            card.when(
                    () -> reaction.any(condition::isSet),
                    part -> row(part, condition).then(ListControls.removeButton(id, "condition", remove)));
        }
        Consumer<Condition> add = condition -> reaction.edit(
                "Add condition", old -> condition.addedTo(old, KindOptions.usual(card.scope(), piece.get())));
        card.when(
                () -> !offers().isEmpty(),
                part -> part.add(ListControls.addMenu(id(card, "condition"), "condition", this::offers, add)));
    }

    private Row row(Sheet sheet, Condition condition) {
        return switch (condition) {
            case HITS ->
                sheet.row("If hit by", "These hits set it off, whether or not they do damage")
                        .ticks(field("hits"), Terms.HITS);
            case COLOR -> {
                List<Option<Optional<Integer>>> colors =
                        Terms.colorsAfter(List.of(), sheet.scope().art());
                yield sheet.row("If matched in", "Only a match of this colour, on it or beside it, sets it off")
                        .choice(field("color"), () -> colors);
            }
            case AT_MOST_HP ->
                sheet.row("If it has", "It happens only if the piece had no more hp than this, before the hit")
                        .number(Slot.present(field("atMostHp"), 1), 1, Limits.MAX_HP)
                        .unit("hp or less");
            case UNLESS_DAMAGED -> {
                Slot<String> kind = Slot.present(field("unlessDamaged"), "");
                yield sheet.row("If no", "It happens only if no piece of this kind was damaged in this turn")
                        .choice(kind, KindOptions.of(sheet.scope(), piece, kind))
                        .unit("was hit");
            }
            case UNDAMAGED ->
                sheet.row(
                                "If it was not hit this turn",
                                "It happens only if the piece itself was not damaged in this turn")
                        .flag(field("undamaged"));
        };
    }

    private List<Option<Condition>> offers() {
        return Stream.of(Condition.values())
                .filter(condition -> condition.suits(reaction.get().when()) && !condition.isSet(reaction.get()))
                .map(condition -> new Option<>(condition, condition.offer))
                .toList();
    }

    private List<Option<ReactionTrigger>> triggers() {
        boolean block = piece.get() instanceof BlockInit;
        return TRIGGERS.stream()
                .filter(option -> option.value() == reaction.get().when()
                        || switch (option.value()) {
                            case HIT, REMOVED, TURN_END -> true;
                            case TIMER_ZERO, SWAPPED -> block;
                            case BLOCK_CLEARED -> !block;
                        })
                .toList();
    }

    /** A reaction keeps only the settings that its new trigger has a use for. */
    private static Reaction withTrigger(Reaction old, ReactionTrigger when) {
        Reaction next = old.toBuilder().when(when).every(1).together(false).build();
        for (Condition condition : Condition.values()) {
            next = condition.suits(when) ? next : condition.takenFrom(next);
        }
        return next;
    }

    private String id(Sheet card, String action) {
        return card.scope().idOf(reaction) + "-" + action;
    }

    private <V> Slot<V> field(String key) {
        return FieldRows.slot(reaction, ReactionFields.REACTION, key);
    }
}
