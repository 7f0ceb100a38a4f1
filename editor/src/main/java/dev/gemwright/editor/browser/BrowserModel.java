package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The row of the browser that commands act on. */
final class BrowserModel {
    /** Holds null if the current level is not in the project. */
    final ObjectProperty<LevelEntry> selected = new SimpleObjectProperty<>();

    final LevelIndex index;
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Optional<Path>> currentFile;

    BrowserModel(OpenLevels openLevels, LevelIndex index) {
        this.index = index;
        currentFile = openLevels
                .currentProperty()
                .flatMap(LevelDocument::fileProperty)
                .orElse(Optional.empty());
        currentFile.addListener((property, before, now) -> selectCurrent());
        index.revision().addListener((property, before, now) -> {
            if (selected.get() == null || !index.entry(selected.get().file).equals(Optional.of(selected.get()))) {
                selectCurrent();
            }
        });
    }

    void select(Path file) {
        selected.set(index.entry(file).orElse(null));
    }

    private void selectCurrent() {
        selected.set(currentFile.getValue().flatMap(index::entry).orElse(null));
    }
}
