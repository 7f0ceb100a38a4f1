package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.picture.BoardRaster;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Rasterizer;
import dev.gemwright.editor.picture.SpriteCache;
import dev.gemwright.engine.level.Level;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Window;

/** Art and levels as JavaFX images. Sizes are in screen pixels. Safe on any thread. */
public final class Images {
    private Images() {}

    /** A drawing as a square image, such as a window's icon. */
    public static Image of(Drawing drawing, int size) {
        return toFx(SpriteCache.SHARED.get(drawing, size));
    }

    /** A level's board, fitted and centred on a transparent background. */
    public static Image thumbnail(Level level, Art art, int width, int height) {
        return thumbnail(Picture.of(level), art, width, height);
    }

    /** As a level's thumbnail, of any picture. */
    public static Image thumbnail(Picture picture, Art art, int width, int height) {
        BoardRaster raster = new BoardRaster(width, height);
        BoardGeometry at = BoardGeometry.fit(picture.cols(), picture.rows(), width, height, 1);
        raster.paint(picture, art, at.cellPixels(), at.leftPixels(), at.topPixels());
        return toFx(raster.image());
    }

    /** The screen pixels to one unit of a node, which changes when its window moves to another screen. */
    static ObservableValue<Double> pixelScale(Node node) {
        return node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .map(Number::doubleValue)
                .orElse(1.0);
    }

    private static Image toFx(BufferedImage source) {

        WritableImage image = new WritableImage(source.getWidth(), source.getHeight());
        copy(source, new Rectangle(source.getWidth(), source.getHeight()), image, 0, 0);
        return image;
    }

    /** Copies a part of a raster to this place in an image. */
    static void copy(BufferedImage source, Rectangle part, WritableImage image, int x, int y) {
        int stride = source.getWidth();
        PixelFormat<IntBuffer> format = PixelFormat.getIntArgbPreInstance();
        int[] pixels = Rasterizer.pixels(source);
        image.getPixelWriter()
                .setPixels(x, y, part.width, part.height, format, pixels, part.y * stride + part.x, stride);
    }
}
