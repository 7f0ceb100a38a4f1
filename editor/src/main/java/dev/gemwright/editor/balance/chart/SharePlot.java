package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.util.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.input.MouseButton;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** A chart of shares: a line with its band, or bars, and labelled rules across it. */
public final class SharePlot extends LineChart<Number, Number> {
    /** A value and the interval around it. */
    public record Point(double x, double y, double low, double high) {}

    public record Bar(double from, double to, double height) {}

    /** A rule at a value of the x axis if it is upright, or else of the y axis. */
    public record Mark(boolean upright, double at, String text, String style) {}

    /** The room above the highest value is for the marks' labels. */
    private static final double HEADROOM = 1.2;

    private final RoundAxis across;
    private final RoundAxis up;
    private final Series<Number, Number> line = new Series<>();
    private final Polygon band = new Polygon();
    private final Group bars = new Group();
    private final Group rules = new Group();
    private final Group tags = new Group();
    private final Line cursor = new Line();
    private List<Point> points = List.of();
    private List<Bar> heights = List.of();
    private List<Mark> marks = List.of();
    private DoubleFunction<String> reading = x -> "";

    public SharePlot() {
        this(
                new RoundAxis(x -> Wording.number(Math.round(x))),
                new RoundAxis(y -> y > 1.001 ? "" : RateWords.percent(y)));
    }

    private SharePlot(RoundAxis across, RoundAxis up) {
        super(across, up);
        this.across = across;
        this.up = up;
        setAnimated(false);
        setLegendVisible(false);
        setCreateSymbols(false);
        setVerticalGridLinesVisible(false);
        setHorizontalZeroLineVisible(false);
        setVerticalZeroLineVisible(false);
        setMinSize(0, 0);
        band.getStyleClass().add("band");
        cursor.getStyleClass().add("cursor");
        cursor.setVisible(false);
        tags.setAutoSizeChildren(false);
        getPlotChildren().addAll(band, bars);
        getData().add(line);
        getPlotChildren().addAll(cursor, rules, tags);
    }

    /** Tells a listener what is under the pointer, and the empty text when it leaves. */
    public void onPoint(Consumer<String> listener) {
        setOnMouseMoved(event -> {
            double x = across.sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
            boolean inside = x >= 0 && x <= across.getWidth();
            cursor.setVisible(inside);
            place(cursor, x, 0, x, up.getHeight());
            listener.accept(inside ? reading.apply(across.getValueForDisplay(x).doubleValue()) : "");
        });
        setOnMouseExited(event -> {
            cursor.setVisible(false);
            listener.accept("");
        });
    }

    /** Tells a listener the value of the x axis under each click. */
    public void onClick(DoubleConsumer listener) {
        setCursor(Cursor.HAND);
        setOnMouseClicked(event -> {
            double x = across.sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
            if (event.getButton() == MouseButton.PRIMARY && x >= 0 && x <= across.getWidth()) {
                listener.accept(across.getValueForDisplay(x).doubleValue());
            }
        });
    }

    public void showLine(List<Point> next, List<Mark> marked, DoubleFunction<String> readAt) {
        across.span(0, next.get(next.size() - 1).x(), 10, 1);
        up.span(0, HEADROOM, 5, 0.25);
        show(next, List.of(), marked, readAt);
    }

    public void showBars(List<Bar> next, List<Mark> marked, DoubleFunction<String> readAt) {
        across.span(next.get(0).from(), next.get(next.size() - 1).to(), 6, 1);
        up.span(0, next.stream().mapToDouble(Bar::height).max().orElse(1) * HEADROOM, 5, 0.01);
        show(List.of(), next, marked, readAt);
    }

    private void show(List<Point> nextPoints, List<Bar> nextBars, List<Mark> marked, DoubleFunction<String> readAt) {
        points = nextPoints;
        heights = nextBars;
        marks = marked;
        reading = readAt;
        line.getData()
                .setAll(points.stream()
                        .map(point -> new Data<Number, Number>(point.x(), point.y()))
                        .toList());
        bars.getChildren()
                .setAll(heights.stream()
                        .map(bar -> styled(new Rectangle(), "column"))
                        .toList());
        rules.getChildren()
                .setAll(marks.stream()
                        .map(mark -> styled(new Line(), "rule", mark.style()))
                        .toList());
        tags.getChildren()
                .setAll(marks.stream()
                        .map(mark -> BalanceNodes.label(mark.text(), "tag", mark.style()))
                        .toList());
        requestChartLayout();
    }

    @Override
    protected void layoutPlotChildren() {
        super.layoutPlotChildren();
        List<Double> outline = new ArrayList<>();
        for (Point point : points) {
            outline.addAll(List.of(x(point.x()), y(point.high())));
            outline.addAll(0, List.of(x(point.x()), y(point.low())));
        }
        band.getPoints().setAll(outline);
        for (int i = 0; i < heights.size(); i++) {
            Bar bar = heights.get(i);
            Rectangle column = (Rectangle) bars.getChildren().get(i);
            column.setX(Math.rint(x(bar.from())) + 1);
            column.setWidth(Math.max(1, Math.rint(x(bar.to())) - column.getX()));
            column.setY(y(bar.height()));
            column.setHeight(y(0) - y(bar.height()));
        }
        for (int i = 0; i < marks.size(); i++) {
            layOutMark(i);
        }
    }

    private void layOutMark(int index) {
        Mark mark = marks.get(index);
        Line rule = (Line) rules.getChildren().get(index);
        Node tag = tags.getChildren().get(index);
        tag.applyCss();
        tag.autosize();
        double width = tag.getLayoutBounds().getWidth();
        double height = tag.getLayoutBounds().getHeight();
        if (mark.upright()) {
            double x = Math.rint(x(mark.at())) + 0.5;
            place(rule, x, 0, x, up.getHeight());
            tag.relocate(Math.rint(Math.max(0, Math.min(across.getWidth() - width, x - width / 2))), 0);
        } else {
            double y = Math.rint(y(mark.at())) + 0.5;
            place(rule, 0, y, across.getWidth(), y);
            tag.relocate(6, Math.rint(Math.max(0, Math.min(up.getHeight() - height, y - height / 2))));
        }
        for (Node earlier : tags.getChildren().subList(0, index)) {
            if (earlier.getBoundsInParent().intersects(tag.getBoundsInParent())) {
                tag.setLayoutY(earlier.getBoundsInParent().getMaxY() + 1);
            }
        }
    }

    private double x(double value) {
        return across.getDisplayPosition(value);
    }

    private double y(double value) {
        return up.getDisplayPosition(value);
    }

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }

    private static Node styled(Node node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }
}
