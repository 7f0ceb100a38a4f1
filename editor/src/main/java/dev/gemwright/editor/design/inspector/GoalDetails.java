package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.model.GoalChoice;
import dev.gemwright.editor.tools.Goals;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** What each goal counts, to the letter, and the id by which the game knows it. */
final class GoalDetails {
    private GoalDetails() {}

    static void addTo(Sheet sheet, DesignModel model) {
        Supplier<List<GoalDef>> goals = () -> model.level().config().goals();
        sheet.remark("note", () -> goals.get().isEmpty() ? "Add a goal first." : "");
        sheet.repeat(() -> goals.get().size(), (card, index) -> {
            Slot<GoalDef> goal = Slot.of(model)
                    .under("config")
                    .under("goals")
                    .within(
                            index.toString(),
                            level -> level.config().goals().stream().skip(index).findFirst(),
                            (level, now) -> Goals.replace(level, index, now),
                            GoalDef.score(0));
            card.getStyleClass().add("item-card");
            card.row("Counts", "What the player must clear or collect")
                    .choice(
                            goal.afresh().part("type", Goals::subject, GoalDetails::about),
                            subjects(card, model, goal));
            card.when(
                    () -> isNamed(goal.get()),
                    part -> part.row("Kind or tag", "The game's own name for the piece")
                            .text(goal.part(
                                    "label", GoalDef::label, (old, label) -> about(old, named(old.type(), label)))));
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
        card.row("Goal id", "The name by which the game's code knows this goal; leave it blank for the usual one")
                .field(
                        id,
                        unique,
                        () -> GoalDef.idsOf(model.level().config().goals()).stream()
                                .skip(index)
                                .findFirst()
                                .orElse(""));
    }

    private static Supplier<List<Option<GoalDef>>> subjects(Sheet card, DesignModel model, Slot<GoalDef> goal) {
        Art art = card.scope().art();
        return () -> {
            Map<GoalDef, String> names = new LinkedHashMap<>();
            GoalChoice.all(model.catalogue()).forEach(choice -> names.put(choice.goal(), choice.name()));
            names.putIfAbsent(Goals.subject(goal.get()), goal.get().label());
            return names.entrySet().stream()
                    .map(entry -> new Option<>(entry.getKey(), entry.getValue(), art.goal(entry.getKey())))
                    .toList();
        };
    }

    private static GoalDef about(GoalDef goal, GoalDef subject) {
        return subject.withId(goal.id()).withCount(Math.max(1, goal.count()));
    }

    private static boolean isNamed(GoalDef goal) {
        return Set.of(GoalType.CLEAR_TAGGED, GoalType.CLEAR_LAYER, GoalType.CLEAR_OVERLAY)
                .contains(goal.type());
    }

    private static GoalDef named(GoalType type, String label) {
        return switch (type) {
            case CLEAR_LAYER -> GoalDef.clearLayer(label, 0);
            case CLEAR_OVERLAY -> GoalDef.clearOverlay(label, 0);
            default -> GoalDef.clearTagged(label, 0);
        };
    }
}
