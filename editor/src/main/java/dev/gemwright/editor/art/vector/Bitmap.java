package dev.gemwright.editor.art.vector;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The pixels of a designer's PNG, at no more than the size that a cell can use. Equal only to itself. */
public final class Bitmap {
    private static final int MAX_SIDE = 4096;
    private static final int MAX_MEBIBYTES = 16;
    private static final int KEPT_SIDE = 512;

    /** A picture of up to this many pixels a side is taken for pixel art. */
    private static final int PIXEL_ART_SIDE = 64;

    private final BufferedImage image;
    private final int meanColor;

    private Bitmap(BufferedImage decoded) {
        image = shrunk(decoded, KEPT_SIDE);
        meanColor = mean(shrunk(image, 16));
    }

    /** Reads a PNG. The message of a failure starts with {@code name} and is fit to show. */
    public static Bitmap read(Path file, String name) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException(name + " is missing or cannot be read");
        }
        if (Files.size(file) > (long) MAX_MEBIBYTES << 20) {
            throw new IOException(name + " is larger than " + MAX_MEBIBYTES + " MiB");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        int side;
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            side = Math.max(reader.getWidth(0), reader.getHeight(0));
            if (side <= MAX_SIDE) {
                return new Bitmap(PngPixels.read(reader, Math.max(1, side / (2 * KEPT_SIDE))));
            }
        } catch (IOException | RuntimeException e) {
            throw new IOException(name + " is not a PNG, or is damaged", e);
        } finally {
            reader.dispose();
        }
        throw new IOException(name + " is " + side + " pixels across, and the most is " + MAX_SIDE);
    }

    /**
     * A copy whose longer side has at most this many pixels. Pixel art gets exactly as many, with sharp edges, so that
     * whatever shows the copy need not enlarge it, which would blur it.
     */
    public BufferedImage within(int side) {
        int wanted = Math.max(1, side);
        int longer = Math.max(image.getWidth(), image.getHeight());
        if (longer > PIXEL_ART_SIDE) {
            return shrunk(image, wanted);
        }
        // By a whole factor first, or some of its pixels would come out wider than others.
        int factor = (wanted + longer - 1) / longer;
        return shrunk(scaled(image, factor, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR), wanted);
    }

    /** Its width over its height. */
    double aspect() {
        return (double) image.getWidth() / image.getHeight();
    }

    /** Its average colour. */
    public int meanColor() {
        return meanColor;
    }

    // One bilinear step skips pixels if it more than halves the size.
    private static BufferedImage shrunk(BufferedImage source, int side) {
        int longer = Math.max(source.getWidth(), source.getHeight());
        double scale = Math.max(0.5, Math.min(1, (double) side / longer));
        BufferedImage next = scaled(source, scale, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return longer > 2 * side ? shrunk(next, side) : next;
    }

    private static BufferedImage scaled(BufferedImage source, double scale, Object interpolation) {
        BufferedImage next = new BufferedImage(
                Math.max(1, (int) Math.round(source.getWidth() * scale)),
                Math.max(1, (int) Math.round(source.getHeight() * scale)),
                BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = next.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
        graphics.drawImage(source, 0, 0, next.getWidth(), next.getHeight(), null);
        graphics.dispose();
        return next;
    }

    private static int mean(BufferedImage small) {
        int[] pixels = small.getRGB(0, 0, small.getWidth(), small.getHeight(), null, 0, small.getWidth());
        int color = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            long sum = 0;
            long weight = 0;
            for (int pixel : pixels) {
                sum += (long) (pixel >>> 24) * (pixel >> shift & 0xFF);
                weight += pixel >>> 24;
            }
            color |= (int) (sum / Math.max(1, weight)) << shift;
        }
        return color;
    }
}
