package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.sim.Estimate;
import java.util.Optional;
import javafx.scene.layout.Region;

/** A scale from 0 to 100 %, with the target as a band and the win rate's interval as a bar in its verdict's colour. */
public final class Gauge extends Region {
    private static final double LEAST_WIDTH = 4;

    private final Region track = part("gauge-track");
    private final Region band = part("gauge-target");
    private final Region interval = part("gauge-interval");
    private Optional<? extends Estimate> rate = Optional.empty();
    private Optional<Target> target = Optional.empty();

    public Gauge() {
        getStyleClass().add("gauge");
        getChildren().addAll(track, band, interval);
    }

    public void show(Optional<? extends Estimate> measured, Optional<Target> aim) {
        if (!measured.equals(rate) || !aim.equals(target)) {
            rate = measured;
            target = aim;
            requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        place(track, 0, 1, 4);
        band.setVisible(target.isPresent());
        target.ifPresent(aim -> place(band, aim.low(), aim.high(), 0));
        interval.setVisible(rate.isPresent());
        rate.ifPresent(now -> place(interval, now.low(), now.high(), 2));
    }

    private void place(Region part, double from, double to, double inset) {
        double width = Math.max(LEAST_WIDTH, snapSizeX((to - from) * getWidth()));
        part.resizeRelocate(
                Math.min(getWidth() - width, snapPositionX(from * getWidth())), inset, width, getHeight() - 2 * inset);
    }

    private static Region part(String style) {
        Region part = Nodes.styled(new Region(), style);
        part.setManaged(false);
        return part;
    }
}
