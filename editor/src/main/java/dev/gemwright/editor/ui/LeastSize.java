package dev.gemwright.editor.ui;

import javafx.animation.PauseTransition;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** How small the user may make a window. */
public final class LeastSize {
    private static final Duration MAPPING = Duration.seconds(1);

    private LeastSize() {}

    /** Lets the user resize a dialog, down to this size. */
    public static void set(Dialog<?> dialog, double width, double height) {
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        Stage stage = (Stage) pane.getScene().getWindow();
        // A dialog's window starts at its least height, and may stay there.
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                shown -> stage.setHeight(
                        stage.getHeight() - pane.getScene().getHeight() + pane.prefHeight(pane.getWidth())));
        set(stage, width, height);
    }

    /** For a stage that has yet to be shown. Openbox maps a window at its least size whatever it asked for, so until it is up, that is its full size. */
    public static void set(Stage stage, double width, double height) {
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, shown -> {
            stage.setMinWidth(stage.getWidth());
            stage.setMinHeight(stage.getHeight());
            PauseTransition mapping = new PauseTransition(MAPPING);
            mapping.setOnFinished(mapped -> {
                stage.setMinWidth(Math.min(width, stage.getWidth()));
                stage.setMinHeight(Math.min(height, stage.getHeight()));
            });
            mapping.play();
        });
    }
}
