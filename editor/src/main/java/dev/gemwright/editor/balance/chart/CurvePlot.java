package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.Verdicts;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A column for each level, with its target as a band and its win rate as a dot. A few paths draw thousands of them. */
public final class CurvePlot extends Region {
    private static final double LEFT = 44;
    private static final double TOP = 12;
    private static final double BOTTOM = 24;
    private static final double LABEL_ROOM = 44;

    private final Path grid = styled(new Path(), "curve-grid");
    private final Path targets = styled(new Path(), "curve-targets");
    private final Path line = styled(new Path(), "curve-line");
    private final Map<Optional<Target.Verdict>, Marks> marks = new HashMap<>();
    private final Rectangle open = styled(new Rectangle(), "curve-open");
    private final Rectangle pointed = styled(new Rectangle(), "curve-pointed");
    private final Group labels = new Group();
    private List<LevelDifficulty> levels = List.of();
    private int openIndex = -1;
    private int pointedIndex = -1;

    /** The intervals and dots of one colour. */
    private record Marks(Path intervals, Path dots) {}

    public CurvePlot() {
        Group drawing = new Group(open, pointed, targets, grid, line, labels);
        Stream.concat(
                        Stream.of(Optional.<Target.Verdict>empty()),
                        Stream.of(Target.Verdict.values()).map(Optional::of))
                .forEach(verdict -> {
                    Marks own = new Marks(styled(new Path(), "curve-intervals"), styled(new Path(), "curve-dots"));
                    Group group = new Group(own.intervals(), own.dots());
                    Verdicts.tint(group, verdict);
                    marks.put(verdict, own);
                    drawing.getChildren().add(group);
                });
        drawing.setManaged(false);
        drawing.setMouseTransparent(true);
        getChildren().add(drawing);
        widthProperty().subscribe(this::draw);
        heightProperty().subscribe(this::draw);
    }

    /** Shows these levels, and marks the one with this index, if it is not -1. */
    public void show(List<LevelDifficulty> standings, int opened) {
        if (!standings.equals(levels) || opened != openIndex) {
            levels = standings;
            openIndex = opened;
            draw();
        }
    }

    /** Lights up a level's column, or with -1 none. */
    public void point(int index) {
        pointedIndex = index;
        cover(pointed, index);
    }

    /** The index of the level at this distance from the left, or -1. */
    public int levelAt(double x) {
        int index = (int) Math.floor((x - LEFT) / column());
        return index >= 0 && index < levels.size() ? index : -1;
    }

    /** The middle of a level's column. */
    double x(int index) {
        return LEFT + (index + 0.5) * column();
    }

    private void draw() {
        if (getWidth() <= LEFT || getHeight() <= TOP + BOTTOM) {
            return;
        }
        drawScales();
        drawTargets();
        drawLine();
        marks.forEach(this::drawMarks);
        cover(open, openIndex);
        cover(pointed, pointedIndex);
    }

    private void drawScales() {
        List<PathElement> rules = new ArrayList<>();
        List<Text> texts = new ArrayList<>();
        for (int quarter = 0; quarter <= 4; quarter++) {
            double y = Math.round(y(quarter / 4.0)) + 0.5;
            rules.addAll(List.of(new MoveTo(LEFT, y), new LineTo(getWidth(), y)));
            texts.add(label(RateWords.percent(quarter / 4.0), LEFT / 2 - 3, y));
        }
        int step = (int) RoundAxis.roundStep(LABEL_ROOM / column());
        for (int number = step; number <= levels.size(); number += step) {
            double x = Math.min(x(number - 1), getWidth() - LABEL_ROOM / 4);
            texts.add(label(Wording.number(number), x, getHeight() - BOTTOM / 2 + 3));
        }
        grid.getElements().setAll(rules);
        labels.getChildren().setAll(texts);
    }

    private void drawTargets() {
        List<PathElement> boxes = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            Target target = levels.get(i).target().orElse(null);
            if (target != null) {
                double left = Math.round(x(i) - column() / 2);
                double right = Math.round(x(i) + column() / 2);
                double top = y(target.high()) - 1;
                double bottom = y(target.low()) + 1;
                boxes.addAll(List.of(
                        new MoveTo(left, top),
                        new LineTo(right, top),
                        new LineTo(right, bottom),
                        new LineTo(left, bottom)));
            }
        }
        targets.getElements().setAll(boxes);
    }

    /** Joins neighbours, while there is room between them. */
    private void drawLine() {
        List<PathElement> steps = new ArrayList<>();
        for (int i = 0; column() >= 4 && i < levels.size(); i++) {
            Rate rate = levels.get(i).rate().orElse(null);
            if (rate != null) {
                boolean joined = i > 0 && levels.get(i - 1).rate().isPresent();
                steps.add(joined ? new LineTo(x(i), y(rate.value())) : new MoveTo(x(i), y(rate.value())));
            }
        }
        line.getElements().setAll(steps);
    }

    private void drawMarks(Optional<Target.Verdict> verdict, Marks own) {
        List<PathElement> intervals = new ArrayList<>();
        List<PathElement> dots = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            Rate rate = levels.get(i).rate().orElse(null);
            if (rate != null && levels.get(i).verdict().equals(verdict)) {
                intervals.addAll(List.of(new MoveTo(x(i), y(rate.low())), new LineTo(x(i), y(rate.high()))));
                // A stroke of next to no length, whose round ends make the dot.
                dots.addAll(List.of(new MoveTo(x(i), y(rate.value())), new LineTo(x(i) + 0.01, y(rate.value()))));
            }
        }
        double dot = Math.max(3, Math.min(8, column() * 0.7));
        own.intervals().setStrokeWidth(dot / 4);
        own.intervals().getElements().setAll(intervals);
        own.dots().setStrokeWidth(dot);
        own.dots().getElements().setAll(dots);
    }

    private void cover(Rectangle shade, int index) {
        shade.setVisible(index >= 0 && index < levels.size());
        shade.setWidth(Math.max(2, column()));
        shade.setX(x(index) - shade.getWidth() / 2);
        shade.setY(TOP);
        shade.setHeight(y(0) - TOP);
    }

    private double column() {
        return Math.max(1, getWidth() - LEFT) / Math.max(1, levels.size());
    }

    private double y(double share) {
        return TOP + (1 - share) * (getHeight() - TOP - BOTTOM);
    }

    private static Text label(String words, double x, double y) {
        Text text = styled(new Text(x - LABEL_ROOM / 2, y, words), "curve-label");
        text.setWrappingWidth(LABEL_ROOM);
        text.setTextOrigin(VPos.CENTER);
        return text;
    }

    private static <T extends Node> T styled(T node, String style) {
        node.getStyleClass().add(style);
        return node;
    }
}
