package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.players.Calibrated;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * The win rate of every level of the open project, for the bot that {@link LiveResults} uses. The open level's comes
 * from there; the others are played one at a time while that is idle. For the UI thread.
 */
public final class ProjectRates {
    /** What each level gets in the end. */
    static final long GAMES = 1_000;

    private static final long FIRST_GAMES = 200;
    private static final int READS_PER_JOB = 20;

    private record Request(
            MeasuredLevel entry, int version, @Nullable Level open) {}

    public final ProjectPlayers players;

    private final BooleanProperty stopped = new SimpleBooleanProperty();
    private final SimpleLongProperty revision = new SimpleLongProperty();
    private final List<Path> showing = new ArrayList<>();
    private final ChangeListener<Object> onEdit = (property, before, now) -> adoptLive(true);
    // Saved under another name, a level leaves its old file without the edits that were measured.
    private final ChangeListener<Optional<Path>> onMove = (property, before, now) ->
            reread(Stream.concat(before.stream(), now.stream()).toList());
    private final OpenLevels openLevels;
    private final LiveResults live;
    private final LatestWork work;
    private final RateCache cache;
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<List<Path>> files;
    private Map<Path, MeasuredLevel> entries = new LinkedHashMap<>();
    private @Nullable Results toCache;
    private @Nullable MeasuredLevel playing;
    private boolean busy;

    /** Keeps the win rates in this folder, which it makes when it first needs it. */
    public ProjectRates(OpenLevels openLevels, LiveResults live, Path cacheFolder) {
        this(openLevels, live, cacheFolder, new LatestWork("project-rates"));
    }

    ProjectRates(OpenLevels openLevels, LiveResults live, Path cacheFolder, LatestWork work) {
        this.openLevels = openLevels;
        this.live = live;
        this.work = work;
        cache = new RateCache(cacheFolder);
        players = live.players;
        players.dataProperty()
                .addListener((property, before, now) -> reread(
                        before.forTargets().equals(now.forTargets()) && before.hasResults() == now.hasResults()
                                ? List.of()
                                : entries.keySet()));
        files = openLevels.projectProperty().flatMap(Project::levelsProperty).orElse(List.of());
        files.addListener((property, before, now) -> list(now));
        openLevels.currentProperty().addListener((property, before, now) -> follow(before, now));
        openLevels.documents().addListener((ListChangeListener<LevelDocument>) change -> {
            while (change.next()) {
                change.getRemoved().stream()
                        .filter(closed -> closed.dirtyProperty().get())
                        .forEach(closed -> reread(closed.file().stream().toList()));
            }
        });
        live.botProperty().addListener((property, before, now) -> reread(entries.keySet()));
        Changes.on(
                () -> adoptLive(false), live.resultsProperty(), live.statusProperty(), live.prediction.rateProperty());
        Changes.on(this::changed, live.pausedProperty(), stopped);
        list(files.getValue());
        follow(null, openLevels.current().orElse(null));
    }

    public Bot bot() {
        return live.botProperty().get();
    }

    /** Has the bots measure levels for a calibration, on any thread. What they find is cached. */
    public Calibrated.Measurer measurer() {
        DifficultyMeasurer measurer = new DifficultyMeasurer(cache, live.pause());
        return level -> {
            try {
                return Optional.of(measurer.measures(level.level()));
            } catch (BoardException undealt) {
                return Optional.empty();
            }
        };
    }

    /** While it is set, no level but the open one is played. */
    public BooleanProperty stoppedProperty() {
        return stopped;
    }

    /** Is invalidated when anything here changes. */
    public Observable changes() {
        return revision;
    }

    /** The open level's file, if it is in the project. */
    public Optional<Path> currentFile() {
        return openLevels.current().flatMap(LevelDocument::file).filter(entries::containsKey);
    }

    /** Never holds the rate of another version of the level, or of another bot. */
    public ReadOnlyObjectProperty<LevelDifficulty> difficulty(Path file) {
        return Objects.requireNonNullElseGet(entries.get(file), () -> new MeasuredLevel(file))
                .difficulty
                .getReadOnlyProperty();
    }

    /** The share of the games that have been played, from 0 to 1. */
    public double progress() {
        return entries.values().stream()
                .mapToDouble(entry -> Math.max(0, Math.min(GAMES, entry.gamesGiven)) / (double) GAMES)
                .average()
                .orElse(1);
    }

    /** Puts a level before those that are not on screen, until as many calls of {@link #hide}. */
    public void show(Path file) {
        showing.add(file);
    }

    public void hide(Path file) {
        showing.remove(file);
    }

    /** Forgets the rates of the levels among these files, which have changed. */
    public void reread(Collection<Path> changed) {
        changed.stream().map(entries::get).filter(Objects::nonNull).forEach(MeasuredLevel::outdate);
        if (playing != null && playing.gamesGiven == MeasuredLevel.UNREAD) {
            interrupt();
        }
        adoptLive(false);
    }

    private void list(List<Path> paths) {
        Map<Path, MeasuredLevel> old = entries;
        entries = new LinkedHashMap<>();
        paths.forEach(file -> entries.put(file, old.containsKey(file) ? old.get(file) : new MeasuredLevel(file)));
        if (playing != null && !entries.containsKey(playing.file)) {
            interrupt();
        }
        adoptLive(false);
    }

    private void follow(@Nullable LevelDocument before, @Nullable LevelDocument now) {
        if (before != null) {
            before.levelProperty().removeListener(onEdit);
            before.fileProperty().removeListener(onMove);
        }
        if (now != null) {
            now.levelProperty().addListener(onEdit);
            now.fileProperty().addListener(onMove);
        }
        adoptLive(now != null && now.dirtyProperty().get());
    }

    /** Takes the open level's rate from the live results: at once after an edit, or else once it is the better one. */
    private void adoptLive(boolean edited) {
        MeasuredLevel entry = currentFile().map(entries::get).orElse(null);
        Level level = openLevels.current().map(LevelDocument::level).orElse(null);
        if (entry != null && level != null) {
            Optional<Results> results = live.resultsProperty().get();
            Optional<Rate> rate = results.map(Results::winRate);
            LevelDifficulty old = entry.difficulty.get();
            boolean better = edited || rate.map(Rate::games).orElse(0L) >= old.games();
            // Hashing a large level at each edit would slow the brush, so it waits until there are players to look up.
            String hash = players.data().hasResults() ? LevelFormat.hash(level) : "";
            LevelDifficulty now = LevelDifficulty.of(
                            entry.file,
                            level,
                            hash,
                            live.prediction.usedProperty().get())
                    .with(
                            better ? rate : old.rate(),
                            live.prediction.rateProperty().get());
            MeasuringStatus.Phase phase = live.statusProperty().get().phase();
            entry.set(phase == MeasuringStatus.Phase.CANNOT_DEAL ? now.blocked(LevelDifficulty.CANNOT_DEAL) : now, 0);
            if (phase == MeasuringStatus.Phase.DONE && results.isPresent()) {
                toCache = results.get();
            }
        }
        changed();
    }

    private void changed() {
        if (playing != null && !mayPlay()) {
            interrupt();
        }
        if (!busy && !live.pausedProperty().get()) {
            next();
        }
        revision.set(revision.get() + 1);
    }

    private boolean mayPlay() {
        return !stopped.get()
                && !live.pausedProperty().get()
                && !live.statusProperty().get().isMeasuring();
    }

    private void interrupt() {
        work.cancel();
        playing = null;
        busy = false;
    }

    /** Rough figures for all come before good ones for any that is not on screen. */
    private void next() {
        Results finished = toCache;
        if (finished != null) {
            toCache = null;
            run(List.of(), 0, () -> {
                cache.put(finished.trial(), finished.winRate());
                return List.of();
            });
            return;
        }
        List<MeasuredLevel> seen =
                showing.stream().map(entries::get).filter(Objects::nonNull).toList();
        Collection<MeasuredLevel> all = entries.values();
        start(seen, 0);
        start(seen, FIRST_GAMES);
        start(all, 0);
        start(seen, GAMES);
        start(all, FIRST_GAMES);
        start(all, GAMES);
    }

    /** Measures the first of these that have had fewer games, unless a job is under way. */
    private void start(Collection<MeasuredLevel> among, long games) {
        if (busy || (games > 0 && !mayPlay())) {
            return;
        }
        Path current = currentFile().orElse(null);
        List<Request> job = among.stream()
                .filter(entry -> entry.gamesGiven < games && !entry.file.equals(current))
                .limit(games == 0 ? READS_PER_JOB : 1)
                .map(entry -> new Request(entry, entry.version, openLevel(entry.file)))
                .toList();
        if (job.isEmpty()) {
            return;
        }
        Bot bot = bot();
        DifficultyMeasurer measurer = new DifficultyMeasurer(cache, live.pause());
        Optional<Calibration> calibration = players.data().forTargets();
        playing = games > 0 ? job.get(0).entry() : null;
        Supplier<List<LevelDifficulty>> measure = () -> Lists.mapped(
                job, request -> measurer.measure(request.entry().file, request.open(), bot, games, calibration));
        run(job, games, measure);
    }

    private void run(List<Request> job, long games, Supplier<List<LevelDifficulty>> measure) {
        busy = true;
        work.start(measure, difficulties -> {
            for (int i = 0; i < job.size(); i++) {
                MeasuredLevel entry = job.get(i).entry();
                if (entry.version == job.get(i).version()) {
                    entry.set(difficulties.get(i), games);
                }
            }
            busy = false;
            playing = null;
            changed();
        });
    }

    private @Nullable Level openLevel(Path file) {
        return openLevels.findByPath(file).map(LevelDocument::level).orElse(null);
    }
}
