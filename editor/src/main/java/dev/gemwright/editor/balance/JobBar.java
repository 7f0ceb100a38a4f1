package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.balance.model.Jobs;
import dev.gemwright.editor.ui.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** The work under way with its progress, or the result of the last. It takes no room when there is neither. */
final class JobBar extends HBox {
    private static final PseudoClass TROUBLE = PseudoClass.getPseudoClass("trouble");

    private final Jobs jobs;
    private final Label text = Nodes.named("balance-message", Nodes.growing(Nodes.wrapped(new Label())));
    private final ProgressBar progress = new ProgressBar(0);
    private final Button cancel = Nodes.named("balance-cancel", new Button("Cancel"));
    private final Button dismiss = Nodes.named("balance-dismiss", new Button("Close"));
    private final Timeline clock = new Timeline(new KeyFrame(javafx.util.Duration.millis(100), event -> tick()));

    JobBar(Jobs jobs) {
        this.jobs = jobs;
        getStyleClass().addAll("row", "job");
        progress.setPrefWidth(160);
        dismiss.getStyleClass().add(Styles.FLAT);
        cancel.setOnAction(event -> jobs.clear());
        dismiss.setOnAction(event -> jobs.clear());
        clock.setCycleCount(Animation.INDEFINITE);
        jobs.running().subscribe(unused -> refresh());
        jobs.message().subscribe(unused -> refresh());
    }

    private void refresh() {
        Optional<Jobs.Running> running = jobs.running().getValue();
        Optional<Jobs.Message> message = jobs.message().getValue();
        Nodes.setShown(this, running.isPresent() || message.isPresent());
        pseudoClassStateChanged(TROUBLE, message.filter(Jobs.Message::trouble).isPresent());
        text.setText(running.map(Jobs.Running::text)
                .or(() -> message.map(Jobs.Message::text))
                .orElse(""));
        getChildren().setAll(text);
        if (running.isPresent()) {
            List.of(progress, cancel).forEach(this::add);
            tick();
            clock.play();
        } else {
            clock.stop();
            message.ifPresent(last -> last.offers().forEach(offer -> add(offer.labelledButton(offer.label()))));
            add(dismiss);
        }
    }

    private void add(Control control) {
        control.setMinWidth(USE_PREF_SIZE);
        if (!control.getStyleClass().contains(Styles.SMALL)) {
            control.getStyleClass().add(Styles.SMALL);
        }
        getChildren().add(control);
    }

    private void tick() {
        jobs.running()
                .getValue()
                .ifPresent(
                        job -> progress.setProgress(Math.min(1, job.progress().getAsDouble())));
    }
}
