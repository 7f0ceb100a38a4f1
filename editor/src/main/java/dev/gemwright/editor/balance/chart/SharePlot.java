package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** A chart of shares: a line with its band, or bars, and labelled rules across it. */
public final class SharePlot extends Plot {
    /** A value and the interval around it. */
    public record Point(double x, double y, double low, double high) {}

    public record Bar(double from, double to, double height) {}

    /** A rule at a value of the x axis if it is upright, or else of the y axis. */
    public record Mark(boolean upright, double at, String text, String style) {}

    /** The room above the highest value is for the marks' labels. */
    private static final double HEADROOM = 1.2;

    private final Series<Number, Number> line = new Series<>();
    private final Polygon band = Nodes.styled(new Polygon(), "band");
    private final Group bars = new Group();
    private final Group rules = new Group();
    private final Group tags = new Group();
    private final Line cursor = Nodes.styled(new Line(), "cursor");
    private List<Point> points = List.of();
    private List<Bar> heights = List.of();
    private List<Mark> marks = List.of();
    private DoubleFunction<String> reading = x -> "";

    public SharePlot() {
        cursor.setVisible(false);
        tags.setAutoSizeChildren(false);
        getPlotChildren().addAll(band, bars);
        getData().add(line);
        getPlotChildren().addAll(cursor, rules, tags);
    }

    /** Tells a listener what is under the pointer, and the empty text when it leaves. */
    public void onPoint(Consumer<String> listener) {
        setOnMouseMoved(event -> {
            OptionalDouble value = valueAt(event);
            cursor.setVisible(value.isPresent());
            value.ifPresent(at -> place(cursor, x(at), 0, x(at), up.getHeight()));
            listener.accept(value.isPresent() ? reading.apply(value.getAsDouble()) : "");
        });
        setOnMouseExited(event -> {
            cursor.setVisible(false);
            listener.accept("");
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
        line.getData().setAll(Lists.mapped(points, point -> new Data<Number, Number>(point.x(), point.y())));
        bars.getChildren().setAll(Lists.mapped(heights, bar -> Nodes.styled(new Rectangle(), "column")));
        rules.getChildren().setAll(Lists.mapped(marks, mark -> Nodes.styled(new Line(), "rule", mark.style())));
        tags.getChildren().setAll(Lists.mapped(marks, mark -> Nodes.label(mark.text(), "tag", mark.style())));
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

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}
