package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.Badges;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.BuiltInLooks;
import dev.gemwright.editor.art.builtin.FittingArt;
import dev.gemwright.editor.art.builtin.ItemArt;
import dev.gemwright.editor.art.builtin.LayerArt;
import dev.gemwright.editor.art.builtin.OverlayArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Wall;
import java.util.List;

/** Puts pieces together from their looks and their badges. */
final class PieceComposer {

    private final LoadedSkin loadedSkin;

    PieceComposer(LoadedSkin loadedSkin) {
        this.loadedSkin = loadedSkin;
    }

    LoadedSkin loadedSkin() {
        return loadedSkin;
    }

    Drawing block(BlockInit block) {
        return new BlockComposer(loadedSkin, block).whole();
    }

    Drawing overlay(String kind, int hp) {
        ArtKey key = ArtKey.overlay(kind);
        Drawing known = BuiltInLooks.overlay(loadedSkin.chosenDrawing(key).orElse(kind), hp);
        Drawing name = known != null ? Drawing.EMPTY : overlayName(loadedSkin.name(key, kind), hp);
        return Drawing.stack(
                loadedSkin.skinned(key, hp, Footprint.CELL, known != null ? known : OverlayArt.plain(), name),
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
                .draw(layerHits(top.kind(), hits))
                .done();
    }

    private Drawing layerHits(String kind, int hits) {
        ArtKey key = ArtKey.layer(kind);
        return Badges.layerHp(
                hits,
                loadedSkin
                        .hue(key)
                        .orElse(BuiltInLooks.layerHue(
                                loadedSkin.chosenDrawing(key).orElse(kind))));
    }

    Drawing item(HiddenItem item) {
        ArtKey key = ArtKey.item(item.kind());
        Footprint footprint = Footprint.of(item);
        Drawing known = BuiltInLooks.item(loadedSkin.chosenDrawing(key).orElse(item.kind()), footprint);
        Drawing name = known != null
                ? Drawing.EMPTY
                : footprint.centred(Badges.name(item.kind(), 50).done(), 1);
        return loadedSkin.skinned(key, 1, footprint, known != null ? known : ItemArt.plain(footprint), name);
    }

    /** A picture of a wall shows it lying along the lower edge of a cell. */
    Drawing wall(Wall wall, boolean below) {
        Integer hp = wall.hp();
        Drawing lying = loadedSkin.skinned(
                ArtKey.WALL,
                hp == null ? Limits.MAX_HP : hp,
                Footprint.CELL,
                hp == null ? FittingArt.wall() : FittingArt.fence(hp),
                Drawing.EMPTY);
        return new DrawingBuilder()
                .place(lying, 50, 50, 1, below ? 0 : -90)
                .draw(hp == null ? Drawing.EMPTY : Badges.wallHp(hp))
                .done();
    }

    private Drawing layer(CellLayer layer) {
        ArtKey key = ArtKey.layer(layer.kind());
        Drawing known = BuiltInLooks.layer(loadedSkin.chosenDrawing(key).orElse(layer.kind()), layer.hp());
        Drawing name = known != null
                ? Drawing.EMPTY
                : Badges.name(loadedSkin.name(key, layer.kind()), 85).badge();
        return loadedSkin.skinned(key, layer.hp(), Footprint.CELL, known != null ? known : LayerArt.plain(), name);
    }
}
