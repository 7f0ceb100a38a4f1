package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.Drawing;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.ImageView;

/** A node that shows a drawing at a fixed size, sharp on any screen. */
public final class PieceIcon extends ImageView {
    private final ObservableValue<Double> pixelScale = Images.pixelScale(this);
    private Drawing drawing;

    public PieceIcon(Drawing drawing, double size) {
        this.drawing = drawing;
        getStyleClass().add("piece-icon");
        setFitWidth(size);
        setFitHeight(size);
        setPickOnBounds(true);
        pixelScale.addListener((scale, before, now) -> render());
        render();
    }

    public Drawing drawing() {
        return drawing;
    }

    public void setDrawing(Drawing drawing) {
        if (!drawing.equals(this.drawing)) {
            this.drawing = drawing;
            render();
        }
    }

    private void render() {
        setImage(Images.of(drawing, (int) Math.round(getFitWidth() * pixelScale.getValue())));
    }
}
