package dev.gemwright.editor.design.inspector.goals;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The goal at one place in the list: its picture, its count, and how that compares with the board. */
final class GoalCard extends VBox {
    private final DesignModel model;
    private final Art art;
    private final int index;
    private final PieceIcon icon = new PieceIcon(Drawing.EMPTY, 34);
    private final Label name = Nodes.label("", "name");
    private final Label note = Nodes.label("", "note");
    private final CheckBox takeAll = new CheckBox();
    private final ValueField<Long> count;
    private List<Object> shown = List.of();

    GoalCard(DesignModel model, Art art, int index) {
        this.model = model;
        this.art = art;
        this.index = index;
        getStyleClass().add("goal-card");
        Slot<Long> slot =
                Slot.of(model, "Set goal count", this::countIn, (level, n) -> Goals.setCount(level, index, n));
        count = new ValueField<>("goal-count-" + index, slot, new WholeNumber("The count", 1, Limits.MAX_COUNT));
        name.setLabelFor(count);
        Nodes.wrapped(name);
        takeAll.setId("goal-all-" + index);
        Tooltips.add(takeAll, "Ask for all that the board holds, and keep counting as you paint");
        takeAll.setOnAction(event -> model.edit(
                takeAll.isSelected() ? "Count all for goal" : "Fix goal count",
                level -> Goals.countAll(level, index, takeAll.isSelected())));
        takeAll.managedProperty().bind(takeAll.visibleProperty());
        Nodes.shownWhen(takeAll.visibleProperty().not(), note);
        Runnable drop = () -> model.edit("Remove goal", level -> Goals.remove(level, index));
        ButtonBase remove = new Command("goal-remove-" + index, "Remove goal", MaterialDesignC.CLOSE, drop)
                .tooltip("Remove this goal")
                .button();
        remove.setFocusTraversable(true);
        VBox words = Nodes.styled(new VBox(name, note, takeAll), "words");
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox line = Nodes.styled(new HBox(icon, words, count, remove), "line");
        getChildren().addAll(line, count.reasonLabel());
    }

    void refresh() {
        GoalDef goal = goal();
        OptionalLong held = Goals.held(model.level(), goal);
        long placed = held.orElse(0);
        boolean all = GoalCounts.following(model.level()).get(index);
        boolean spawned = GoalCounts.isSpawned(model.level(), goal);
        Drawing picture = art.goal(goal);
        List<Object> state = List.of(goal, held, all, spawned, picture, art.loadedSkin());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        icon.setDrawing(picture);
        name.setText(Captions.of(goal, art.loadedSkin()));
        note.setText(verb(goal.type()));
        boolean tooFew = held.isPresent() && (all ? placed == 0 : placed < goal.count() && !spawned);
        pseudoClassStateChanged(Styles.STATE_WARNING, tooFew);
        takeAll.setText(!all ? "All (" + placed + ")" : placed == 0 ? "None yet" : "All of them");
        takeAll.setSelected(all);
        takeAll.setVisible(held.isPresent());
        Nodes.setShown(count, goal.type() != GoalType.CLEAR_ALL);
        count.refresh();
    }

    void focusCount() {
        count.requestFocus();
    }

    private GoalDef goal() {
        return model.level().config().goals().get(index);
    }

    // A card that is being removed still loses the focus, and then asks once more.
    private long countIn(Level level) {
        List<GoalDef> goals = level.config().goals();
        return index < goals.size() ? goals.get(index).count() : 0;
    }

    private static String verb(GoalType type) {
        return switch (type) {
            case SCORE -> "To score";
            case FIRE_SPECIALS, FIRE_SPECIAL -> "To fire";
            case FIRE_COMBO -> "To combine";
            case COLLECT -> "To collect";
            case COVER_CELLS -> "Cells to cover";
            case CLEAR_ALL -> "However many come";
            default -> "To clear";
        };
    }
}
