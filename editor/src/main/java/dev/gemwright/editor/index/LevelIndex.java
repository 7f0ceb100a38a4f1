package dev.gemwright.editor.index;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.FolderScan;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Rate;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The levels of the open project, numbered and with their variants, and those of them that match the search. */
public final class LevelIndex {
    public final StringProperty search = new SimpleStringProperty("");

    /** Those that match the search, in the campaign's order. */
    public final ObjectProperty<List<LevelEntry>> rows = new SimpleObjectProperty<>(List.of());

    /** Whether a search may still find more. */
    public final BooleanProperty reading = new SimpleBooleanProperty();

    public final ObservableValue<FolderScan> scan;
    public final RowLoader loader;
    public final ProjectRates rates;

    private final OpenLevels openLevels;
    private final SimpleLongProperty revision = new SimpleLongProperty();
    private final PauseTransition soon = new PauseTransition(Duration.millis(300));
    // Fields, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<List<Path>> files;
    private final ObservableValue<PieceCatalogue> catalogue;
    private final Map<LevelDocument, Subscription> watchers = new HashMap<>();
    private Map<Path, LevelEntry> entries = new LinkedHashMap<>();
    private List<CampaignPlace<LevelEntry>> places = List.of();
    private LevelQuery query;

    public LevelIndex(OpenLevels openLevels, ProjectRates rates, Art art) {
        this.openLevels = openLevels;
        this.rates = rates;
        query = parse("");
        catalogue = openLevels
                .projectProperty()
                .flatMap(Project::piecesProperty)
                .map(json -> PieceCatalogue.BUILT_IN.withOwn(new OwnPieces(json.orElse(null)).all()))
                .orElse(PieceCatalogue.BUILT_IN);
        loader = new RowLoader(
                art,
                catalogue::getValue,
                file -> openLevels.findByPath(file).map(LevelDocument::level),
                () -> openLevels.project().flatMap(GameFormat::of),
                this::read,
                soon::play);
        catalogue.addListener((property, before, now) -> entries.values().forEach(loader::outdate));
        art.loadedSkinProperty().addListener((property, before, now) -> loader.redrawAll());
        scan = openLevels.projectProperty().flatMap(Project::scanProperty).orElse(FolderScan.NONE);
        scan.addListener((property, before, now) -> {
            loader.compareIdsWith(now.ids());
            number();
        });
        files = openLevels.projectProperty().flatMap(Project::levelsProperty).orElse(List.of());
        files.addListener((property, before, now) -> list(now));
        openLevels.projectProperty().addListener((property, before, now) -> search.set(""));
        search.addListener((property, before, now) -> {
            query = parse(now);
            filter();
        });
        soon.setOnFinished(event -> number());
        rates.changes().addListener(unused -> {
            if (query.asksForRates()) {
                soon.play();
            }
        });
        openLevels.documents().addListener((ListChangeListener<LevelDocument>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(this::unwatch);
                change.getAddedSubList().forEach(this::watch);
            }
        });
    }

    /** Takes another value whenever more is known of some level. */
    public ObservableValue<Number> revision() {
        return revision;
    }

    /** The levels, variants included. */
    public int size() {
        return entries.size();
    }

    public List<CampaignPlace<LevelEntry>> places() {
        return places;
    }

    public Optional<LevelEntry> entry(Path file) {
        return Optional.ofNullable(entries.get(file));
    }

    /** The built-in pieces and the project's own. */
    public PieceCatalogue catalogue() {
        return catalogue.getValue();
    }

    public Optional<Rate> rateOf(LevelEntry entry) {
        return rates.difficulty(entry.file).get().rate();
    }

    public LevelPlayers playersOf(LevelEntry entry) {
        String hash = rates.difficulty(entry.file).get().hash();
        return hash.isEmpty() ? LevelPlayers.NONE : rates.players.of(entry.id(), hash);
    }

    /** Such as "3 of 40 levels". */
    public String count() {
        return (rows.get().size() == size() ? "" : Wording.number(rows.get().size()) + " of ")
                + Wording.counted(size(), "level");
    }

    /** The order of all the files once these levels, each with its whole place, stand before or after another's place. */
    public List<Path> orderWith(Collection<LevelEntry> moved, LevelEntry neighbour, boolean after) {
        Set<LevelEntry> lifted =
                moved.stream().map(entry -> entry.place.level()).collect(Collectors.toSet());
        int gap = neighbour.number.get() - (after ? 0 : 1);
        Predicate<CampaignPlace<LevelEntry>> moves = place -> lifted.contains(place.level());
        return Stream.of(
                        places.subList(0, gap).stream().filter(moves.negate()),
                        places.stream().filter(moves),
                        places.subList(gap, places.size()).stream().filter(moves.negate()))
                .flatMap(part -> part)
                .flatMap(place -> place.all().stream())
                .map(entry -> entry.file)
                .toList();
    }

    /** Tells that a row on screen has another level, or none. Such levels are drawn, checked and played first. */
    public void replaceShowing(@Nullable LevelEntry before, @Nullable LevelEntry now) {
        if (before != null) {
            loader.hide(before);
            rates.hide(before.file);
        }
        if (now != null) {
            loader.show(now);
            rates.show(now.file);
        }
    }

    /** Reads and draws the levels among these files again. */
    public void reread(Set<Path> changed) {
        changed.forEach(this::update);
    }

    private LevelQuery parse(String text) {
        return new LevelQuery(text, this::rateOf);
    }

    private void list(List<Path> paths) {
        Map<Path, LevelEntry> old = entries;
        entries = new LinkedHashMap<>();
        for (Path file : paths) {
            LevelEntry entry = old.remove(file);
            if (entry == null) {
                entry = new LevelEntry(file);
                loader.outdate(entry);
            }
            entries.put(file, entry);
        }
        old.values().forEach(loader::forget);
        openLevels.documents().forEach(this::update);
        number();
    }

    // While thousands are read, numbering them all after each few would take longer than the reading.
    private void read() {
        if (loader.isReading()) {
            soon.play();
        } else {
            number();
        }
    }

    private void number() {
        IdTable ids = scan.getValue().ids();
        entries.values()
                .forEach(entry ->
                        entry.id = ids.idOf(entry.file, entry.summary.get().id()));
        places = CampaignPlace.of(entries.values(), LevelEntry::id, LevelEntry::info);
        for (int i = 0; i < places.size(); i++) {
            for (LevelEntry entry : places.get(i).all()) {
                entry.place = places.get(i);
                entry.number.set(i + 1);
            }
        }
        filter();
        revision.set(revision.get() + 1);
    }

    private void filter() {
        List<LevelEntry> found = places.stream()
                .flatMap(place -> place.all().stream())
                .filter(query::matches)
                .toList();
        if (!found.equals(rows.get())) {
            rows.set(found);
        }
        reading.set(loader.isReading());
    }

    private void watch(LevelDocument document) {
        Subscription edits = Changes.on(() -> update(document), document.levelProperty(), document.dirtyProperty());
        watchers.put(document, edits.and(document.fileProperty().subscribe((before, now) -> {
            // Saved under another name, a level leaves its old file without its edits.
            before.ifPresent(this::update);
            update(document);
        })));
        update(document);
    }

    private void unwatch(LevelDocument document) {
        Objects.requireNonNull(watchers.remove(document)).unsubscribe();
        update(document);
    }

    private void update(LevelDocument document) {
        document.file().ifPresent(this::update);
    }

    private void update(Path file) {
        LevelEntry entry = entries.get(file);
        if (entry != null) {
            entry.dirty.set(openLevels
                    .findByPath(file)
                    .filter(open -> open.dirtyProperty().get())
                    .isPresent());
            loader.outdate(entry);
        }
    }
}
