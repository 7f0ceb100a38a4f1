package dev.gemwright.editor.app;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.ProjectRates;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Decides when a window's bots play. */
final class Measuring {
    private static final Duration START_UP = Duration.seconds(2);
    private static final long SWITCH_MILLIS = 250;

    final LiveResults live;
    final ProjectRates rates;
    final BooleanProperty meterOn;

    private final BooleanProperty started = new SimpleBooleanProperty();

    Measuring(Desk desk, SettingsStore store, Path cacheFolder) {
        live = new LiveResults(desk);
        live.pausedProperty().set(true);
        rates = new ProjectRates(desk, live, cacheFolder);
        meterOn = new SimpleBooleanProperty(store.get().liveMeter());
        meterOn.addListener((property, before, now) -> store.change(settings -> settings.withLiveMeter(now)));
    }

    /** Lets them play while the stage shows: for the meter once started, and whenever a workspace needs them. */
    void follow(Stage stage, ObservableValue<Boolean> needed) {
        live.pausedProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> !(stage.isShowing() && (needed.getValue() || (started.get() && meterOn.get()))),
                        stage.showingProperty(),
                        needed,
                        started,
                        meterOn));
    }

    /** Leaves the processor to the window until a change of workspace has been drawn. */
    void giveWay() {
        live.breather().take(SWITCH_MILLIS);
    }

    /** Starts when the window's first frame no longer needs the processor. */
    void startSoon() {
        PauseTransition pause = new PauseTransition(START_UP);
        pause.setOnFinished(event -> start());
        Platform.runLater(pause::play);
    }

    void start() {
        started.set(true);
    }
}
