package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BoardRasterTest {
    private static final int SIZE = 140;
    private static final int CELL = 20;

    private final Art art = new Art();
    private final Picture picture = Picture.of(Level.builder(BoardConfig.builder(5, 5)
                    .layout(List.of("#....", ".....", "..#..", ".....", "....."))
                    .build())
            .build());

    @Test
    void aPartialRedrawEqualsAFullOneAfterAnyChanges() {
        Random random = new Random(7);
        BoardRaster raster = new BoardRaster(SIZE, SIZE);
        for (int step = 0; step < 200; step++) {
            change(random);
            raster.paint(picture, art, CELL, CELL, CELL);
            assertThat(Arrays.mismatch(Rasterizer.pixels(raster.image()), fullRedraw()))
                    .as("step %d", step)
                    .isEqualTo(-1);
        }
    }

    @Test
    void onlyChangedCellsAreRedrawn() {
        BoardRaster raster = new BoardRaster(SIZE, SIZE);
        raster.paint(picture, art, CELL, CELL, CELL);
        assertThat(raster.paint(picture, art, CELL, CELL, CELL)).isEmpty();
        picture.add(1, BlockInit.ofColor(0), 3, 1);
        assertThat(raster.paint(picture, art, CELL, CELL, CELL)).containsExactly(new Rectangle(80, 40, 20, 20));
    }

    @Test
    void aSpriteShowsOnlyOverTheBoardsCells() {
        int[] bare = fullRedraw();
        Sprite sprite = picture.add(1, BlockInit.ofColor(0), 2, -1);
        picture.add(2, BlockInit.ofColor(1), 2, 2);
        assertThat(fullRedraw()).isEqualTo(bare);

        sprite.moveTo(2, -0.5);
        assertThat(Arrays.mismatch(fullRedraw(), bare) / SIZE)
                .as("first changed row")
                .isEqualTo(CELL);
    }

    @Test
    void aSpriteAloftShowsOverAHole() {
        picture.add(1, BlockInit.ofColor(0), 2, 2).setAloft(true);
        assertThat(fullRedraw()[70 * SIZE + 70] >>> 24).isEqualTo(255);
    }

    @Test
    void aHoleIsTransparentAndAFloorIsNot() {
        int[] pixels = fullRedraw();
        assertThat(pixels[70 * SIZE + 70]).isZero();
        assertThat(pixels[70 * SIZE + 50] >>> 24).isEqualTo(255);
    }

    private int[] fullRedraw() {
        BoardRaster fresh = new BoardRaster(SIZE, SIZE);
        fresh.paint(picture, art, CELL, CELL, CELL);
        return Rasterizer.pixels(fresh.image());
    }

    private void change(Random random) {
        PictureCell cell = picture.cell(random.nextInt(5), random.nextInt(5));
        int hp = random.nextInt(3);
        switch (random.nextInt(6)) {
            case 0 ->
                cell.setState(cell.state().toBuilder()
                        .layers(hp == 0 ? List.of() : List.of(CellLayer.of("jelly", hp)))
                        .build());
            case 1 ->
                cell.setOverlay(
                        hp == 0 ? null : OverlayEntry.builder("chain").hp(hp).build());
            case 2 ->
                cell.setState(cell.state().toBuilder()
                        .ground(Ground.values()[random.nextInt(4)])
                        .portal(hp == 0 ? new XY(random.nextInt(6), 0) : null)
                        .build());
            case 3 -> picture.remove(random.nextInt(6));
            default -> {
                Sprite sprite = picture.add(
                        random.nextInt(6), BlockInit.ofColor(hp), random.nextDouble(-1, 5), random.nextDouble(-1, 5));
                sprite.setScale(random.nextBoolean() ? 1 : random.nextDouble(2));
                sprite.setRotation(random.nextBoolean() ? 0 : random.nextDouble(360));
                sprite.setOpacity(random.nextDouble(1.5));
                sprite.setAloft(random.nextBoolean());
            }
        }
    }
}
