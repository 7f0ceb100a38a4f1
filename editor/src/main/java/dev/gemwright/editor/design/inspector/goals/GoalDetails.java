package dev.gemwright.editor.design.inspector.goals;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.fields.GoalFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What each goal counts, to the letter, and the id by which the game knows it. */
public final class GoalDetails {
    private static final List<Option<SpecialFamily>> FAMILIES = Option.all(SpecialFamily.class, Captions::of);

    private GoalDetails() {}

    public static void addTo(Sheet sheet, DesignModel model) {
        Supplier<List<GoalDef>> goals = () -> model.level().config().goals();
        sheet.note(() -> goals.get().isEmpty(), "Add a goal first.");
        // Worked out once for all the goals, and only when the level changes.
        List<GoalDef> offered = new ArrayList<>();
        sheet.follow(model::level, level -> {
            offered.clear();
            GoalChoice.forLevel(level, model.catalogue()).forEach(choice -> offered.add(choice.goal()));
        });
        Slot<Level> list = Slot.of(model).under("config").under("goals");
        sheet.repeat(() -> goals.get().size(), (card, index) -> {
            Slot<GoalDef> goal = list.within(
                    index.toString(),
                    level -> level.config().goals().stream().skip(index).findFirst(),
                    (level, now) -> Goals.replace(level, index, now),
                    GoalDef.score(0));
            card.getStyleClass().add("item-card");
            card.row("Counts", "What the player must clear or collect")
                    .choice(goal.afresh().part("type", Goals::subject, Goals::about), subjects(card, offered, goal));
            card.each(
                    () -> List.of(goal.get().type()),
                    (part, type) -> subject(part, goal.where(it -> it.type() == type, goal.get())));
            id(card, model, index, goal);
        });
    }

    private static void id(Sheet card, DesignModel model, int index, Slot<GoalDef> goal) {
        Slot<String> id = goal.part(
                "id",
                old -> Objects.requireNonNullElse(old.id(), ""),
                (old, text) -> old.withId(text.isEmpty() ? null : text));
        Syntax<String> unique = Syntax.TEXT.requiring(
                text -> text.isEmpty() || Goals.isFreeId(model.committed(), index, text), "Another goal has this id.");
        Supplier<Stream<String>> ids =
                () -> GoalDef.idsOf(model.level().config().goals()).stream();
        card.row("Goal id", "The name by which the game's code knows this goal; leave it blank for the usual one")
                .field(id, unique, () -> ids.get().skip(index).findFirst().orElse(""));
    }

    private static Supplier<List<Option<GoalDef>>> subjects(Sheet card, List<GoalDef> offered, Slot<GoalDef> goal) {
        Art art = card.scope().art();
        return () -> Stream.concat(offered.stream(), Stream.of(Goals.subject(goal.get())))
                .distinct()
                .map(subject -> new Option<>(subject, Captions.of(subject, art.loadedSkin()), art.goal(subject)))
                .toList();
    }

    /** Adds the controls for what a goal of one type counts, which reach kinds and specials that the list lacks. */
    private static void subject(Sheet sheet, Slot<GoalDef> goal) {
        ObjectType<GoalDef> type = GoalFields.GOAL.variantOf(goal.get()).type();
        for (Field<GoalDef, ?> field : type.fields()) {
            switch (field.key()) {
                case "tag", "kind" ->
                    sheet.row("Kind or tag", "The game's own name for the piece")
                            .text(FieldRows.slot(goal, type, field.key()));
                case "special" ->
                    sheet.row("Special", "A line is a row or a column special")
                            .choice(FieldRows.slot(goal, type, "special"), () -> FAMILIES);
                case "pair" -> {
                    Slot<List<SpecialFamily>> pair = FieldRows.slot(goal, type, "pair");
                    sheet.row("Special", "One special of the combo")
                            .choice(Slot.item(pair, 0, SpecialFamily.LINE), () -> FAMILIES);
                    sheet.row("Combined with", "The other special of the combo")
                            .choice(Slot.item(pair, 1, SpecialFamily.LINE), () -> FAMILIES);
                }
                default -> {}
            }
        }
    }
}
