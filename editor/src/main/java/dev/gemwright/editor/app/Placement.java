package dev.gemwright.editor.app;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Where the window opens, and how big. */
final class Placement {
    private static final double WIDTH = 1440;
    private static final double HEIGHT = 900;
    private static final double MIN_WIDTH = 1024;
    private static final double MIN_HEIGHT = 640;

    private Placement() {}

    /** Centres a stage that has yet to be shown, at a roomy size that fits the screen. */
    static void center(Stage stage, Rectangle2D screen) {
        double width = Math.min(WIDTH, screen.getWidth());
        double height = Math.min(HEIGHT, screen.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        // Openbox maps a window at its minimum size whatever it asked for, so the true minimum waits until it is up.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition mapping = new PauseTransition(Duration.seconds(1));
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> mapping.play());
        mapping.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, width));
            stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        });
    }
}
