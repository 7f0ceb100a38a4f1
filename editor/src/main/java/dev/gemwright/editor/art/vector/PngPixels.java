package dev.gemwright.editor.art.vector;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;

/**
 * Decodes a PNG to the colours that a browser shows. ImageIO gets grey ones wrong in two ways: it takes their samples
 * for linear light, and below 8 bits it misses the shade that the file names as transparent.
 */
final class PngPixels {
    private static final int NO_SHADE = -1;

    private PngPixels() {}

    /** Every {@code step}th pixel of each row and column. */
    static BufferedImage read(ImageReader reader, int step) throws IOException {
        ImageReadParam coarse = reader.getDefaultReadParam();
        coarse.setSourceSubsampling(step, step, 0, 0);
        BufferedImage decoded = reader.read(0, coarse);
        if (decoded.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return decoded;
        }
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        return fromGrey(decoded.getRaster(), chunks);
    }

    private static BufferedImage fromGrey(Raster samples, IIOMetadataNode chunks) {
        int white = (1 << samples.getSampleModel().getSampleSize(0)) - 1;
        int clear = clearShade(chunks, white);
        BufferedImage image = new BufferedImage(samples.getWidth(), samples.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int shade = samples.getSample(x, y, 0);
                int alpha = shade == clear ? 0 : samples.getNumBands() > 1 ? samples.getSample(x, y, 1) : white;
                image.setRGB(x, y, toByte(alpha, white) << 24 | toByte(shade, white) * 0x010101);
            }
        }
        return image;
    }

    /** The transparent shade, on the scale to which the reader has widened the samples. */
    private static int clearShade(IIOMetadataNode chunks, int white) {
        if (chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof IIOMetadataNode clear) {
            IIOMetadataNode header =
                    (IIOMetadataNode) chunks.getElementsByTagName("IHDR").item(0);
            int whiteInFile = (1 << Integer.parseInt(header.getAttribute("bitDepth"))) - 1;
            return Integer.parseInt(clear.getAttribute("gray")) * (white / whiteInFile);
        }
        return NO_SHADE;
    }

    private static int toByte(int sample, int white) {
        return (sample * 255 + white / 2) / white;
    }
}
