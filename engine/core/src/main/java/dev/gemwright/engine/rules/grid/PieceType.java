package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The properties that pieces of one sort share. It is a piece as a level describes it, less what the packed form holds, so
 * a new property of a block, an overlay or a layer is here with no more code. Exactly one of the three is set.
 */
public final class PieceType {
    public final @Nullable BlockInit block;
    public final @Nullable OverlayEntry overlay;
    public final @Nullable CellLayer layer;

    /** The block's special, or null. */
    public final @Nullable SpecialDef special;

    /** The number of a cover's kind in {@link PieceTypes}; -1 for a block. */
    public final int kind;

    /** The types that a block of this one gets when it is turned into a special. */
    final Map<SpecialDef, Integer> converted = new HashMap<>();

    PieceType(@Nullable BlockInit block, @Nullable OverlayEntry overlay, @Nullable CellLayer layer, int kind) {
        this.block = block;
        this.overlay = overlay;
        this.layer = layer;
        this.kind = kind;
        special = block == null ? null : block.special();
    }

    /** Whether it is a block with this tag, or an overlay or a layer of this kind. */
    public boolean isCalled(String name) {
        return (block != null && block.tags().contains(name))
                || (overlay != null && overlay.kind().equals(name))
                || (layer != null && layer.kind().equals(name));
    }
}
