package dev.gemwright.editor.balance;

import dev.gemwright.editor.document.Target;
import dev.gemwright.engine.sim.Rate;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A win rate from 0 to 100 %, with its interval and a pin at the target. */
final class Gauge extends Region {
    private final Region track = part("groove");
    private final Region fill = part("fill");
    private final Region interval = part("interval");
    private final Region pin = part("pin");
    private Rate rate = new Rate(0, 0);
    private @Nullable Target target;

    Gauge() {
        getChildren().addAll(track, fill, interval, pin);
        getStyleClass().add("gauge");
    }

    void show(Rate next, @Nullable Target aim) {
        rate = next;
        target = aim;
        interval.setVisible(rate.games() > 0);
        pin.setVisible(aim != null);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        track.resizeRelocate(0, 3, width, height - 6);
        fill.resizeRelocate(0, 3, width * rate.value(), height - 6);
        interval.resizeRelocate(width * rate.low(), 3, width * (rate.high() - rate.low()), height - 6);
        if (target != null) {
            pin.resizeRelocate((width - 3) * target.winRate(), 0, 3, height);
        }
    }

    private static Region part(String style) {
        Region part = new Region();
        part.getStyleClass().add(style);
        return part;
    }
}
