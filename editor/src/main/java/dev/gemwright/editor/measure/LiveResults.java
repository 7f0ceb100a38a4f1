package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.RecentMap;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How a bot does on the current level, refined in the background after each edit. For the UI thread. */
public final class LiveResults {
    /** Measuring stops at this many games, where the interval is within 1.6 points either way. */
    public static final long USUAL_GAMES = 4_000;

    /** The expert takes far longer over a game, and the project's other levels wait for the open one. */
    private static final long EXPERT_GAMES = 1_000;

    private static final long MOST_GAMES = 1_000_000;
    /** Room for about 150 usual levels. */
    private static final long REMEMBERED_BYTES = 16 << 20;
    /** Longer than the time between two cells of a stroke, so that no games begin in the middle of one. */
    private static final long QUIET_MILLIS = 60;

    public final ProjectPlayers players;
    public final LivePrediction prediction;

    private final ObjectProperty<Bot> bot = new SimpleObjectProperty<>(Bot.DEFAULT);
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Optional<Results>> results = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<RateChange>> sinceSave = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<MeasuringStatus> status = new ReadOnlyObjectWrapper<>(MeasuringStatus.NO_LEVEL);
    private final RecentMap<Trial, Results> known = new RecentMap<>(REMEMBERED_BYTES, LiveResults::bytesOf);
    private final RecentMap<Trial, String> refused = new RecentMap<>(REMEMBERED_BYTES, LiveResults::bytesOf);
    private final InvalidationListener onChange = unused -> follow();
    private final SimulationPause pause = new SimulationPause();
    private final OpenLevels openLevels;
    private final LatestWork work;
    private final long quietMillis;
    private @Nullable LevelDocument document;
    private @Nullable Trial shown;
    private @Nullable Trial saved;
    private long wanted = USUAL_GAMES;
    private boolean running;

    public LiveResults(OpenLevels openLevels) {
        this(openLevels, new LatestWork("live-results"), QUIET_MILLIS);
    }

    LiveResults(OpenLevels openLevels, LatestWork work, long quietMillis) {
        this.quietMillis = quietMillis;
        this.openLevels = openLevels;
        this.work = work;
        players = new ProjectPlayers(openLevels);
        prediction = new LivePrediction(pause);
        Changes.on(this::publish, players.dataProperty());
        // Invalidation listeners run first, so that no listener to the level finds the old level's results here.
        openLevels.currentProperty().addListener(onChange);
        bot.addListener(onChange);
        paused.addListener((property, before, now) -> restart());
        follow();
    }

    public ObjectProperty<Bot> botProperty() {
        return bot;
    }

    /** While it is set no games are played, and only what is remembered shows. */
    public BooleanProperty pausedProperty() {
        return paused;
    }

    /** It pauses the bots of the project's other levels too. */
    public SimulationPause pause() {
        return pause;
    }

    /**
     * Only ever for the level that shows and the chosen bot; empty from an edit until its first games are in. The trial's
     * level is as {@link Trials#of} leaves it, so edit and play the document's own.
     */
    public ReadOnlyObjectProperty<Optional<Results>> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    /** Empty unless the level has a file and plays differently from what was last saved there. */
    public ReadOnlyObjectProperty<Optional<RateChange>> sinceSave() {
        return sinceSave.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<MeasuringStatus> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** The number of games at which measuring will stop. */
    public long wantedGames() {
        return wanted;
    }

    /** The win rate that the level's target is for: the bot's, or the players' predicted one. */
    public Optional<Estimate> judged() {
        return prediction.usedProperty().get()
                ? prediction.rateProperty().get().map(rate -> rate)
                : results.get().map(Results::winRate);
    }

    /** Goes on to four times the games, which halves the interval. An edit returns to the usual number. */
    public void measureMore() {
        wanted = Math.min(MOST_GAMES, 4 * wanted);
        restart();
    }

    static long usualGames(Bot bot) {
        return bot == Bot.EXPERT ? EXPERT_GAMES : USUAL_GAMES;
    }

    private void follow() {
        LevelDocument current = openLevels.current().orElse(null);
        if (!Objects.equals(current, document)) {
            if (document != null) {
                document.levelProperty().removeListener(onChange);
                document.dirtyProperty().removeListener(onChange);
            }
            if (current != null) {
                current.levelProperty().addListener(onChange);
                current.dirtyProperty().addListener(onChange);
            }
            document = current;
        }
        Bot chosen = bot.get();
        Trial now = current == null ? null : trialOf(current.level(), chosen);
        Trial before = null;
        if (current != null
                && current.dirtyProperty().get()
                && now != null
                && current.file().isPresent()) {
            Trial onDisk = trialOf(current.savedLevel(), chosen);
            before = onDisk == null || onDisk.equals(now) ? null : onDisk.withSeed(now.seed());
        }
        boolean edited = !Objects.equals(now, shown);
        if (edited) {
            wanted = Math.max(usualGames(chosen), gamesOf(now));
        }
        boolean changed = edited || !Objects.equals(before, saved);
        shown = now;
        saved = before;
        if (changed) {
            restart();
        } else {
            publish();
        }
    }

    private void restart() {
        work.cancel();
        List<Batches.Order> orders = shown == null || paused.get() || refused.get(shown) != null
                ? List.of()
                : Stream.of(shown, saved)
                        .filter(trial -> trial != null && refused.get(trial) == null && gamesOf(trial) < wanted)
                        .map(trial -> new Batches.Order(Objects.requireNonNull(trial), gamesOf(trial)))
                        .toList();
        running = !orders.isEmpty();
        if (running) {
            long games = wanted;
            LatestWork.Publisher<Batches.Event> play = publish -> {
                Thread.sleep(quietMillis);
                Batches.play(orders, games, pause, publish);
            };
            work.stream(play, this::receive);
        }
        publish();
    }

    private void receive(Batches.Event event) {
        if (event instanceof Batches.Refused refusal) {
            refused.put(refusal.trial(), refusal.reason());
            restart();
            return;
        }
        if (event instanceof Batches.Played played) {
            known.put(played.results().trial(), played.results());
        } else {
            running = false;
        }
        publish();
    }

    private void publish() {
        prediction.follow(
                shown == null ? null : shown.level(),
                document == null ? Optional.empty() : players.forTargetOf(document),
                !paused.get());
        Optional<Results> now = resultsOf(shown);
        if (!now.equals(results.get())) {
            results.set(now);
        }
        // Read again, since a listener to the results may have edited the level.
        sinceSave.set(resultsOf(shown).flatMap(to -> resultsOf(saved).map(from -> RateChange.between(from, to))));
        status.set(currentStatus());
    }

    private MeasuringStatus currentStatus() {
        if (shown == null) {
            return document == null ? MeasuringStatus.NO_LEVEL : MeasuringStatus.NO_GOALS;
        }
        String reason = refused.get(shown);
        if (reason != null) {
            return new MeasuringStatus(MeasuringStatus.Phase.CANNOT_DEAL, "The level cannot be dealt: " + reason + ".");
        }
        if (running) {
            return MeasuringStatus.MEASURING;
        }
        return gamesOf(shown) < wanted ? MeasuringStatus.PAUSED : MeasuringStatus.DONE;
    }

    private Optional<Results> resultsOf(@Nullable Trial trial) {
        return Optional.ofNullable(trial == null || refused.get(trial) != null ? null : known.get(trial));
    }

    private long gamesOf(@Nullable Trial trial) {
        return resultsOf(trial).map(Results::games).orElse(0L);
    }

    /** Roughly what a trial and its results take. */
    private static long bytesOf(Trial trial) {
        return 100_000L
                + 8L * trial.horizon()
                + 100L * trial.level().config().cols() * trial.level().config().rows();
    }

    private static @Nullable Trial trialOf(Level level, Bot bot) {
        return level.config().goals().isEmpty() ? null : Trials.of(level, bot);
    }
}
