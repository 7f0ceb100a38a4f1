package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures as the bytes of PNG files. It needs no display. */
public final class Pngs {
    private Pngs() {}

    /** A drawing at this many pixels square. */
    public static byte[] of(Drawing drawing, int size) {
        return encode(Rasterizer.render(drawing, size));
    }

    /** A designer's picture, with at most this many pixels on its longer side. */
    public static byte[] of(Bitmap bitmap, int side) {
        return encode(bitmap.within(side));
    }

    /** A board with its rim on a transparent background, at this many pixels to a cell. */
    public static byte[] of(Picture picture, Art art, int cellPixels) {
        int rim = BoardArt.rim(cellPixels);
        BoardRaster raster =
                new BoardRaster(picture.cols() * cellPixels + 2 * rim, picture.rows() * cellPixels + 2 * rim);
        raster.paint(picture, art, cellPixels, rim, rim);
        return encode(raster.image());
    }

    /** Drawings, each in its square of an image of this size. */
    public static byte[] of(Dimension size, List<Map.Entry<Drawing, Rectangle>> squares) {
        BufferedImage image = Rasterizer.blank(size.width, size.height);
        squares.forEach(square -> image.getRaster()
                .setRect(
                        square.getValue().x,
                        square.getValue().y,
                        Rasterizer.render(square.getKey(), square.getValue().width)
                                .getRaster()));
        return encode(image);
    }

    private static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // ImageIO would otherwise buffer in a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
