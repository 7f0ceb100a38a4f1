package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.editors.ActionEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.SpecialKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The pairs of specials that do something of the level's own when they are swapped. */
final class ComboSection {
    private static final Action USUAL = new Action.Blast(null, 2);
    private static final Map<String, String> PAIRS = pairs();

    private ComboSection() {}

    static void addTo(Sheet sheet, SettingSlots settings) {
        Slot<Map<String, List<Action>>> combos = settings.rule("combos");
        Supplier<List<Option<String>>> unused = () ->
                Option.of(Lists.filtered(PAIRS.keySet(), pair -> !combos.get().containsKey(pair)), PAIRS::get);
        Consumer<String> add =
                pair -> combos.edit("Add combo", old -> Lists.with(old, pair, Optional.of(List.of(USUAL))));
        sheet.section("combos", "Combos", () -> Panels.changed(combos.get().size()), body -> {
            body.note(() -> combos.get().isEmpty(), "Add a pair of specials to replace what swapping them does.");
            body.each(() -> List.copyOf(combos.get().keySet()), (card, pair) -> combo(card, combos, pair));
            body.add(ListControls.addMenu(body.scope().idOf(combos) + "-add", "combo", unused, add));
        });
    }

    private static void combo(Sheet card, Slot<Map<String, List<Action>>> combos, String pair) {
        Slot<List<Action>> actions = Slot.entry(combos, pair, List.of());
        card.getStyleClass().add("item-card");
        Runnable remove = () -> combos.edit("Remove combo", old -> Lists.with(old, pair, Optional.empty()));
        card.row("Combo", "Swapping these two fires the actions below, in order")
                .bare()
                .hold(Nodes.label(PAIRS.getOrDefault(pair, pair), "name"))
                .then(ListControls.removeButton(card.scope().idOf(actions) + "-remove", "combo", remove));
        ListControls<Action> list = new ListControls<>(card, actions, "action");
        list.items(USUAL, (part, action, index) -> {
            Row row =
                    part.row("Action", "One of the things that the combo does").bare();
            ActionEditor.addTo(part, row, action);
            row.then(list.raiser(index)).then(list.remover(index));
        });
        list.adder(() -> ActionEditor.options(card.scope().art()), Integer.MAX_VALUE);
    }

    private static Map<String, String> pairs() {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (SpecialKind one : SpecialKind.values()) {
            for (SpecialKind other : SpecialKind.values()) {
                pairs.putIfAbsent(one.comboKey(other), Terms.special(one) + " + " + Terms.special(other));
            }
        }
        return pairs;
    }
}
