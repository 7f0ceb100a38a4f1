package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.picture.BoardRaster;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.SpriteCache;
import dev.gemwright.engine.model.XY;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Picture} on a transparent background: fitted inside its padding, until its camera moves. */
public final class BoardView extends Region {
    private static final double PREFERRED_SIZE = 480;
    private static final int MAX_PIECE_IMAGES = 256;

    private record Sized(Drawing drawing, int pixels) {}

    private final Art art;
    private final ObservableValue<Double> pixelScale = Images.pixelScale(this);
    private final List<Decoration> decorations = new ArrayList<>();
    private final Canvas decorationCanvas = new Canvas();
    private final Map<Sized, Image> pieceImages = new HashMap<>();
    private final ChangeListener<LoadedSkin> onSkinChange = (property, before, now) -> redraw();
    private final HoleShading holeShading = new HoleShading();
    private final Canvas stillCanvas = new Canvas();
    private final Camera camera = new Camera(this::fitted, this::redraw);
    private final ReadOnlyDoubleWrapper cellSize = new ReadOnlyDoubleWrapper();
    private @Nullable Decoration still;
    private Picture picture = Picture.blank();
    private BoardRaster raster = new BoardRaster(1, 1);
    private RasterView rasterView = new RasterView(raster.image(), 1);
    private BoardGeometry drawnAt = BoardGeometry.fit(0, 0, 0, 0, 1);

    public BoardView(Art art) {
        this.art = art;
        art.loadedSkinProperty().addListener(new WeakChangeListener<>(onSkinChange));
        getStyleClass().add("board-view");
        setPadding(new Insets(12));
        setMinSize(0, 0);
        setPrefSize(PREFERRED_SIZE, PREFERRED_SIZE);
        decorationCanvas.setManaged(false);
        decorationCanvas.setMouseTransparent(true);
        stillCanvas.setManaged(false);
        stillCanvas.setMouseTransparent(true);
        getChildren().addAll(holeShading, rasterView, stillCanvas, decorationCanvas);
        pixelScale.addListener((scale, before, now) -> requestLayout());
    }

    public Art art() {
        return art;
    }

    public Picture picture() {
        return picture;
    }

    /** Shows another picture. Only the cells that look different are redrawn, so a new picture per edit is cheap. */
    public void setPicture(Picture picture) {
        this.picture = picture;
        redraw();
    }

    /** Where the board now lies in this view. */
    public BoardGeometry geometry() {
        return camera.geometry();
    }

    public Camera camera() {
        return camera;
    }

    /** The side of a cell as it was last drawn. */
    public ReadOnlyDoubleProperty cellSizeProperty() {
        return cellSize.getReadOnlyProperty();
    }

    /** Sets a decoration behind the others that is too costly to draw as often: only now, and when the board moves. */
    public void setStillDecoration(@Nullable Decoration decoration) {
        still = decoration;
        redrawStill();
    }

    private BoardGeometry fitted() {
        Insets insets = getInsets();
        double width = getWidth() - insets.getLeft() - insets.getRight();
        double height = getHeight() - insets.getTop() - insets.getBottom();
        return BoardGeometry.fit(picture.cols(), picture.rows(), width, height, pixelScale.getValue())
                .panned(insets.getLeft(), insets.getTop());
    }

    /** The cell under the pointer, hole or not; null outside the board's rectangle. */
    public @Nullable XY cellAt(MouseEvent event) {
        Point2D point = sceneToLocal(event.getSceneX(), event.getSceneY());
        return geometry().cellAt(point.getX(), point.getY());
    }

    /** Adds a decoration in front of the others. */
    public void addDecoration(Decoration decoration) {
        decorations.add(decoration);
        redrawDecorations();
    }

    /** Adds a decoration behind the others. */
    public void addDecorationBehind(Decoration decoration) {
        decorations.add(0, decoration);
        redrawDecorations();
    }

    public void removeDecoration(Decoration decoration) {
        decorations.remove(decoration);
        redrawDecorations();
    }

    /** For decorations: draws art centred on a fractional column and row, where scale 1 fills a cell. */
    public void drawPiece(Drawing drawing, double col, double row, double scale, double opacity) {
        if (pieceImages.size() > MAX_PIECE_IMAGES) {
            pieceImages.clear();
        }
        Image image = pieceImages.computeIfAbsent(
                new Sized(drawing, SpriteCache.side(drawnAt.cellPixels(), Math.max(1, (int) Math.round(scale)))),
                piece -> Images.of(piece.drawing(), piece.pixels()));
        Point2D center = drawnAt.center(col, row);
        double size = drawnAt.cellSize() * scale;
        GraphicsContext graphics = decorationCanvas.getGraphicsContext2D();
        double alpha = graphics.getGlobalAlpha();
        graphics.setGlobalAlpha(alpha * opacity);
        graphics.drawImage(image, center.getX() - size / 2, center.getY() - size / 2, size, size);
        graphics.setGlobalAlpha(alpha);
    }

    /** Shows what has changed in the picture, and draws the decorations again. Call it once per frame at most. */
    public void redraw() {
        if (getWidth() <= 0 || getHeight() <= 0) {
            return;
        }
        BoardGeometry geometry = geometry();
        int width = (int) Math.ceil(getWidth() * geometry.pixelScale());
        int height = (int) Math.ceil(getHeight() * geometry.pixelScale());
        BufferedImage image = raster.image();
        boolean resized = width != image.getWidth() || height != image.getHeight();
        if (resized) {
            raster = new BoardRaster(width, height);
            rasterView = new RasterView(raster.image(), geometry.pixelScale());
            getChildren().set(1, rasterView);
            decorationCanvas.setWidth(getWidth());
            decorationCanvas.setHeight(getHeight());
        }
        if (geometry.cellPixels() != drawnAt.cellPixels()) {
            pieceImages.clear();
        }
        if (resized || !geometry.equals(drawnAt)) {
            drawnAt = geometry;
            cellSize.set(geometry.cellSize());
            redrawStill();
        }
        holeShading.show(picture, geometry, getWidth(), getHeight());
        rasterView.update(
                raster.paint(picture, art, geometry.cellPixels(), geometry.leftPixels(), geometry.topPixels()));
        redrawDecorations();
    }

    /** Draws the decorations again, for when only they have changed. */
    public void redrawDecorations() {
        GraphicsContext graphics = decorationCanvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, decorationCanvas.getWidth(), decorationCanvas.getHeight());
        decorationCanvas.setVisible(!decorations.isEmpty());
        for (Decoration decoration : List.copyOf(decorations)) {
            graphics.save();
            decoration.draw(graphics, drawnAt);
            graphics.restore();
        }
    }

    private void redrawStill() {
        GraphicsContext graphics = stillCanvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, stillCanvas.getWidth(), stillCanvas.getHeight());
        stillCanvas.setWidth(still == null ? 0 : getWidth());
        stillCanvas.setHeight(still == null ? 0 : getHeight());
        if (still != null) {
            graphics.save();
            still.draw(graphics, drawnAt);
            graphics.restore();
        }
    }

    @Override
    protected void layoutChildren() {
        redraw();
    }
}
