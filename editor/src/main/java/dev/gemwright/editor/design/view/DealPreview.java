package dev.gemwright.editor.design.view;

import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Deals the level again after every edit, from a seed of the designer's choosing. */
final class DealPreview {
    private final DesignModel model;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final BackgroundQuery<BoardSnapshot> dealer = new BackgroundQuery<>("deal-preview");
    private final BooleanProperty otherSeed = new SimpleBooleanProperty();
    private final Command toggle = Command.toggle("show-deal", "Preview the Deal", MaterialDesignC.CARDS_OUTLINE, on)
            .tooltip("Show the board as a game would start")
            .shortcut("F4");
    private final Command next = new Command(
                    "next-deal", "Preview the Next Seed", MaterialDesignD.DICE_5_OUTLINE, this::next)
            .tooltip("Show the deal of the next seed")
            .shortcut("Shift+F4");
    private final ValueField<Long> field;

    /** Null while the preview follows the level's own seed. */
    private @Nullable Long chosen;

    DealPreview(DesignModel model) {
        this.model = model;
        Slot<Long> slot = Slot.of(this::seed, this::choose);
        field = new ValueField<>("deal-seed", slot, new WholeNumber("The seed", 0, Limits.MAX_SEED));
        field.setTooltip(new Tooltip("Each seed deals another board; trying one does not change the level"));
        on.addListener((property, before, now) -> deal());
        model.documentProperty().addListener((property, before, now) -> {
            chosen = null;
            dealer.forget();
            deal();
        });
        model.levelProperty().addListener((property, before, now) -> deal());
    }

    ObservableValue<Optional<BoardSnapshot>> dealt() {
        return dealer.answer();
    }

    ObservableValue<String> problem() {
        return dealer.refusal().map(reason -> reason.isEmpty() ? "" : "This level cannot be dealt: " + reason + ".");
    }

    List<Command> commands() {
        return List.of(toggle, next);
    }

    Node chip() {
        return toggle.chip("Deal");
    }

    Node strip() {
        Label caption = Nodes.label("Dealt from seed", "field-caption");
        caption.setLabelFor(field);
        Command keep = new Command("keep-seed", "Keep Seed", MaterialDesignC.CHECK, this::keep)
                .tooltip("Make this the level's own seed")
                .enabledWhen(otherSeed);
        HBox row = new HBox(caption, field, next.chip("Next"), keep.chip("Use for this level"));
        row.getStyleClass().add("deal-row");
        VBox strip = Nodes.styled(new VBox(row, field.reasonLabel()), "board-strip");
        return Nodes.shownWhen(on, strip);
    }

    private long seed() {
        return chosen != null ? chosen : model.level().config().seed();
    }

    private void next() {
        if (on.get()) {
            choose(seed() == Limits.MAX_SEED ? 0 : seed() + 1);
        }
        on.set(true);
    }

    private void keep() {
        long seed = seed();
        model.edit("Set seed", level -> LevelSettings.configure(level, config -> config.seed(seed)));
    }

    private void deal() {
        if (on.get()) {
            Level level = model.level();
            long seed = seed();
            otherSeed.set(seed != level.config().seed());
            field.refresh();
            dealer.ask(() -> level.createBoard(seed).snapshot());
        } else {
            dealer.forget();
        }
    }

    private void choose(long seed) {
        chosen = seed;
        deal();
    }
}
