package dev.gemwright.editor.ui;

import atlantafx.base.theme.Styles;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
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

/** The latest notice, on a card at the window's right edge. A success fades; a warning or a failure stays. */
public final class Notices extends HBox {
    /** Keeps the card above the live meter, and the buttons at the foot of Play and Balance. */
    private static final double LIFT = 116;
    /** Up to this many characters, the card is no wider than the inspector, and leaves the board and the dock clear. */
    private static final int SHORT = 160;

    private static final Duration TO_READ = Duration.seconds(8);
    private static final Duration TO_ACT = Duration.seconds(20);

    private final FontIcon icon = new FontIcon();
    private final Label headline = Nodes.named("notice-headline", Nodes.wrapped(new Label()));
    private final Label detail = Nodes.named("notice-detail", new Label());
    private final HBox remedies = new HBox(6);
    private final PauseTransition expiry = new PauseTransition();

    public Notices() {
        detail.setWrapText(true);
        detail.managedProperty().bind(detail.textProperty().isNotEmpty());
        remedies.managedProperty().bind(Bindings.isNotEmpty(remedies.getChildren()));
        VBox.setMargin(remedies, new Insets(6, 0, 0, 0));
        VBox text = new VBox(4, headline, detail, remedies);
        HBox.setHgrow(text, Priority.ALWAYS);
        ButtonBase close = new Command("notice-close", "Dismiss", MaterialDesignC.CLOSE, this::clear).button();
        getChildren().addAll(icon, text, close);
        setId("notice");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(this, new Insets(12, 12, LIFT, 12));
        expiry.setOnFinished(event -> clear());
        clear();
    }

    public void done(String what, String more) {
        show(Styles.SUCCESS, MaterialDesignC.CHECK_CIRCLE, what, more);
        fadeAfter(TO_READ);
    }

    public void warn(String what, String more) {
        show(Styles.WARNING, MaterialDesignA.ALERT, what, more);
    }

    public void fail(String what, String why) {
        show(Styles.DANGER, MaterialDesignA.ALERT_CIRCLE, what, why);
    }

    /** A failure that fades, because the Problems panel still shows it. */
    public void failBriefly(String what, String why) {
        fail(what, why);
        fadeAfter(TO_READ);
    }

    /** Adds a button to the notice that shows. */
    public void offer(String label, Runnable action) {
        remedies.getChildren()
                .add(Nodes.button(remedies.getChildren().isEmpty() ? "notice-remedy" : "notice-other", label, action));
        if (expiry.getStatus() == Animation.Status.RUNNING) {
            fadeAfter(TO_ACT);
        }
    }

    public boolean showsFailure() {
        return isVisible() && getStyleClass().contains(Styles.DANGER);
    }

    public void clear() {
        expiry.stop();
        setVisible(false);
    }

    private void fadeAfter(Duration time) {
        expiry.stop();
        expiry.setDuration(time);
        expiry.play();
    }

    private void show(String style, Ikon picture, String what, String more) {
        expiry.stop();
        getStyleClass().setAll("notice-card", style);
        if (more.length() <= SHORT) {
            getStyleClass().add("narrow");
        }
        icon.setIconCode(picture);
        headline.setText(what);
        detail.setText(more);
        remedies.getChildren().clear();
        setVisible(true);
    }
}
