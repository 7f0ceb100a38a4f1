package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.Gauge;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.sim.Estimate;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Win rates one below the other, each with its interval on the same scale. */
public final class RateRows extends GridPane {
    public RateRows() {
        setHgap(14);
        setVgap(8);
        ColumnConstraints grows = new ColumnConstraints(80, 160, Double.MAX_VALUE);
        grows.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), new ColumnConstraints(), grows, new ColumnConstraints());
    }

    public void clear() {
        getChildren().clear();
    }

    /** The figure's label has this id, and the remark's the same with {@code -remark}. */
    public void add(String id, Label name, Optional<? extends Estimate> rate, Optional<Target> target, String remark) {
        Gauge gauge = new Gauge();
        gauge.show(rate, target);
        gauge.setMaxHeight(USE_PREF_SIZE);
        Label figure = Nodes.named(
                id, Nodes.whole(Nodes.label(rate.map(RateWords::rate).orElse(RateWords.NOTHING), "value")));
        addRow(getChildren().size() / 4, name, figure, gauge, Nodes.named(id + "-remark", Nodes.label(remark, "note")));
    }
}
