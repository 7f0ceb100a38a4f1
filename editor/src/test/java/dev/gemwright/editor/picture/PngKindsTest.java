package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.export.svg.Svg;
import dev.gemwright.engine.model.CellLayer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The board, thumbnails and PNG files show the rasterizer's pixels; SVG files and the shared page embed a PNG. */
class PngKindsTest {
    private static final Look.Png PNG = new Look.Png("a.png");
    private static final PngFile BLACK_AND_WHITE = new PngFile(PngFile.Type.GREY, 1, false, false);
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    @TempDir
    Path folder;

    private final Art art = new Art();

    static List<PngFile> kinds() {
        List<PngFile> kinds = new ArrayList<>();
        for (PngFile.Type type : PngFile.Type.values()) {
            for (int depth = type.leastDepth; depth <= type.mostDepth; depth *= 2) {
                for (boolean keyed : type.hasAlpha() ? List.of(false) : List.of(false, true)) {
                    kinds.add(new PngFile(type, depth, keyed, false));
                    kinds.add(new PngFile(type, depth, keyed, true));
                }
            }
        }
        return kinds;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyKindOfPngKeepsItsColoursAndItsTransparency(PngFile kind) throws IOException {
        assertStripes(kind, 12);
        assertStripes(kind, 100);
    }

    @Test
    void soDoesOneThatIsTooLargeToReadEveryPixel() throws IOException {
        assertStripes(new PngFile(PngFile.Type.GREY, 2, true, true), 2048);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16, 32, 64})
    void pixelArtAtAWholeMultipleOfItsSizeHasNoColoursButItsOwn(int side) throws IOException {
        skin(BLACK_AND_WHITE.bytes(side, (x, y) -> (x + y) % 2));
        assertThat(middleRow(Rasterizer.render(layer(), 128))).containsOnly(BLACK, WHITE);
        assertThat(middleRow(embedded(layer()))).hasSize(256).containsOnly(BLACK, WHITE);
        // A gem's picture has a margin, which puts its corner between two pixels.
        assertThat(middleRow(Rasterizer.render(art.gem(0), 142))).containsOnly(0, BLACK, WHITE);
    }

    @Test
    void atAnyOtherSizeAnEdgeIsAtMostOnePixelWide() throws IOException {
        skin(BLACK_AND_WHITE.bytes(8, (x, y) -> x % 2));
        for (int size = 24; size <= 256; size += 7) {
            assertThat(middleRow(Rasterizer.render(art.gem(0), size)))
                    .filteredOn(pixel -> pixel != 0 && pixel != BLACK && pixel != WHITE)
                    .as("at %d pixels", size)
                    .hasSizeLessThanOrEqualTo(7);
        }
    }

    @Test
    void aLargerPictureIsEnlargedSmoothlyAndFillsItsSquare() throws IOException {
        skin(BLACK_AND_WHITE.bytes(66, (x, y) -> x / 33));
        List<Integer> row = middleRow(Rasterizer.render(layer(), 264));
        assertThat(row).startsWith(BLACK).endsWith(WHITE);
        assertThat(row).filteredOn(pixel -> pixel != BLACK && pixel != WHITE).hasSize(4);
    }

    private void assertStripes(PngFile kind, int side) throws IOException {
        skin(kind.bytes(side, (x, y) -> x * kind.inks() / side));
        for (BufferedImage shown : List.of(Rasterizer.render(layer(), 80), embedded(layer()))) {
            List<Integer> row = middleRow(shown);
            for (int ink = 0; ink < kind.inks(); ink++) {
                int expected = kind.argb(ink);
                int actual = row.get((2 * ink + 1) * row.size() / (2 * kind.inks()));
                // A transparent pixel has no colour to compare.
                for (int shift = expected >>> 24 == 0 ? 24 : 0; shift < 32; shift += 8) {
                    assertThat(actual >> shift & 0xFF)
                            .as("%08x for %08x", actual, expected)
                            .isCloseTo(expected >> shift & 0xFF, within(1));
                }
            }
        }
    }

    private void skin(byte[] png) throws IOException {
        Bitmap bitmap = Bitmap.read(Files.write(folder.resolve(PNG.path()), png), PNG.path());
        art.setLoadedSkin(LoadedSkin.EMPTY
                .with(ArtKey.layer("jelly"), PNG)
                .with(ArtKey.color(0), PNG)
                .with(PNG, bitmap));
    }

    private Drawing layer() {
        return art.layer(CellLayer.of("jelly", 1));
    }

    private static BufferedImage embedded(Drawing drawing) throws IOException {
        String data = Svg.of(drawing).replaceFirst(".*base64,([^\"]+).*", "$1");
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(data)));
    }

    private static List<Integer> middleRow(BufferedImage image) {
        return IntStream.range(0, image.getWidth())
                .mapToObj(x -> image.getRGB(x, image.getHeight() / 2))
                .toList();
    }
}
