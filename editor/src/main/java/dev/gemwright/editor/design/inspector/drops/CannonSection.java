package dev.gemwright.editor.design.inspector.drops;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Switches;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.DropEdits;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.DropFields;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.PlacedCell;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Control;
import javafx.scene.control.TitledPane;

/** What the selected cannons drop. A cell that is given a drop or a queue becomes a cannon. */
public record CannonSection(DesignModel model, Slot<Optional<Cannon>> optional, Slot<Cannon> cannon) {
    private static final Cannon BARE = Cannon.builder().build();

    /** Adds the section, which unfolds when a spawner or a cannon is selected. */
    public static void addTo(Sheet sheet, DesignModel model, Slot<PlacedCell> cells) {
        Slot<Optional<Cannon>> optional = FieldRows.slot(cells, CellFields.PLACED, "cannon");
        Slot<Cannon> cannon = optional.part("", old -> old.orElse(BARE), (old, now) -> Optional.of(now));
        CannonSection section = new CannonSection(model, optional, cannon);
        TitledPane pane = sheet.section("cannon", "Cannon", section::summary, section::addControls);
        sheet.follow(() -> cells.any(cell -> cell.spawner() || cell.cannon() != null), spawns -> {
            if (spawns) {
                pane.setExpanded(true);
            }
        });
    }

    private void addControls(Sheet sheet) {
        sheet.row("Is a cannon", "A spawner that drops pieces of its own").presence(optional, () -> BARE);
        sheet.note(() -> optional.isMixed(), "These cells differ. A change is made to each of them.");
        sheet.repeat(() -> rules().size(), this::addRule);
        DropCard.addAdder(sheet, model, model::selection);
        FieldRows.add(sheet, cannon, DropFields.CANNON, "");
        new BlockListEditor(model, FieldRows.slot(cannon, DropFields.CANNON, "queue"), 0)
                .addTo(
                        sheet,
                        "Queue",
                        "The pieces that it gives first, from left to right. Click a piece to change it");
    }

    private void addRule(Sheet card, int index) {
        DropCard drop = new DropCard(model, index);
        Slot<Boolean> used = cannon.under("drops")
                .part(
                        Integer.toString(index),
                        old -> old.drops().contains(drop.rule().name()),
                        (old, on) -> DropEdits.using(old, drop.rule().name(), on));
        Control toggle = Switches.flag(card, "Cannon's drop", used);
        Tooltips.add(toggle, "Whether this cannon uses the rule");
        drop.addSentence(card).then(toggle);
        card.note(
                () -> optional.get()
                        .filter(one -> !used.get() && drop.rule().isUsedBy(one))
                        .isPresent(),
                "It drops this anyway, as every spawner does.");
        card.when(() -> used.all().contains(true), drop::addControls);
    }

    private List<DropRule> rules() {
        return model.level().config().drops();
    }

    private String summary() {
        if (optional.isMixed()) {
            return "Mixed";
        }
        List<DropRule> used = Lists.filtered(rules(), rule -> rule.isUsedBy(cannon.get()));
        return optional.get().isEmpty()
                ? "None"
                : used.isEmpty() ? "No drops" : DropSection.summary(used, model.catalogue());
    }
}
