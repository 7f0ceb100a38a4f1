package dev.gemwright.editor.browser;

import dev.gemwright.editor.ui.ProblemCount;
import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;

/** One row of the browser. {@link RowLoader} fills it in. */
final class LevelEntry {
    final Path file;
    final ObjectProperty<LevelSummary> summary;
    final ObjectProperty<Image> thumbnail = new SimpleObjectProperty<>();
    final ObjectProperty<ProblemCount> problems = new SimpleObjectProperty<>(ProblemCount.NONE);
    /** Its place in the project, from 1. */
    final IntegerProperty number = new SimpleIntegerProperty();

    final BooleanProperty dirty = new SimpleBooleanProperty();

    LevelEntry(Path file) {
        this.file = file;
        summary = new SimpleObjectProperty<>(LevelSummary.pending(file));
    }
}
