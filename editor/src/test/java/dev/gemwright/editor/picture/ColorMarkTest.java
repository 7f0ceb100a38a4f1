package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColorMarkTest {
    private final Art art = new Art();

    @ParameterizedTest
    @EnumSource(names = {"BLOCKER", "INGREDIENT"})
    void aColourShowsOnAPieceThatIsNoGemAndAFuseDoesNotHideIt(BlockKind kind) {
        BlockInit.Builder piece = BlockInit.builder().kind(kind).tags(List.of("crate"));
        long bare = pixelsThatTellItsColour(piece);
        assertThat(bare).isGreaterThan(600);
        assertThat(pixelsThatTellItsColour(piece.bombTimer(9))).isGreaterThan(bare * 9 / 10);
    }

    private long pixelsThatTellItsColour(BlockInit.Builder piece) {
        int[] red = Rasterizer.pixels(Rasterizer.render(art.block(piece.color(0).build()), 100));
        int[] blue =
                Rasterizer.pixels(Rasterizer.render(art.block(piece.color(1).build()), 100));
        return IntStream.range(0, red.length).filter(i -> red[i] != blue[i]).count();
    }
}
