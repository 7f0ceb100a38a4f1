package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.BuiltInLooks;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Ground;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the picture of a part. */
public final class PieceArt {
    private PieceArt() {}

    public static Drawing of(Part part, Art art) {
        if (part instanceof GroundPart ground) {
            return art.ground(ground.ground());
        } else if (part instanceof BlockPart block) {
            return art.block(block.block());
        } else if (part instanceof OverlayPart overlay) {
            return art.overlay(overlay.overlay());
        } else if (part instanceof LayerPart layer) {
            return art.layer(layer.layer());
        } else if (part instanceof FlowPart flow) {
            return art.flow(flow.ways());
        } else if (part instanceof PortalPart) {
            return art.portalEntry(1);
        } else if (part instanceof NumberPart number) {
            return art.block(number.sample());
        } else if (part instanceof HpPart) {
            return art.block(BlockInit.builder().hp(part.hp()).build());
        } else if (part instanceof ItemPart item) {
            return art.item(item.item());
        } else if (part instanceof WallPart wall) {
            return art.wall(wall.wall(), wall.side().dy() != 0);
        } else if (part instanceof CannonPart cannon) {
            return art.cannon(cannon.cannon(), cannon.rules());
        } else if (part instanceof GatePart) {
            return art.marker(part == GatePart.EXIT ? Marker.EXIT : Marker.SPAWNER);
        } else if (part instanceof StartPart) {
            return art.marker(part == StartPart.EMPTY ? Marker.EMPTY : Marker.DEALT);
        }
        throw new IllegalArgumentException("no picture for " + part);
    }

    /** For use off the board: what is see-through or only a sign lies on a floor tile. */
    public static Drawing icon(Part part, Art art) {
        if (part instanceof CannonPart) {
            // It fills only the top half of its square.
            return of(part, art).enlarged(50, 26, 1.75);
        }
        boolean solid = part instanceof GroundPart
                || part instanceof ItemPart
                || (part.plane() == Plane.BLOCKS && !(part instanceof StartPart));
        return solid ? of(part, art) : Drawing.stack(art.ground(Ground.FLOOR), of(part, art));
    }

    /** The names of the built-in drawings that a part can wear. */
    public static List<String> drawingsFor(Part part) {
        if (part instanceof OverlayPart) {
            return BuiltInLooks.names(BuiltInLooks.Category.OVERLAY);
        } else if (part instanceof LayerPart) {
            return BuiltInLooks.names(BuiltInLooks.Category.LAYER);
        }
        return part instanceof BlockPart block && !block.block().tags().isEmpty()
                ? BuiltInLooks.names(BuiltInLooks.Category.BLOCK)
                : List.of();
    }

    /** The look in which a piece of another kind is drawn as this part is in this look. */
    public static @Nullable Look lookOfCopy(Part part, @Nullable Look look) {
        if (look != null && !(look instanceof Look.Tint)) {
            return look;
        }
        String kind = part.kind().toLowerCase(Locale.ROOT);
        boolean cherry = ArtKey.of(part).equals(Optional.of(ArtKey.INGREDIENT));
        return Look.of(
                cherry ? "cherry" : drawingsFor(part).contains(kind) ? kind : null, look == null ? null : look.tint());
    }
}
