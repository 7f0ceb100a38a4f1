package dev.gemwright.editor.balance.chart;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.LongStream;
import javafx.scene.chart.ValueAxis;

/** An axis with ticks at round values only. The stock one counts them from its lower end, and adds one at each end. */
public final class RoundAxis extends ValueAxis<Number> {
    private final DoubleFunction<String> text;
    private double step = 1;

    RoundAxis(DoubleFunction<String> text) {
        super(0, 1);
        this.text = text;
        setMinorTickVisible(false);
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is no less than this. */
    public static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (long round : new long[] {power, 2 * power, 5 * power}) {
                if (round >= least) {
                    return round;
                }
            }
        }
    }

    /** Shows this range, with about this many ticks at most, each a multiple of the finest step. */
    void span(double from, double to, int ticks, double finest) {
        step = finest * (double) roundStep((to - from) / ticks / finest);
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
