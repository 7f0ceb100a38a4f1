package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.ui.Nodes;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A playthrough in the list: its name, how it ended, and where an edit has broken it. */
final class ReplayCell extends ListCell<ReplayShelf.Row> {
    private final Label name = label("replay-name");
    private final Label summary = label("replay-summary");
    private final Label trouble = label("replay-trouble");
    private final VBox lines = new VBox(2, name, summary, trouble);

    ReplayCell() {
        // The cell takes the list's width, so that long lines wrap.
        setPrefWidth(0);
        name.setWrapText(false);
    }

    @Override
    protected void updateItem(ReplayShelf.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(row == null || empty ? null : lines);
        if (row != null) {
            SavedReplay saved = row.entry().saved();
            name.setText(row.entry().name());
            summary.setText(saved == null ? "" : ReplayWords.summary(saved));
            trouble.setText(row.trouble());
        }
    }

    @Override
    protected double computePrefHeight(double width) {
        double whole =
                width > 0 || getListView() == null ? width : getListView().getWidth();
        double inner = whole - snappedLeftInset() - snappedRightInset();
        return snappedTopInset() + lines.prefHeight(inner > 0 ? inner : -1) + snappedBottomInset();
    }

    private static Label label(String style) {
        Label label = Nodes.label("", style);
        label.setWrapText(true);
        label.managedProperty().bind(label.textProperty().isNotEmpty());
        return label;
    }
}
