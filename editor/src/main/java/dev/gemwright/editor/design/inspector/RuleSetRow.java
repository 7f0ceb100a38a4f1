package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.BoardConfig;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;

/** The choice of a rule set, with what the level's set does or how the level differs from the nearest. */
final class RuleSetRow {
    private static final Option<Optional<RuleSet>> NONE = new Option<>(Optional.empty(), "Its own rules");

    /** The fields that have no row of their own, by the sections that hold them. */
    private static final Map<String, String> SECTIONS = Map.of(
            "refill", "New blocks fall in",
            "chain", "Chains",
            "merge", "Merging",
            "specialSpawns", "Specials",
            "collapseSpecials", "Specials",
            "scoring", "Scoring",
            "winBonus", "Win bonus",
            "combos", "Combos");

    private RuleSetRow() {}

    static void addTo(Sheet sheet, DesignModel model, RuleSetActions actions) {
        Slot<Optional<RuleSet>> chosen = Slot.of(model)
                .part(
                        "set",
                        level -> actions.sets().matching(level.config()),
                        (level, set) -> set.map(one -> LevelSettings.ruleSet(level, one))
                                .orElse(level));
        Supplier<List<Option<Optional<RuleSet>>>> options = () -> {
            List<Option<Optional<RuleSet>>> sets =
                    Option.mapped(Option.of(actions.sets().all(), RuleSet::name), Optional::of);
            return chosen.get().isEmpty() ? Lists.added(sets, NONE) : sets;
        };
        Row row = sheet.row("Rule set", "One choice for the play style, specials, combos, scoring and win bonus")
                .words(() -> "Rule set")
                .choice(chosen, options);
        if (actions.canSave()) {
            row.then(menu(model, actions));
        }
        Supplier<String> own = () -> differences(actions.sets(), model.level().config());
        sheet.remark("note", () -> chosen.get().map(RuleSet::about).orElseGet(own))
                .setId("rules-set-about");
        sheet.add(new Separator());
        actions.setsProperty().addListener((property, before, now) -> sheet.refresh());
    }

    private static String differences(RuleSets sets, BoardConfig config) {
        RuleSet nearest = sets.nearest(config);
        return nearest.differences(config).stream()
                .map(field -> field.row() == null
                        ? Objects.requireNonNull(SECTIONS.get(field.key()))
                        : field.row().caption())
                .distinct()
                .collect(Collectors.joining(", ", "Differs from " + nearest.name() + " in: ", "."));
    }

    private static MenuButton menu(DesignModel model, RuleSetActions actions) {
        MenuButton menu = Panels.dots(
                "rules-set-menu",
                "The project's rule sets",
                "Save these rules as a set of the project's own, or update or remove one");
        menu.setOnShowing(event -> {
            model.commit();
            Runnable save = () -> actions.saveNew(menu.getScene().getWindow());
            menu.getItems().setAll(Nodes.item("rules-set-save", "Save as a New Rule Set…", save));
            List<RuleSet> own = actions.sets().own();
            for (int i = 0; i < own.size(); i++) {
                RuleSet set = own.get(i);
                MenuItem update = Nodes.item(
                        "rules-set-update-" + i,
                        "Update “" + set.name() + "” from This Level",
                        () -> actions.update(set));
                update.setDisable(set.equalsRulesOf(model.level().config()));
                MenuItem remove =
                        Nodes.item("rules-set-remove-" + i, "Remove “" + set.name() + "”", () -> actions.remove(set));
                menu.getItems().addAll(new SeparatorMenuItem(), update, remove);
            }
        });
        return menu;
    }
}
