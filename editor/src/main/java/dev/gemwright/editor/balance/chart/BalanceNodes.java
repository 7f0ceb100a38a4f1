package dev.gemwright.editor.balance.chart;

import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.RowConstraints;

/** The small pieces that the workspace is built of. */
public final class BalanceNodes {
    private BalanceNodes() {}

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Quiet text that takes the lines it needs. */
    public static Label note(String text) {
        Label note = label(text, "note");
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    public static Region gap() {
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        return gap;
    }

    public static HBox row(Node... nodes) {
        HBox row = new HBox(nodes);
        row.getStyleClass().add("row");
        return row;
    }

    public static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A grid that shares its room evenly, whatever its cards would prefer. */
    public static GridPane grid(int columns, int rows) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("cards");
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / columns);
        RowConstraints row = new RowConstraints();
        row.setPercentHeight(100.0 / rows);
        IntStream.range(0, columns)
                .forEach(unused -> grid.getColumnConstraints().add(column));
        IntStream.range(0, rows).forEach(unused -> grid.getRowConstraints().add(row));
        return grid;
    }
}
