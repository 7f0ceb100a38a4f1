package dev.gemwright.editor.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** The progress of slow work, with a button to cancel it, for a stack over the window. Quick work never shows it. */
public final class ProgressCard extends HBox {
    private final ProgressBar bar = new ProgressBar(0);
    private final PauseTransition showDelay = new PauseTransition(Duration.millis(400));

    public ProgressCard(String id, String text, Runnable cancel) {
        bar.setAccessibleText(text);
        getChildren().addAll(new Label(text), Nodes.growing(bar), Nodes.button(id + "-cancel", "Cancel", cancel));
        setId(id + "-progress");
        getStyleClass().add("progress-card");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(false);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        StackPane.setMargin(this, new Insets(16));
        showDelay.setOnFinished(event -> setVisible(true));
    }

    public void start() {
        bar.setProgress(0);
        showDelay.playFromStart();
    }

    /** Takes a share from 0 to 1. */
    public void show(double share) {
        bar.setProgress(share);
    }

    public void stop() {
        showDelay.stop();
        setVisible(false);
    }
}
