package dev.gemwright.editor.app;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.ui.Command;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The latest news, on a card in the window's corner. Good news fades by itself; bad news waits to be read. */
final class Notices extends HBox {
    private final FontIcon icon = new FontIcon();
    private final Label headline = new Label();
    private final Label detail = new Label();
    private final Button remedy = new Button();
    private final PauseTransition expiry = new PauseTransition(Duration.seconds(8));

    Notices() {
        headline.setId("notice-headline");
        detail.setId("notice-detail");
        headline.setWrapText(true);
        headline.setMinHeight(USE_PREF_SIZE);
        detail.setWrapText(true);
        detail.managedProperty().bind(detail.textProperty().isNotEmpty());
        remedy.setId("notice-remedy");
        remedy.managedProperty().bind(remedy.visibleProperty());
        VBox.setMargin(remedy, new Insets(6, 0, 0, 0));
        VBox text = new VBox(4, headline, detail, remedy);
        HBox.setHgrow(text, Priority.ALWAYS);
        ButtonBase close =
                new Command("notice-close", "Dismiss", "Dismiss", MaterialDesignC.CLOSE, this::clear).button();
        getChildren().addAll(icon, text, close);
        setId("notice");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(this, new Insets(16));
        expiry.setOnFinished(event -> clear());
        clear();
    }

    void done(String what, String more) {
        show(Styles.SUCCESS, MaterialDesignC.CHECK_CIRCLE, what, more);
        expiry.playFromStart();
    }

    void warn(String what, String more) {
        show(Styles.WARNING, MaterialDesignA.ALERT, what, more);
    }

    void fail(String what, String why) {
        show(Styles.DANGER, MaterialDesignA.ALERT_CIRCLE, what, why);
    }

    /** Bad news whose details are in the dock, which this narrower card leaves clear. */
    void failBesideDock(String what, String why) {
        fail(what, why);
        getStyleClass().add("narrow");
    }

    /** Adds a way out to the notice that shows. */
    void offer(String label, Runnable action) {
        remedy.setText(label);
        remedy.setOnAction(event -> action.run());
        remedy.setVisible(true);
    }

    boolean showsFailure() {
        return isVisible() && getStyleClass().contains(Styles.DANGER);
    }

    void clear() {
        expiry.stop();
        setVisible(false);
    }

    private void show(String style, Ikon picture, String what, String more) {
        expiry.stop();
        getStyleClass().setAll("notice-card", style);
        icon.setIconCode(picture);
        headline.setText(what);
        detail.setText(more);
        remedy.setVisible(false);
        setVisible(true);
    }
}
