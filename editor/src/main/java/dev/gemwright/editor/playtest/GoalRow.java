package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import javafx.animation.ScaleTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** One goal in the HUD: its picture, which jumps as the goal advances, and what is left of it. */
final class GoalRow extends HBox {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    private final Label count = Nodes.whole(Nodes.label("", "count"));

    private final ScaleTransition jump;
    private long shown;

    GoalRow(Art art, GoalDef goal, int index) {
        PieceIcon icon = new PieceIcon(art.goal(goal), 38);
        jump = new ScaleTransition(Duration.millis(220), icon);
        jump.setFromX(1.3);
        jump.setFromY(1.3);
        jump.setToX(1);
        jump.setToY(1);
        count.setId("play-goal-" + index);
        Label name = Nodes.label("", "goal-name");
        name.textProperty().bind(art.loadedSkinProperty().map(worn -> Captions.of(goal, worn)));
        VBox text = new VBox(count, name);
        text.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("goal");
        getChildren().addAll(icon, text);
    }

    void show(GoalState goal) {
        if (goal.remaining() < shown) {
            jump.playFromStart();
        }
        shown = goal.remaining();
        count.setText(goal.done() ? "Done" : Wording.number(shown));

        pseudoClassStateChanged(DONE, goal.done());
    }
}
