package dev.gemwright.editor.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.gemwright.engine.model.Keyword;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** The studio's look: an AtlantaFX theme under our own stylesheet. */
public enum Theme implements Keyword {
    DARK,
    LIGHT;

    /** Switches the application to this theme and gives the scene our stylesheet. */
    public void apply(Scene scene) {
        Application.setUserAgentStylesheet(
                this == DARK ? new PrimerDark().getUserAgentStylesheet() : new PrimerLight().getUserAgentStylesheet());
        // What shows until the first frame is drawn, and at the edge of a window that grows.
        scene.setFill(this == DARK ? Color.web("#0d1117") : Color.WHITE);
        String sheet = sheet(Theme.class, "theme.css");
        if (!scene.getStylesheets().contains(sheet)) {
            scene.getStylesheets().add(sheet);
        }
    }

    /** The address of a stylesheet that lies beside a class. */
    public static String sheet(Class<?> owner, String name) {
        return Objects.requireNonNull(owner.getResource(name), name).toExternalForm();
    }
}
