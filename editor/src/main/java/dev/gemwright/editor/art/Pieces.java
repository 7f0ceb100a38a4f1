package dev.gemwright.editor.art;

import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import java.util.List;

/** Puts blocks, overlays and layers together from their looks and their badges. */
final class Pieces {
    private final Catalogue catalogue = new Catalogue();

    private final Wardrobe wardrobe;

    Pieces(Wardrobe wardrobe) {
        this.wardrobe = wardrobe;
    }

    Wardrobe wardrobe() {
        return wardrobe;
    }

    Drawing block(BlockInit block) {
        return new Blocks(catalogue, wardrobe).of(block);
    }

    Drawing overlay(String kind, int hp) {
        ArtKey key = ArtKey.overlay(kind);
        Drawing known = catalogue.find(Catalogue.Category.OVERLAY, kind, hp);
        Drawing name = known != null ? Drawing.EMPTY : overlayName(wardrobe.name(key, kind), hp);
        return Drawing.stack(
                wardrobe.dress(key, known != null ? known : Overlays.plain(), shape -> Drawing.stack(shape, name)),
                Badges.overlayHp(hp));
    }

    /** The name makes way for the hp badge. */
    private static Drawing overlayName(String kind, int hp) {
        return new Sketch()
                .place(Badges.name(kind, 50).done(), hp > 1 ? 35 : 50, 16, hp > 1 ? 0.72 : 0.9)
                .done();
    }

    /** The top layer, drawn smaller on the one beneath if there is one, with the hits that the whole stack takes. */
    Drawing layers(List<CellLayer> layers) {
        if (layers.isEmpty()) {
            return Drawing.EMPTY;
        }
        CellLayer top = layers.get(layers.size() - 1);
        Drawing look = layer(top);
        Sketch sketch = new Sketch();
        if (layers.size() == 1) {
            sketch.draw(look.body());
        } else {
            sketch.draw(layer(layers.get(layers.size() - 2)).body())
                    .fill(Outline.box(8, 8, 84, 84, 13), BoardArt.EVEN_TILE)
                    .place(look.body(), 50, 50, 0.86);
        }
        int hits = layers.stream().mapToInt(CellLayer::hp).sum();
        return sketch.draw(
                        look.badges().isEmpty()
                                ? Drawing.EMPTY
                                : new Sketch().draw(look.badges()).badge())
                .draw(Badges.layerHp(
                        hits, wardrobe.hue(ArtKey.layer(top.kind())).orElse(catalogue.layerHue(top.kind()))))
                .done();
    }

    private Drawing layer(CellLayer layer) {
        Drawing known = catalogue.find(Catalogue.Category.LAYER, layer.kind(), layer.hp());
        ArtKey key = ArtKey.layer(layer.kind());
        Drawing name = known != null
                ? Drawing.EMPTY
                : Badges.name(wardrobe.name(key, layer.kind()), 85).badge();
        return wardrobe.dress(key, known != null ? known : Layers.plain(), shape -> Drawing.stack(shape, name));
    }
}
