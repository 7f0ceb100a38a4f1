package dev.gemwright.editor.app.files;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.OnDisk;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Nodes;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/**
 * Says what another program did to the current level's file, and asks what to do. Unlike a dialog, it does not take the
 * focus.
 */
public final class FileBar extends HBox {
    private final OpenLevels openLevels;
    private final Label text = Nodes.named("file-bar-text", Nodes.wrapped(new Label()));
    private final Map<LevelDocument, OnDisk> declined = new WeakHashMap<>();
    private final Button reload;
    private final Button keep;
    private final Button save;
    private final Button saveAs;
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Optional<OnDisk>> outside;
    private final ObservableValue<Boolean> dirty;

    public FileBar(OpenLevels openLevels, FileActions files) {
        this.openLevels = openLevels;
        reload = button(
                "reload",
                "Reload",
                () -> openLevels.commitInput().ifPresent(open -> openLevels.reload(open, "Reload")));
        keep = button("keep", "Keep Mine", this::keepMine);
        save = button("save", "Save Again", files::save);
        saveAs = button("save-as", "Save As…", files::saveAs);
        text.setPrefWidth(0);
        getChildren().addAll(new FontIcon(MaterialDesignA.ALERT), Nodes.growing(text), reload, keep, save, saveAs);
        setId("file-bar");
        getStyleClass().add("file-bar");
        managedProperty().bind(visibleProperty());
        outside = openLevels
                .currentProperty()
                .flatMap(LevelDocument::outsideProperty)
                .orElse(Optional.empty());
        dirty = openLevels
                .currentProperty()
                .flatMap(LevelDocument::dirtyProperty)
                .orElse(false);
        outside.addListener((property, before, now) -> update());
        dirty.addListener((property, before, now) -> update());
        openLevels.currentProperty().addListener((property, before, now) -> update());
        update();
    }

    private void keepMine() {
        openLevels
                .current()
                .ifPresent(document -> document.outside().ifPresent(found -> declined.put(document, found)));
        update();
    }

    private void update() {
        LevelDocument document = openLevels.current().orElse(null);
        OnDisk found = document == null ? null : document.outside().orElse(null);
        if (document == null || found == null) {
            setVisible(false);
            return;
        }
        boolean edited = document.dirtyProperty().get();
        String name = String.valueOf(document.file().map(Path::getFileName).orElseThrow());
        setVisible(!(edited && found.equals(declined.get(document))));
        reload.setVisible(found instanceof OnDisk.Valid);
        keep.setVisible(found instanceof OnDisk.Valid && edited);
        save.setVisible(found instanceof OnDisk.Missing);
        saveAs.setVisible(edited);
        if (found instanceof OnDisk.Unreadable unreadable) {
            text.setText("The file can no longer be read. What you have open is as it was.\n" + unreadable.reason());
        } else if (found instanceof OnDisk.Missing) {
            text.setText(name + " was deleted or moved. What you have open is as it was.");
        } else {
            text.setText("Another program changed " + name + ". "
                    + (edited
                            ? "Reloading replaces your unsaved edits; Undo brings them back."
                            : "This is the level as it was before."));
        }
    }

    private static Button button(String id, String label, Runnable action) {
        Button button = Nodes.button("file-bar-" + id, label, action);
        button.getStyleClass().add(Styles.SMALL);
        button.setMinWidth(USE_PREF_SIZE);
        button.managedProperty().bind(button.visibleProperty());
        return button;
    }
}
