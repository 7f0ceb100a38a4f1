package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import java.util.List;
import java.util.Optional;

/** Converts between the engine's blocks, overlays and layers and the parts that hold them. */
public final class PieceParts {
    private PieceParts() {}

    public static Part of(PieceDef piece) {
        if (piece instanceof BlockInit block) {
            return new BlockPart(block);
        }
        return piece instanceof OverlayEntry overlay ? new OverlayPart(overlay) : new LayerPart((CellLayer) piece);
    }

    /** The block, overlay or layer that a part is, if it is one. */
    public static Optional<PieceDef> definition(Part part) {
        if (part instanceof BlockPart placed) {
            return Optional.of(placed.block());
        }
        if (part instanceof OverlayPart cover) {
            return Optional.of(cover.overlay());
        }
        return part instanceof LayerPart cover ? Optional.of(cover.layer()) : Optional.empty();
    }

    public static PieceDef withReactions(PieceDef piece, List<Reaction> reactions) {
        if (piece instanceof BlockInit block) {
            return block.toBuilder().reactions(reactions).build();
        }
        return piece instanceof OverlayEntry overlay
                ? overlay.toBuilder().reactions(reactions).build()
                : ((CellLayer) piece).withReactions(reactions);
    }
}
