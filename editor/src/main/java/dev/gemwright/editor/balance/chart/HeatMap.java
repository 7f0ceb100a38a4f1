package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The board under one figure for each cell, with a legend. */
public final class HeatMap extends VBox {
    /** From dark to bright, so that the order shows without colour vision. */
    private static final List<Color> RAMP = Stream.of("#2a1259", "#8c2981", "#de4968", "#fe9f6d", "#fcf6b1")
            .map(Color::web)
            .toList();

    private static final double LEAST_CELL_WITH_TEXT = 24;

    private final BoardView board;
    private final Label least = Nodes.label("", "note");
    private final Label most = Nodes.label("", "note");
    private Map<XY, Double> heat = Map.of();
    private DoubleFunction<String> brief = value -> "";
    private DoubleFunction<String> full = value -> "";
    private double hottest;
    private @Nullable Level shown;

    public HeatMap(String id, Art art) {
        board = Nodes.named(id, new BoardView(art));
        board.setPadding(new Insets(4));
        board.addDecoration(this::draw);
        setVgrow(board, Priority.ALWAYS);
        Stop[] stops = new Stop[RAMP.size()];
        Arrays.setAll(stops, i -> new Stop(i / (stops.length - 1.0), RAMP.get(i)));
        HBox legend = BalanceNodes.row(
                least, new Rectangle(140, 10, new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops)), most);
        legend.getStyleClass().add("legend");
        getChildren().addAll(board, legend);
        setMinSize(0, 0);
    }

    /** Tells a listener about the cell under the pointer, and the empty text when there is none. */
    public void onPoint(Consumer<String> listener) {
        board.setOnMouseMoved(event -> {
            XY at = board.cellAt(event);
            listener.accept(at == null ? "" : "Cell " + at + ": " + full.apply(heat.getOrDefault(at, 0.0)));
        });
        board.setOnMouseExited(event -> listener.accept(""));
    }

    /** Shows each cell's figure: bare on the cell, with its unit in the legend, and in full for the pointer. */
    public void show(Level level, Map<XY, Double> values, DoubleFunction<String> bare, String unit, String meaning) {
        heat = values;
        brief = bare;
        full = value -> bare.apply(value) + unit + meaning;
        hottest = values.values().stream().max(Double::compare).orElse(0.0);
        least.setText("0" + unit);
        most.setText(bare.apply(hottest) + unit);
        if (!level.equals(shown)) {
            shown = level;
            board.setPicture(Picture.of(level));
        }
        board.redrawDecorations();
    }

    private void draw(GraphicsContext graphics, BoardGeometry geometry) {
        double size = geometry.cellSize();
        graphics.setFont(Font.font(null, FontWeight.BOLD, Math.min(15, size * 0.34)));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        heat.forEach((at, value) -> {
            Rectangle2D cell = geometry.bounds(at);
            double share = value / hottest;
            graphics.setFill(color(share).deriveColor(0, 1, 1, 0.78));
            graphics.fillRoundRect(cell.getMinX() + 1, cell.getMinY() + 1, size - 2, size - 2, size / 5, size / 5);
            if (size >= LEAST_CELL_WITH_TEXT) {
                graphics.setFill(share > 0.6 ? Color.BLACK : Color.WHITE);
                graphics.fillText(brief.apply(value), cell.getMinX() + size / 2, cell.getMinY() + size / 2);
            }
        });
    }

    private static Color color(double share) {
        double place = share * (RAMP.size() - 1);
        int below = Math.min(RAMP.size() - 2, (int) place);
        return RAMP.get(below).interpolate(RAMP.get(below + 1), place - below);
    }
}
