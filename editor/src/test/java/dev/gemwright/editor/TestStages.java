package dev.gemwright.editor;

import javafx.scene.Scene;
import javafx.stage.Stage;

/** Shows the windows of gesture tests. */
public final class TestStages {
    private TestStages() {}

    /** Shows it minimised. It is still laid out and takes input, but is not painted, which would take over a third of a test's processor time. */
    public static void showUnpainted(Stage stage) {
        stage.show();
        stage.setIconified(true);
    }

    /** As above, in a new window. TestFX's own is shared by all tests, and would stay minimised. */
    public static void showUnpainted(Scene scene) {
        Stage stage = new Stage();
        stage.setX(0);
        stage.setY(0);
        stage.setScene(scene);
        showUnpainted(stage);
    }
}
