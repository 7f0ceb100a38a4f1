package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.ui.Nodes;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.RowConstraints;

/** The nodes that have styles of the Balance workspace. */
public final class BalanceNodes {
    private BalanceNodes() {}

    /** Muted text that wraps. */
    public static Label note(String text) {
        return Nodes.wrapped(Nodes.label(text, "note"));
    }

    public static HBox row(Node... nodes) {
        return Nodes.styled(new HBox(nodes), "row");
    }

    /** A grid that shares its room evenly, whatever its cards would prefer. */
    public static GridPane grid(int columns, int rows) {
        GridPane grid = Nodes.styled(new GridPane(), "cards");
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
