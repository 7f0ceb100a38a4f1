package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Hue;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces that have built-in art, by category and by kind or tag. */
public final class BuiltInLooks {
    public enum Category {
        BLOCK,
        OVERLAY,
        LAYER
    }

    /** How a kind of piece looks. */
    interface Look {
        Drawing at(int hp);
    }

    private static final Map<Category, Map<String, Look>> LOOKS = Map.of(
            Category.BLOCK,
            Map.of(
                    "crate", BlockerArt::crate,
                    "stone", BlockerArt::stone,
                    "barrel", BlockerArt::barrel,
                    "cake", FoodArt::cake,
                    "cookie", FoodArt::cookie,
                    "candy", FoodArt::candy),
            Category.OVERLAY,
            Map.of(
                    "chain", OverlayArt::chain,
                    "ice", OverlayArt::ice,
                    "cage", OverlayArt::cage,
                    "vine", OverlayArt::vine,
                    "lock", OverlayArt::lock),
            Category.LAYER,
            Map.of("jelly", LayerArt::jelly, "grass", LayerArt::grass, "ice", LayerArt::ice));

    private static final Map<String, Hue> LAYER_HUES =
            Map.of("jelly", LayerArt.JELLY, "grass", LayerArt.GRASS, "ice", LayerArt.ICE);

    /** The piece without its badges, or null if the name, in any letter case, has no art. */
    public @Nullable Drawing find(Category category, String name, int hp) {
        Look look = LOOKS.getOrDefault(category, Map.of()).get(name.toLowerCase(Locale.ROOT));
        return look == null ? null : look.at(hp);
    }

    public Hue layerHue(String kind) {
        return LAYER_HUES.getOrDefault(kind.toLowerCase(Locale.ROOT), LayerArt.PLAIN);
    }
}
