package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The second half of a reaction's card: what it does, and where. */
record EffectRows(Slot<PieceDef> piece, Slot<Reaction> reaction) {
    private static final Action USUAL_ACTION = new Action.Blast(null, 1);

    private static final List<Option<ReactionEffect>> EFFECTS =
            Option.all(ReactionEffect.class, effect -> switch (effect) {
                case ACTION -> "fires an action";
                case PLACE -> "puts down a piece";
                case PLACE_WANTED -> "puts down what a goal needs";
                case DAMAGE -> "hits";
                case RECOLOR -> "changes the colour";
                case COUNT -> "gives something to collect";
                case ADD_MOVES -> "adds moves";
                case ADD_SECONDS -> "adds seconds";
                case RESTART -> "restarts its timer";
                case LOSE -> "loses the level";
            });

    private static final List<Option<ReactionArea>> AREAS = Option.all(ReactionArea.class, where -> switch (where) {
        case SELF -> "its own cell";
        case BESIDE -> "beside it";
        case RADIUS -> "under and around it";
        case ANYWHERE -> "anywhere, at random";
        case NEAREST -> "the nearest cells";
        case KIND -> "pieces of a kind";
        case GOAL -> "cells that a goal needs";
        case CLEARED_WITH -> "cells cleared with it";
    });

    void addTo(Sheet card) {
        card.row("Then it", "What it does")
                .choice(reaction.part("do", Reaction::effect, EffectRows::withEffect), this::effects);
        Slot<Action> action = Slot.present(field("action"), USUAL_ACTION);
        card.when(
                any(one -> one.effect() == ReactionEffect.ACTION),
                part -> ActionEditor.addTo(part, part.row("Action", "What it fires at each cell"), action));
        card.when(any(Reaction::places), part -> new PlacedPieces(piece, reaction).addTo(part));
        card.when(
                any(one -> one.effect() == ReactionEffect.COUNT),
                part -> part.row("Gives", "What it is called. A goal can collect it")
                        .field(field("kind"), Syntax.TEXT.requiring(text -> !text.isBlank(), "It needs a name."), ""));
        card.when(
                any(one -> hasAmount(one.effect())),
                part -> part.row("How many", "How many it gives, or the moves or seconds that it adds")
                        .number(field("amount"), 1, Limits.MAX_SECONDS));
        card.when(any(Reaction::hasArea), this::area);
    }

    private void area(Sheet sheet) {
        Supplier<String> usual = () -> KindOptions.usual(sheet.scope(), piece.get());
        Slot<ReactionArea> where =
                reaction.part("where", Reaction::where, (old, now) -> withArea(old, now, usual.get()));
        sheet.row("Where", "The cells that it works on").choice(where, () -> AREAS);
        sheet.when(
                any(one -> one.where() == ReactionArea.RADIUS),
                part -> part.row("Within", "How far it reaches beyond the piece; 0 is only the cells that it covers")
                        .number(field("radius"), 0, Limits.MAX_RADIUS)
                        .unit("cells of it"));
        Slot<String> kind = field("of");
        sheet.when(
                any(one -> one.where() == ReactionArea.KIND),
                part -> part.row("Kind", "The pieces that it works on")
                        .choice(kind, KindOptions.of(part.scope(), piece, kind)));
        WholeNumber cells = new WholeNumber("The number of cells", 1, Limits.MAX_PER_REACTION);
        sheet.when(
                any(one -> one.where() != ReactionArea.SELF),
                part -> part.row("How many", "How many of these cells it picks, at random")
                        .numberOrBlank(
                                field("count"),
                                cells.orBlank(1),
                                () -> reaction.get().picks() == null ? "All" : "1")
                        .unit("cells"));
    }

    private List<Option<ReactionEffect>> effects() {
        Predicate<Option<ReactionEffect>> offered = option -> option.value() != ReactionEffect.RESTART
                || piece.get() instanceof BlockInit
                || reaction.get().effect() == ReactionEffect.RESTART;
        return EFFECTS.stream().filter(offered).toList();
    }

    /** A reaction keeps the settings that its new effect has a use for, and is given those that the effect needs. */
    private static Reaction withEffect(Reaction old, ReactionEffect effect) {
        Reaction next = old.toBuilder()
                .effect(effect)
                .action(effect == ReactionEffect.ACTION ? USUAL_ACTION : null)
                .kind(effect == ReactionEffect.COUNT ? "coin" : "")
                .amount(hasAmount(effect) ? old.amount() : 1)
                .build();
        next = next.places() ? next : next.toBuilder().pieces(List.of()).build();
        return next.hasArea() && old.hasArea() ? next : withArea(next, ReactionArea.SELF, "");
    }

    private static Reaction withArea(Reaction old, ReactionArea where, String kind) {
        Integer count = where == ReactionArea.SELF ? null : old.count();
        return old.toBuilder()
                .where(where)
                .radius(1)
                .of(where == ReactionArea.KIND ? kind : "")
                // With no number it would work on the whole board.
                .count(count == null && where == ReactionArea.ANYWHERE ? Integer.valueOf(1) : count)
                .build();
    }

    private static boolean hasAmount(ReactionEffect effect) {
        return effect == ReactionEffect.COUNT
                || effect == ReactionEffect.ADD_MOVES
                || effect == ReactionEffect.ADD_SECONDS;
    }

    private BooleanSupplier any(Predicate<Reaction> test) {
        return () -> reaction.any(test);
    }

    private <V> Slot<V> field(String key) {
        return FieldRows.slot(reaction, ReactionFields.REACTION, key);
    }
}
