package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.Badges;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.BuiltInLooks;
import dev.gemwright.editor.art.builtin.LayerArt;
import dev.gemwright.editor.art.builtin.OverlayArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import java.util.List;

/** Puts blocks, overlays and layers together from their looks and their badges. */
final class PieceComposer {
    private final BuiltInLooks builtInLooks = new BuiltInLooks();

    private final LoadedSkin loadedSkin;

    PieceComposer(LoadedSkin loadedSkin) {
        this.loadedSkin = loadedSkin;
    }

    LoadedSkin loadedSkin() {
        return loadedSkin;
    }

    Drawing block(BlockInit block) {
        return new BlockComposer(builtInLooks, loadedSkin).of(block);
    }

    Drawing overlay(String kind, int hp) {
        ArtKey key = ArtKey.overlay(kind);
        Drawing known = builtInLooks.find(BuiltInLooks.Category.OVERLAY, kind, hp);
        Drawing name = known != null ? Drawing.EMPTY : overlayName(loadedSkin.name(key, kind), hp);
        return Drawing.stack(
                loadedSkin.skinned(
                        key, known != null ? known : OverlayArt.plain(), shape -> Drawing.stack(shape, name)),
                Badges.overlayHp(hp));
    }

    /** The name makes way for the hp badge. */
    private static Drawing overlayName(String kind, int hp) {
        return new DrawingBuilder()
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
        DrawingBuilder drawing = new DrawingBuilder();
        if (layers.size() == 1) {
            drawing.draw(look.body());
        } else {
            drawing.draw(layer(layers.get(layers.size() - 2)).body())
                    .fill(Outline.box(8, 8, 84, 84, 13), BoardArt.EVEN_TILE)
                    .place(look.body(), 50, 50, 0.86);
        }
        int hits = layers.stream().mapToInt(CellLayer::hp).sum();
        return drawing.draw(
                        look.badges().isEmpty()
                                ? Drawing.EMPTY
                                : new DrawingBuilder().draw(look.badges()).badge())
                .draw(Badges.layerHp(
                        hits, loadedSkin.hue(ArtKey.layer(top.kind())).orElse(builtInLooks.layerHue(top.kind()))))
                .done();
    }

    private Drawing layer(CellLayer layer) {
        Drawing known = builtInLooks.find(BuiltInLooks.Category.LAYER, layer.kind(), layer.hp());
        ArtKey key = ArtKey.layer(layer.kind());
        Drawing name = known != null
                ? Drawing.EMPTY
                : Badges.name(loadedSkin.name(key, layer.kind()), 85).badge();
        return loadedSkin.skinned(key, known != null ? known : LayerArt.plain(), shape -> Drawing.stack(shape, name));
    }
}
