package dev.gemwright.editor.art;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces that have built-in art, by category and by kind or tag. */
final class Catalogue {
    enum Category {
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
                    "crate", Blockers::crate,
                    "stone", Blockers::stone,
                    "barrel", Blockers::barrel,
                    "cake", Treats::cake,
                    "cookie", Treats::cookie,
                    "candy", Treats::candy),
            Category.OVERLAY,
            Map.of(
                    "chain", Overlays::chain,
                    "ice", Overlays::ice,
                    "cage", Overlays::cage,
                    "vine", Overlays::vine,
                    "lock", Overlays::lock),
            Category.LAYER,
            Map.of("jelly", Layers::jelly, "grass", Layers::grass, "ice", Layers::ice));

    private static final Map<String, Hue> LAYER_HUES =
            Map.of("jelly", Layers.JELLY, "grass", Layers.GRASS, "ice", Layers.ICE);

    /** The piece without its badges, or null if the name, in any letter case, has no art. */
    @Nullable
    Drawing find(Category category, String name, int hp) {
        Look look = LOOKS.getOrDefault(category, Map.of()).get(name.toLowerCase(Locale.ROOT));
        return look == null ? null : look.at(hp);
    }

    Hue layerHue(String kind) {
        return LAYER_HUES.getOrDefault(kind.toLowerCase(Locale.ROOT), Layers.PLAIN);
    }
}
