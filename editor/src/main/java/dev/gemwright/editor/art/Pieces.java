package dev.gemwright.editor.art;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.SpecialDef;
import java.util.List;

/** Puts blocks, overlays and layers together from their looks and their badges. */
final class Pieces {
    private final Catalogue catalogue = new Catalogue();

    Drawing block(BlockInit block) {
        Integer fuse = block.bombTimer();
        return Drawing.stack(
                body(block),
                block.isStatic() && block.kind() != BlockKind.BLOCKER ? Blockers.clamps() : Drawing.EMPTY,
                Badges.tier(block.tier()),
                Badges.blockHp(block.hp()),
                fuse == null ? Drawing.EMPTY : Badges.fuse(fuse));
    }

    private Drawing body(BlockInit block) {
        Gem gem = Gem.of(block.color());
        SpecialDef special = block.special();
        if (block.kind() == BlockKind.BLOCKER || block.kind() == BlockKind.INGREDIENT) {
            Sketch sketch = new Sketch().draw(block.kind() == BlockKind.BLOCKER ? blocker(block) : Treats.cherries());
            if (special != null) {
                sketch.place(Specials.of(special, gem), 28, 28, 0.5);
            } else if (!gem.equals(Gem.COLORLESS)) {
                sketch.place(gem.draw(), 26, 26, 0.46);
            }
            return sketch.done();
        }
        Sketch sketch = new Sketch().draw(special == null ? gem.draw() : Specials.of(special, gem));
        if (special == null && block.color() == null) {
            sketch.stroke("M42 42 C42 32 58 32 58 42 C58 48 50 47 50 54 M50 63 L50 63.1", Hue.NIGHT, 5);
        }
        if (!block.tags().isEmpty()) {
            sketch.place(Badges.name(block.tags().get(0), 50).done(), 50, 70, 0.8);
        }
        return sketch.done();
    }

    private Drawing blocker(BlockInit block) {
        for (String tag : block.tags()) {
            Drawing known = catalogue.find(Catalogue.Category.BLOCK, tag, block.hp());
            if (known != null) {
                return known;
            }
        }
        return block.tags().isEmpty()
                ? Blockers.plain()
                : Drawing.stack(
                        Blockers.plain(), Badges.name(block.tags().get(0), 49).done());
    }

    Drawing overlay(String kind, int hp) {
        Drawing known = catalogue.find(Catalogue.Category.OVERLAY, kind, hp);
        return Drawing.stack(
                known != null ? known : Drawing.stack(Overlays.plain(), overlayName(kind, hp)), Badges.overlayHp(hp));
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
                .draw(Badges.layerHp(hits, catalogue.layerHue(top.kind())))
                .done();
    }

    private Drawing layer(CellLayer layer) {
        Drawing known = catalogue.find(Catalogue.Category.LAYER, layer.kind(), layer.hp());
        return known != null
                ? known
                : Drawing.stack(Layers.plain(), Badges.name(layer.kind(), 85).badge());
    }
}
