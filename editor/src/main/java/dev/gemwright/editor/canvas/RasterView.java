package dev.gemwright.editor.canvas;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Scale;

/** Shows a raster as a grid of small images, because JavaFX repaints the whole of any node that changes. */
final class RasterView extends Group {
    private static final int TILE = 192;

    private record Tile(Rectangle area, WritableImage image) {}

    private final List<Tile> tiles = new ArrayList<>();
    private final BufferedImage source;

    RasterView(BufferedImage source, double pixelScale) {
        this.source = source;
        setManaged(false);
        setMouseTransparent(true);
        for (int y = 0; y < source.getHeight(); y += TILE) {
            for (int x = 0; x < source.getWidth(); x += TILE) {
                Rectangle area = new Rectangle(
                        x, y, Math.min(TILE, source.getWidth() - x), Math.min(TILE, source.getHeight() - y));
                WritableImage image = new WritableImage(area.width, area.height);
                ImageView view = new ImageView(image);
                view.setSmooth(false);
                view.setX(x);
                view.setY(y);
                tiles.add(new Tile(area, image));
                getChildren().add(view);
            }
        }
        getTransforms().add(new Scale(1 / pixelScale, 1 / pixelScale));
    }

    /** Copies these areas of the raster to the screen. */
    void update(List<Rectangle> changed) {

        for (Tile tile : tiles) {
            Rectangle stale = null;
            for (Rectangle area : changed) {
                if (area.intersects(tile.area())) {
                    stale = stale == null ? area : stale.union(area);
                }
            }
            if (stale != null) {
                Rectangle part = stale.intersection(tile.area());
                Images.copy(source, part, tile.image(), part.x - tile.area().x, part.y - tile.area().y);
            }
        }
    }
}
