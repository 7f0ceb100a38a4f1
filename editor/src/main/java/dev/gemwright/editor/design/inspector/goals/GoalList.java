package dev.gemwright.editor.design.inspector.goals;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The level's goals, and the button that adds one. */
public final class GoalList extends VBox {
    private static final double PICKER_GAP = 22;
    private static final double PICKER_RISE = 120;

    private final DesignModel model;
    private final Art art;
    private final List<GoalCard> cards = new ArrayList<>();
    private final VBox list = Nodes.styled(new VBox(), "goal-list");
    private final Button add = Nodes.named("goal-add", new Button("Add goal", new FontIcon(MaterialDesignP.PLUS)));
    private final Label none = Nodes.label("No goals yet, so the level cannot be won.", "no-goals");
    private final Popup popup = new Popup();

    public GoalList(DesignModel model, Art art) {
        this.model = model;
        this.art = art;
        getStyleClass().add("goal-list");
        Tooltips.add(add, "Choose something that the player must clear or collect");
        add.setOnAction(event -> choose());
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        Label heading = Panels.heading("Goals");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        HBox header = Nodes.styled(new HBox(heading, add), "goal-header");
        getChildren().addAll(header, list);
        model.watch(this::show);
        art.loadedSkinProperty().addListener((property, before, now) -> show(model.level()));
    }

    public ObservableValue<Boolean> canAdd() {
        return add.disableProperty().not();
    }

    /** Opens the picker. */
    public void choose() {
        popup.getContent().setAll(new GoalPicker(model, art, choice -> {
            closePicker();
            model.edit("Add goal", level -> Goals.add(level, choice.goal()));
            cards.get(cards.size() - 1).focusCount();
        }));
        // Over the board and beside the button, so that the goals stay in sight.
        Point2D corner = localToScreen(-PICKER_GAP, -PICKER_RISE);
        popup.show(add, corner.getX(), corner.getY());
    }

    public void closePicker() {
        popup.hide();
    }

    // Cards are kept and refilled, so that the one being typed in keeps the focus.
    private void show(Level level) {
        int goals = level.config().goals().size();
        if (goals != cards.size() || list.getChildren().isEmpty()) {
            while (cards.size() > goals) {
                list.getChildren().remove(cards.remove(cards.size() - 1));
            }
            list.getChildren().remove(none);
            while (cards.size() < goals) {
                GoalCard card = new GoalCard(model, art, cards.size());
                cards.add(card);
                list.getChildren().add(card);
            }
            if (goals == 0) {
                list.getChildren().add(none);
            }
        }
        cards.forEach(GoalCard::refresh);
        add.setDisable(goals >= Limits.MAX_GOALS);
    }
}
