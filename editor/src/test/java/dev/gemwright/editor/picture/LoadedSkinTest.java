package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadedSkinTest {
    private static final int TEAL = 0xFF108080;
    private static final Look.Png PNG = new Look.Png("a.png");

    @TempDir
    Path folder;

    private final Art art = new Art();

    private static int[] pixels(Drawing drawing) {
        return Rasterizer.pixels(Rasterizer.render(drawing, 50));
    }

    private void withPicture(ArtKey key, int width, int height) throws IOException {
        Bitmap bitmap = Bitmap.read(TestPngs.plain(folder.resolve("a.png"), width, height, TEAL), "a.png");
        art.setLoadedSkin(LoadedSkin.EMPTY.with(key, PNG).with(PNG, bitmap));
    }

    @Test
    void everyBuiltInPieceTakesAPictureOrAColourAndKeepsItsBadges() throws IOException {
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces()) {
            ArtKey key = ArtKey.of(piece.part()).orElse(null);
            if (key != null) {
                art.setLoadedSkin(LoadedSkin.EMPTY);
                Drawing builtIn = PieceArt.of(piece.part().withHp(2), art);
                withPicture(key, 64, 64);
                assertThat(pixels(builtIn.current().body())[25 * 50 + 25])
                        .as(piece.name())
                        .isEqualTo(TEAL);
                assertThat(builtIn.current().badges().isEmpty())
                        .isEqualTo(builtIn.badges().isEmpty());
                art.setLoadedSkin(LoadedSkin.EMPTY.with(key, new Look.Tint(TEAL & 0xFFFFFF)));
                assertThat(pixels(builtIn.current().body())).as(piece.name()).isNotEqualTo(pixels(builtIn.body()));
                art.setLoadedSkin(LoadedSkin.EMPTY);
                assertThat(builtIn.current()).isEqualTo(builtIn);
            }
        }
    }

    @Test
    void aSkinnedColourShowsItsSpecialItsTierAndItsFuse() throws IOException {
        BlockInit counted =
                BlockInit.builder().color(0).tier(2).bombTimer(5).hp(3).build();
        Drawing badges = art.block(counted).badges();
        withPicture(ArtKey.color(0), 64, 64);
        assertThat(art.block(counted).badges()).isEqualTo(badges);
        Set<Integer> seen = new HashSet<>(Set.of(Arrays.hashCode(pixels(art.gem(0)))));
        for (SpecialKind kind : EnumSet.complementOf(EnumSet.of(SpecialKind.CUSTOM))) {
            int[] special = pixels(art.block(
                    BlockInit.builder().color(0).special(SpecialDef.of(kind)).build()));
            assertThat(special).as(kind.name()).contains(TEAL);
            assertThat(seen.add(Arrays.hashCode(special))).as(kind.name()).isTrue();
        }
    }

    @Test
    void aPictureKeepsItsProportions() throws IOException {
        withPicture(ArtKey.layer("jelly"), 1500, 750);
        int[] pixels = pixels(art.layer(CellLayer.of("jelly", 1)));
        assertThat(pixels[25 * 50 + 2]).isEqualTo(TEAL);
        assertThat(pixels[5 * 50 + 25]).isZero();
    }

    @Test
    void aPieceWithoutItsPictureIsTheLabelledShape() {
        BlockInit egg =
                BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of("Egg")).build();
        Drawing unknown = art.block(egg);
        art.setLoadedSkin(LoadedSkin.EMPTY.with(new OwnPiece("Egg", "", new BlockPart(egg), PNG)));
        assertThat(art.block(egg)).isEqualTo(unknown);
    }

    @Test
    void aBadPictureIsRefusedWithItsCause() throws IOException {
        Path file = folder.resolve("a.png");
        assertThatThrownBy(() -> Bitmap.read(file, "a.png")).hasMessageContaining("a.png is missing");
        TestPngs.plain(file, 5000, 1, TEAL);
        assertThatThrownBy(() -> Bitmap.read(file, "a.png"))
                .hasMessage("a.png is 5000 pixels across, and the most is 4096");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(TestPngs.plain(file, 64, 64, TEAL)), 50));
        assertThatThrownBy(() -> Bitmap.read(file, "a.png")).hasMessage("a.png is not a PNG, or is damaged");
    }
}
