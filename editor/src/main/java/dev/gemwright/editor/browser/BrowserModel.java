package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.FolderScan;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.image.Image;
import javafx.util.Subscription;

/** The rows of the open project that match the search, and the one that commands act on. */
final class BrowserModel {
    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<List<LevelEntry>> rows = new SimpleObjectProperty<>(List.of());
    /** Holds null if the current level is not in the project. */
    final ObjectProperty<LevelEntry> selected = new SimpleObjectProperty<>();
    /** Whether a search may still find more. */
    final BooleanProperty reading = new SimpleBooleanProperty();

    final ObservableValue<FolderScan> scan;

    final RowLoader loader;
    final ProjectRates rates;

    private final OpenLevels openLevels;
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<List<Path>> files;
    private final ObservableValue<Optional<Path>> currentFile;
    private final Map<LevelDocument, Subscription> watchers = new HashMap<>();
    private Map<Path, LevelEntry> entries = new LinkedHashMap<>();

    BrowserModel(OpenLevels openLevels, ProjectRates rates, Function<Level, Image> painter) {
        this.openLevels = openLevels;
        this.rates = rates;
        loader = new RowLoader(
                painter,
                file -> openLevels.findByPath(file).map(LevelDocument::level),
                () -> openLevels.project().flatMap(GameFormat::of),
                this::filter);
        scan = openLevels.projectProperty().flatMap(Project::scanProperty).orElse(FolderScan.NONE);
        scan.addListener((property, before, now) -> loader.compareIdsWith(now.ids()));
        files = openLevels.projectProperty().flatMap(Project::levelsProperty).orElse(List.of());
        files.addListener((property, before, now) -> list(now));
        currentFile = openLevels
                .currentProperty()
                .flatMap(LevelDocument::fileProperty)
                .orElse(Optional.empty());
        currentFile.addListener((property, before, now) -> selectCurrent());
        search.addListener((property, before, now) -> filter());
        openLevels.documents().addListener((ListChangeListener<LevelDocument>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(this::unwatch);
                change.getAddedSubList().forEach(this::watch);
            }
        });
    }

    int size() {
        return entries.size();
    }

    void select(Path file) {
        selected.set(entries.get(file));
    }

    /** Reads every level again, as any may have changed outside. */
    void reread() {
        entries.values().forEach(loader::outdate);
    }

    void reread(Set<Path> changed) {
        changed.forEach(this::update);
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
            entry.number.set(entries.size());
        }
        old.values().forEach(loader::forget);
        openLevels.documents().forEach(this::update);
        filter();
        if (selected.get() == null || !entries.containsKey(selected.get().file)) {
            selectCurrent();
        }
    }

    private void filter() {
        List<String> terms = List.of(LevelSummary.fold(search.get()).strip().split("\\s+"));
        List<LevelEntry> found = entries.values().stream()
                .filter(entry -> terms.stream().allMatch(entry.summary.get().words()::contains))
                .toList();
        if (!found.equals(rows.get())) {
            rows.set(found);
        }
        reading.set(loader.isReading());
    }

    private void selectCurrent() {
        selected.set(currentFile.getValue().map(entries::get).orElse(null));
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
