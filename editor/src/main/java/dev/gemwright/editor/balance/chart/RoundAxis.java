package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.util.RoundSteps;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.LongStream;
import javafx.scene.chart.ValueAxis;

/** An axis with ticks at round values only. JavaFX's own counts them from its lower end, and adds one at each end. */
final class RoundAxis extends ValueAxis<Number> {
    private final DoubleFunction<String> text;
    private double step = 1;

    RoundAxis(DoubleFunction<String> text) {
        super(0, 1);
        this.text = text;
        setMinorTickVisible(false);
    }

    /** Shows this range, with about this many ticks at most, each a multiple of the finest step. */
    void span(double from, double to, int ticks, double finest) {
        step = finest * (double) RoundSteps.atLeast((to - from) / ticks / finest);
        setLowerBound(from);
        setUpperBound(to);
    }

    @Override
    protected List<Number> calculateTickValues(double length, Object range) {
        return LongStream.rangeClosed((long) Math.ceil(getLowerBound() / step), (long) (getUpperBound() / step))
                .<Number>mapToObj(tick -> (double) tick * step)
                .toList();
    }

    @Override
    protected List<Number> calculateMinorTickMarks() {
        return List.of();
    }

    @Override
    protected String getTickMarkLabel(Number value) {
        return text.apply(value.doubleValue());
    }

    @Override
    protected Object getRange() {
        return List.of(getLowerBound(), getUpperBound());
    }

    @Override
    protected void setRange(Object range, boolean animate) {
        // Asked only of an axis that finds its own range.
    }
}
