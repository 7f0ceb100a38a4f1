package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void aLevelShowsWhatIsPlacedDealtAndEmpty() {
        Picture picture = Picture.of(Level.builder(BoardConfig.builder(3, 3)
                        .layout(List.of("...", "#~.", "..E"))
                        .build())
                .cells(List.of(
                        PlacedCell.builder(new XY(0, 0))
                                .block(BlockInit.ofColor(4))
                                .build(),
                        PlacedCell.builder(new XY(1, 0)).empty(true).build()))
                .build());

        assertThat(picture.sprites())
                .extracting(sprite -> List.of(sprite.x(), sprite.y()))
                .containsExactly(List.of(0.0, 0.0));
        assertThat(picture.sprites()).extracting(Sprite::block).containsExactly(BlockInit.ofColor(4));
        assertThat(IntStream.range(0, 6)
                        .mapToObj(i -> picture.cell(i % 3, i / 3).start()))
                .containsExactly(null, Marker.EMPTY, Marker.DEALT, null, null, Marker.DEALT);
        assertThat(picture.cell(2, 2).state().exit()).isTrue();
    }

    @Test
    void aBrokenLevelStillMakesAPicture() {
        Picture picture = Picture.of(
                Level.builder(BoardConfig.builder(3, 3).layout(List.of(".?")).build())
                        .cells(List.of(PlacedCell.builder(new XY(9, 9))
                                .block(BlockInit.ofColor(0))
                                .build()))
                        .build());

        assertThat(picture.sprites()).isEmpty();
        assertThat(IntStream.range(0, 4)
                        .mapToObj(i -> picture.cell(i % 3, i / 3).state().ground()))
                .containsExactly(Ground.FLOOR, Ground.HOLE, Ground.HOLE, Ground.HOLE);
    }
}
