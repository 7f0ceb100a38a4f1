package dev.gemwright.editor.measure;

import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.RecentMap;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Rate;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The players' predicted win rate on the current level, while its target is for that. For the UI thread. */
public final class LivePrediction {
    private static final int REMEMBERED_LEVELS = 100;

    private final ReadOnlyBooleanWrapper used = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Prediction>> rate = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final RecentMap<Level, Map<BotMeasure, Rate>> known = new RecentMap<>(REMEMBERED_LEVELS, level -> 1);
    private final LatestWork work = new LatestWork("live-prediction");
    private final SimulationPause pause;
    private @Nullable Level playing;
    private Optional<Calibration> calibration = Optional.empty();

    LivePrediction(SimulationPause pause) {
        this.pause = pause;
    }

    /** Whether the level's target is for it, and not for the bot. */
    public ReadOnlyBooleanProperty usedProperty() {
        return used.getReadOnlyProperty();
    }

    /** Empty while it is not used, and from an edit until the bots have played. */
    public ReadOnlyObjectProperty<Optional<Prediction>> rateProperty() {
        return rate.getReadOnlyProperty();
    }

    /** {@code level} is null if there is none that can be won. */
    void follow(@Nullable Level level, Optional<Calibration> calibration, boolean mayPlay) {
        Map<BotMeasure, Rate> measures = level == null || calibration.isEmpty() ? null : known.get(level);
        Level wanted = mayPlay && measures == null && calibration.isPresent() ? level : null;
        if (!Objects.equals(wanted, playing)) {
            work.cancel();
            playing = wanted;
            if (wanted != null) {
                work.<Map<BotMeasure, Rate>>stream(publish -> play(wanted, publish), played -> take(wanted, played));
            }
        }
        this.calibration = calibration;
        used.set(calibration.isPresent());
        show(measures);
    }

    private void play(Level level, Consumer<Map<BotMeasure, Rate>> publish) throws InterruptedException {
        try {
            publish.accept(BotMeasure.of(level, Trials.threads(), pause::await));
        } catch (BoardException ignored) {
            // The live results say why it cannot be dealt.
        }
    }

    private void take(Level level, Map<BotMeasure, Rate> measures) {
        known.put(level, measures);
        playing = null;
        show(measures);
    }

    private void show(@Nullable Map<BotMeasure, Rate> measures) {
        Optional<Prediction> now =
                measures == null ? Optional.empty() : calibration.map(model -> model.predict(measures));
        if (!now.equals(rate.get())) {
            rate.set(now);
        }
    }
}
