package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;

/** A column for each level, with its target as a band and its win rate as a dot. A few paths draw thousands of them. */
public final class CurvePlot extends Plot {

    /** Room above 100 % and below 0 %, so that a dot there is whole. */
    private static final double MARGIN = 0.02;

    private final Path targets = Nodes.styled(new Path(), "curve-targets");
    private final Path line = Nodes.styled(new Path(), "curve-line");
    private final Map<Optional<Target.Verdict>, Marks> marks = new HashMap<>();
    private final Rectangle open = Nodes.styled(new Rectangle(), "curve-open");
    private final Rectangle pointed = Nodes.styled(new Rectangle(), "curve-pointed");

    private final Path players = Nodes.styled(new Path(), "curve-players");
    private List<LevelDifficulty> levels = List.of();
    private List<Optional<Rate>> playerRates = List.of();
    private int openIndex = -1;
    private int pointedIndex = -1;

    /** The intervals and dots of one colour. */
    private record Marks(Path intervals, Path dots) {}

    public CurvePlot() {
        Group drawing = new Group(open, pointed, targets, line);
        List<Optional<Target.Verdict>> verdicts = new ArrayList<>(List.of(Optional.empty()));
        Stream.of(Target.Verdict.values()).map(Optional::of).forEach(verdicts::add);
        for (Optional<Target.Verdict> verdict : verdicts) {
            Marks own = new Marks(Nodes.styled(new Path(), "curve-intervals"), Nodes.styled(new Path(), "curve-dots"));
            Group group = new Group(own.intervals(), own.dots());
            VerdictStyle.tint(group, verdict);
            marks.put(verdict, own);
            drawing.getChildren().add(group);
        }
        drawing.getChildren().add(players);
        getPlotChildren().add(drawing);
        up.span(-MARGIN, 1 + MARGIN, 5, 0.25);
    }

    /** Shows these levels with their players' rates, and marks the one with this index, if it is not -1. */
    public void show(List<LevelDifficulty> difficulties, List<Optional<Rate>> rates, int opened) {
        if (!difficulties.equals(levels) || !rates.equals(playerRates) || opened != openIndex) {
            levels = difficulties;
            playerRates = rates;
            openIndex = opened;
            across.span(0.5, Math.max(1, levels.size()) + 0.5, 20, 1);
            requestChartLayout();
        }
    }

    /** Lights up a level's column, or with -1 none. */
    public void point(int index) {
        pointedIndex = index;
        cover(pointed, index);
    }

    /** The index of the level at this value of the x axis, on which levels are numbered from 1. */
    public int levelAt(double value) {
        return Math.min(levels.size(), (int) Math.round(value)) - 1;
    }

    @Override
    protected void layoutPlotChildren() {
        super.layoutPlotChildren();
        drawTargets();
        drawLine();
        marks.forEach(this::drawMarks);
        drawPlayers();
        cover(open, openIndex);
        cover(pointed, pointedIndex);
    }

    private void drawTargets() {
        List<PathElement> boxes = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            Target target = levels.get(i).target().orElse(null);
            if (target != null) {
                double left = Math.round(middle(i) - column() / 2);
                double right = Math.round(middle(i) + column() / 2);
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
            Estimate rate = levels.get(i).judged().orElse(null);
            if (rate != null) {
                boolean joined = i > 0 && levels.get(i - 1).judged().isPresent();
                steps.add(joined ? new LineTo(middle(i), y(rate.value())) : new MoveTo(middle(i), y(rate.value())));
            }
        }
        line.getElements().setAll(steps);
    }

    private void drawMarks(Optional<Target.Verdict> verdict, Marks own) {
        List<PathElement> intervals = new ArrayList<>();
        List<PathElement> dots = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            Estimate rate = levels.get(i).judged().orElse(null);
            if (rate != null && levels.get(i).verdict().equals(verdict)) {
                intervals.addAll(List.of(new MoveTo(middle(i), y(rate.low())), new LineTo(middle(i), y(rate.high()))));
                // A stroke of next to no length, whose round ends make the dot.
                dots.addAll(
                        List.of(new MoveTo(middle(i), y(rate.value())), new LineTo(middle(i) + 0.01, y(rate.value()))));
            }
        }
        double dot = Math.max(3, Math.min(8, column() * 0.7));
        own.intervals().setStrokeWidth(dot / 4);
        own.intervals().getElements().setAll(intervals);
        own.dots().setStrokeWidth(dot);
        own.dots().getElements().setAll(dots);
    }

    /** A diamond with a whisker, a little to the right of the dot. */
    private void drawPlayers() {
        List<PathElement> shapes = new ArrayList<>();
        double size = Math.max(1.5, Math.min(4, column() * 0.3));
        for (int i = 0; i < playerRates.size(); i++) {
            Rate rate = playerRates.get(i).orElse(null);
            if (rate != null) {
                double x = middle(i) + Math.min(8, column() * 0.3);
                double y = y(rate.value());
                shapes.addAll(List.of(
                        new MoveTo(x, y(rate.low())),
                        new LineTo(x, y(rate.high())),
                        new MoveTo(x - size, y),
                        new LineTo(x, y - size),
                        new LineTo(x + size, y),
                        new LineTo(x, y + size),
                        new ClosePath()));
            }
        }
        players.getElements().setAll(shapes);
    }

    private void cover(Rectangle shade, int index) {
        shade.setVisible(index >= 0 && index < levels.size());
        shade.setWidth(Math.max(2, column()));
        shade.setX(middle(index) - shade.getWidth() / 2);
        shade.setY(y(1));
        shade.setHeight(y(0) - y(1));
    }

    private double column() {
        return across.getWidth() / Math.max(1, levels.size());
    }

    /** The middle of the column of the level with this index. */
    private double middle(int index) {
        return x(index + 1);
    }
}
