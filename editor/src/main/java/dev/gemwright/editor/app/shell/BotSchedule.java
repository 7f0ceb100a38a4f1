package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.ProjectRates;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Decides when a window's bots play. */
public final class BotSchedule {
    private static final Duration START_UP = Duration.seconds(2);
    private static final long SWITCH_MILLIS = 250;

    public final LiveResults live;
    public final ProjectRates rates;
    public final BooleanProperty meterOn;

    private final BooleanProperty started = new SimpleBooleanProperty();

    public BotSchedule(OpenLevels openLevels, SettingsStore store, Path cacheFolder) {
        live = new LiveResults(openLevels);
        live.pausedProperty().set(true);
        rates = new ProjectRates(openLevels, live, cacheFolder);
        meterOn = new SimpleBooleanProperty(store.get().liveMeter());
        meterOn.addListener((property, before, now) -> store.change(settings -> settings.withLiveMeter(now)));
    }

    /** Lets them play while the stage shows: for the meter once started, and whenever a workspace needs them. */
    public void follow(Stage stage, ObservableValue<Boolean> needed) {
        Callable<Boolean> paused =
                () -> !(stage.isShowing() && (needed.getValue() || (started.get() && meterOn.get())));
        live.pausedProperty()
                .bind(Bindings.createBooleanBinding(paused, stage.showingProperty(), needed, started, meterOn));
    }

    /** Pauses the bots while a change of workspace is drawn. */
    public void pauseForSwitch() {
        live.pause().pauseFor(SWITCH_MILLIS);
    }

    /** Starts when the window's first frame no longer needs the processor. */
    public void startSoon() {
        PauseTransition pause = new PauseTransition(START_UP);
        pause.setOnFinished(event -> start());
        Platform.runLater(pause::play);
    }

    public void start() {
        started.set(true);
    }
}
