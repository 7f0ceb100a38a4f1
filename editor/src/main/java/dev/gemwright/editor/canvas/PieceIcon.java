package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.vector.Drawing;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.image.ImageView;

/** A node that shows a drawing at a fixed size, sharp on any screen, and in the current skin. */
public final class PieceIcon extends ImageView {
    private final ObservableValue<Double> pixelScale = Images.pixelScale(this);
    private final ChangeListener<LoadedSkin> onSkinChange =
            (property, before, now) -> setDrawing(drawing().current());
    private final ChangeListener<LoadedSkin> weakly = new WeakChangeListener<>(onSkinChange);
    private Drawing drawing;

    public PieceIcon(Drawing drawing, double size) {
        this.drawing = drawing;
        drawing.source().ifPresent(art -> art.loadedSkinProperty().addListener(weakly));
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
        Drawing before = this.drawing;
        this.drawing = drawing;
        if (!drawing.source().equals(before.source())) {
            before.source().ifPresent(art -> art.loadedSkinProperty().removeListener(weakly));
            drawing.source().ifPresent(art -> art.loadedSkinProperty().addListener(weakly));
        }
        if (!drawing.equals(before)) {
            render();
        }
    }

    private void render() {
        setImage(Images.of(drawing, (int) Math.round(getFitWidth() * pixelScale.getValue())));
    }
}
