package dev.gemwright.editor.app.window;

import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The workspace's status, then the level's file and whether it is saved. */
public final class StatusLine extends HBox {
    public StatusLine(OpenLevels openLevels, WorkspaceHost host, Runnable showProblems) {
        Label status = label("status-text", host.activeProperty().flatMap(Workspace::status));
        status.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(status, Priority.ALWAYS);
        ObservableValue<String> place = openLevels
                .currentProperty()
                .flatMap(LevelDocument::fileProperty)
                .map(path -> path.map(Path::toString).orElse(""));
        Label file = label("status-file", place);
        file.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        file.maxWidthProperty().bind(widthProperty().divide(3));
        Label saved = label("status-saved", openLevels.currentProperty().flatMap(StatusLine::savedState));
        saved.setMinWidth(USE_PREF_SIZE);
        HBox items = Nodes.whole(new HBox());
        host.activeProperty().subscribe(now -> items.getChildren().setAll(now == null ? List.of() : now.statusItems()));

        ObservableValue<Level> level = openLevels.currentProperty().flatMap(LevelDocument::levelProperty);
        // Design counts the problems itself.
        ErrorIndicator error = new ErrorIndicator(
                host.activeProperty()
                        .flatMap(now -> now.equals(host.workspaces().get(0)) ? null : level),
                showProblems);
        error.maxWidthProperty().bind(widthProperty().multiply(0.38));
        getChildren().addAll(status, items, error, file, saved);
        getStyleClass().add("status-line");
    }

    private static ObservableValue<String> savedState(LevelDocument document) {
        return document.dirtyProperty()
                .flatMap(dirty -> document.fileProperty()
                        .map(file -> dirty ? "Unsaved changes" : file.isPresent() ? "Saved" : "Not saved yet"));
    }

    private static Label label(String id, ObservableValue<String> text) {
        return Nodes.named(id, Nodes.label(text.orElse("")));
    }
}
