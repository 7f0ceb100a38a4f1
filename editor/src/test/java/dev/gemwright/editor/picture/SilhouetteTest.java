package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.engine.model.Limits;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class SilhouetteTest {
    private final Art art = new Art();

    @Test
    void anyTwoGemsDifferInATenthOfTheirArea() {
        for (int a = 0; a < Limits.MAX_COLORS; a++) {
            for (int b = 0; b < a; b++) {
                BitSet either = silhouette(a);
                either.or(silhouette(b));
                BitSet justOne = silhouette(a);
                justOne.xor(silhouette(b));
                assertThat((double) justOne.cardinality() / either.cardinality())
                        .as("%s against %s", GemColor.of(a), GemColor.of(b))
                        .isGreaterThan(0.1);
            }
        }
    }

    private BitSet silhouette(int color) {
        int[] pixels = Rasterizer.pixels(SpriteCache.SHARED.get(art.gem(color), 48));
        BitSet opaque = new BitSet();
        for (int i = 0; i < pixels.length; i++) {
            opaque.set(i, pixels[i] >>> 24 > 200);
        }
        return opaque;
    }
}
