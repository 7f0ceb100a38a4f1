package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Switches;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Scoring;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** How the level plays: its rule set, and its preset with that preset's options, above the folded sections. */
final class RulesPanel {
    private static final int USUAL_TIERS = 5;

    private RulesPanel() {}

    static void addTo(Sheet sheet, DesignModel model, RuleSetActions ruleSets) {
        SettingSlots settings = new SettingSlots(model);
        RuleSetRow.addTo(sheet, model, ruleSets);
        settings.addRows(sheet, "preset");
        sheet.when(() -> settings.is(Preset.MATCH3), part -> match3(part, settings));
        sheet.when(() -> settings.is(Preset.COLLAPSE), part -> settings.addRows(part, "collapse"));
        sheet.when(() -> settings.is(Preset.CHAIN), part -> chain(part, settings.option("chain")));
        settings.addRows(sheet, "play");
        Supplier<String> refills = () -> settings.config().refill() == Refill.TOP ? "Refills" : "No refill";
        sheet.section("refill", "Falling and refill", refills, body -> refill(body, settings));
        SpawnSections.addTo(sheet, settings);
        SpecialSections.addTo(sheet, settings);
        Slot<Optional<MergeRules>> merge = settings.option("merge");
        Supplier<String> tiers =
                () -> merge.get().map(rules -> "Up to tier " + rules.maxTier()).orElse("Off");
        sheet.section("merge", "Merging", tiers, body -> merge(body, merge));
        Slot<Scoring> scoring = settings.rule("scoring");
        Supplier<String> changed = () -> scoring.get().equals(Scoring.DEFAULT) ? "Usual" : "Changed";
        sheet.section("scoring", "Scoring", changed, body -> scoring(body, settings, scoring));
    }

    private static void match3(Sheet sheet, SettingSlots settings) {
        Slot<Set<Control>> controls = settings.rule("controls");
        List<Option<Control>> moves = Option.all(Control.class, control -> switch (control) {
            case SWAP -> "Swap";
            case ROTATE -> "Rotate";
            case SHIFT -> "Slide";
        });
        Consumer<Control> toggle = move -> controls.edit("Set moves allowed", old -> toggled(old, move));
        sheet.row("Player can", "Swap two blocks, rotate four, or slide a row or column. At least one stays on")
                .hold(Switches.buttons(
                        sheet, controls, moves, move -> controls.get().contains(move), toggle));
        settings.addRows(sheet, "match3");
    }

    private static Set<Control> toggled(Set<Control> old, Control move) {
        Set<Control> moves = new HashSet<>(old);
        if (!moves.remove(move)) {
            moves.add(move);
        }
        return moves.isEmpty() ? old : moves;
    }

    private static void chain(Sheet sheet, Slot<ChainRules> chain) {
        FieldRows.add(sheet, chain, ConfigFields.CHAIN, "");
        sheet.row("Diagonal steps", "A chain may also pass from corner to corner")
                .flag(chain.part("adjacency", old -> old.adjacency() == 8, (old, on) -> old.withAdjacency(on ? 8 : 4)));
    }

    private static void refill(Sheet sheet, SettingSlots settings) {
        sheet.row("New blocks fall in", "From the spawners and cannons")
                .flag(settings.<Refill>option("refill")
                        .part("", refill -> refill == Refill.TOP, (old, on) -> on ? Refill.TOP : Refill.NONE));
        settings.addRows(sheet, "spawners");
        settings.addRows(sheet, "refill");
    }

    private static void merge(Sheet sheet, Slot<Optional<MergeRules>> optional) {
        MergeRules usual = MergeRules.of(USUAL_TIERS);
        sheet.row("Matches merge", "A match raises the tier of its blocks instead of making specials")
                .presence(optional, () -> usual);
        Slot<MergeRules> merge = Slot.present(optional, usual);
        sheet.when(() -> optional.get().isPresent(), part -> FieldRows.add(part, merge, ConfigFields.MERGE, ""));
    }

    private static void scoring(Sheet sheet, SettingSlots settings, Slot<Scoring> scoring) {
        FieldRows.add(sheet, scoring, RulesFields.SCORING, "");
        sheet.when(
                () -> !settings.is(Preset.MATCH3), part -> FieldRows.add(part, scoring, RulesFields.SCORING, "groups"));
        Slot<Scoring> bonuses = scoring.under("shapes");
        sheet.each(() -> SpecialSections.shapes(settings), (part, shape) -> {
            Slot<Integer> bonus = bonuses.part(
                    shape.keyword(),
                    old -> old.shapes().getOrDefault(shape, 0),
                    (old, now) -> old.withShape(shape, now));
            part.row(Terms.shape(shape), "The bonus for a match of this shape").number(bonus, 0, Limits.MAX_POINTS);
        });
    }
}
