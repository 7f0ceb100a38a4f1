package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.util.Wording;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import javafx.scene.Cursor;
import javafx.scene.chart.LineChart;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** What every chart has: round axes with shares going up, a grid, and a way from the pointer to a value. */
public abstract class Plot extends LineChart<Number, Number> {
    final RoundAxis across = (RoundAxis) getXAxis();
    final RoundAxis up = (RoundAxis) getYAxis();

    Plot() {
        super(
                new RoundAxis(x -> Wording.number(Math.round(x))),
                new RoundAxis(y -> y > 1.001 ? "" : RateWords.percent(y)));
        setAnimated(false);
        setLegendVisible(false);
        setCreateSymbols(false);
        setVerticalGridLinesVisible(false);
        setHorizontalZeroLineVisible(false);
        setVerticalZeroLineVisible(false);
        setMinSize(0, 0);
    }

    /** Tells a listener the value of the x axis under each click. */
    public final void onClick(DoubleConsumer listener) {
        setCursor(Cursor.HAND);
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                valueAt(event).ifPresent(listener);
            }
        });
    }

    /** The value of the x axis under the pointer; empty beside the plot. */
    public final OptionalDouble valueAt(MouseEvent event) {
        double x = across.sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
        return x >= 0 && x <= across.getWidth()
                ? OptionalDouble.of(across.getValueForDisplay(x).doubleValue())
                : OptionalDouble.empty();
    }

    final double x(double value) {
        return across.getDisplayPosition(value);
    }

    final double y(double share) {
        return up.getDisplayPosition(share);
    }
}
