package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.LongText;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Row;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.editors.ActionEditor;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.inspector.drops.DropSection;
import dev.gemwright.editor.design.inspector.goals.GoalDetails;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The folded sections beneath the goals. */
final class LevelSections {
    private static final long STAR_STEP = 1_000;

    private LevelSections() {}

    static Sheet of(DesignModel model, Art art) {
        SettingSlots settings = new SettingSlots(model);
        Sheet sheet = new Sheet(Scope.of("level", art, model));
        DropSection.addTo(sheet, model);
        Slot<List<Long>> stars = settings.top("stars", Level::stars, Level.Builder::stars);

        sheet.section("stars", "Stars", () -> Panels.counted(stars.get().size(), "star"), body -> stars(body, stars));
        WinBonusSection.addTo(sheet, settings);
        Slot<List<Booster>> boosters = settings.top("boosters", Level::boosters, Level.Builder::boosters);
        Supplier<String> kinds = () -> Panels.counted(boosters.get().size(), "kind");
        sheet.section("boosters", "Boosters", kinds, body -> boosters(body, boosters));
        Slot<Long> seed = settings.option("seed");
        sheet.section("seed", "Deal", () -> "Seed " + seed.get(), body -> seed(body, seed));
        Slot<String> notes =
                settings.top("notes", Level::notes, Level.Builder::notes).named("Edit notes");
        Supplier<String> lines = () -> Panels.counted((int) notes.get().lines().count(), "line");
        sheet.section("notes", "Notes", lines, body -> notes(body, notes));
        sheet.section("goals", "Goal details", () -> "", body -> GoalDetails.addTo(body, model));
        PropertyTree.addSection(sheet, settings);
        model.watch(level -> sheet.refresh());
        return sheet;
    }

    private static void stars(Sheet sheet, Slot<List<Long>> stars) {
        ListControls<Long> list = new ListControls<>(sheet, stars, "star");
        list.items(
                0L,
                (part, score, index) -> part.row("Star " + (index + 1), "The score that earns this star")
                        .picture(sheet.scope().art().star(true))
                        .field(score, new WholeNumber("The score", 0, Limits.MAX_COUNT), "")
                        .then(list.remover(index)));
        sheet.remark(
                "caution",
                () -> stars.get()
                                .equals(stars.get().stream().sorted().distinct().toList())
                        ? ""
                        : "Each star should ask for more than the one before.");
        list.adder(old -> old.isEmpty()
                ? STAR_STEP
                : Math.min(Limits.MAX_COUNT, old.get(old.size() - 1) + Math.max(STAR_STEP, old.get(0))));
    }

    private static void boosters(Sheet sheet, Slot<List<Booster>> boosters) {
        ListControls<Booster> list = new ListControls<>(sheet, boosters, "booster");
        list.cards(Booster.of(new Action.Shuffle(), 1), (card, booster, index) -> {
            Row type = card.row("Booster", "What the booster does").bare();
            FieldRows.add(card, booster, ActionFields.BOOSTER, "");
            ActionEditor.addTo(
                    card,
                    type,
                    booster.part("action", Booster::action, (old, action) -> Booster.of(action, old.count())));
            type.then(list.remover(index));
        });
        Art art = sheet.scope().art();
        list.adder(() -> Option.mapped(ActionEditor.options(art), action -> Booster.of(action, 1)), Integer.MAX_VALUE);
    }

    private static void seed(Sheet sheet, Slot<Long> seed) {
        Runnable pick =
                () -> seed.edit("Set seed", old -> ThreadLocalRandom.current().nextLong(1, 1_000_000));
        Command roll = new Command("level-seed-roll", "Random seed", MaterialDesignD.DICE_MULTIPLE_OUTLINE, pick)
                .tooltip("Pick a seed at random");
        sheet.row("Seed", "The same seed always deals the same board")
                .field(seed, new WholeNumber("The seed", 0, Limits.MAX_SEED), "")
                .then(roll.button());
    }

    private static void notes(Sheet sheet, Slot<String> notes) {
        sheet.row("Notes", "For you and your team; an exported level leaves them out")
                .bare()
                .hold(LongText.of(sheet, notes));
    }
}
