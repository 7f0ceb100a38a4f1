package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialDef;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The properties that pieces of one sort share. It is a piece as a level describes it, less what the packed form holds, so
 * a new property of a block, an overlay or a layer is here with no more code.
 */
public final class PieceType {
    public final PieceDef piece;

    // The piece again, as the one of these that it is.
    public final @Nullable BlockInit block;
    public final @Nullable OverlayEntry overlay;
    public final @Nullable CellLayer layer;

    /** The block's special, or null. */
    public final @Nullable SpecialDef special;

    /** The number of a cover's kind in {@link PieceTypes}; -1 for a block. */
    public final int kind;

    public final PackedReaction[] reactions;

    /** Whether a piece of this type is marked when it takes damage, until the turn ends. */
    public final boolean remembersDamage;

    /** The types that a block of this one gets when it is turned into a special. */
    final Map<SpecialDef, Integer> converted = new HashMap<>();

    /** By colour, the type that is left when that one is struck off; 0 until it is needed. */
    final int[] struckOff = new int[Limits.MAX_COLORS];

    PieceType(PieceDef piece, int kind, PackedReaction[] reactions) {
        this.piece = piece;
        this.kind = kind;
        this.reactions = reactions;
        block = piece instanceof BlockInit init ? init : null;
        overlay = piece instanceof OverlayEntry entry ? entry : null;
        layer = piece instanceof CellLayer cover ? cover : null;
        special = block == null ? null : block.special();
        remembersDamage = restartsItsTimer() || piece.reactions().stream().anyMatch(Reaction::undamaged);
    }

    public int width() {
        return block == null ? 1 : block.width();
    }

    public int height() {
        return block == null ? 1 : block.height();
    }

    public boolean shieldsLayers() {
        return block != null && block.shieldsLayers();
    }

    public boolean reactsTo(ReactionTrigger trigger) {
        for (PackedReaction reaction : reactions) {
            if (reaction.data.when() == trigger) {
                return true;
            }
        }
        return false;
    }

    public boolean restartsItsTimer() {
        for (PackedReaction reaction : reactions) {
            if (reaction.data.effect() == ReactionEffect.RESTART) {
                return true;
            }
        }
        return false;
    }

    /** Whether a hit on it takes more than a look at its filter. */
    boolean isIntricate() {
        return reactions.length > 0
                || (layer != null && layer.onlyWhenCleared())
                || (block != null
                        && (block.isLarge()
                                || block.oncePerRound()
                                || block.stopsBeams()
                                || block.shieldsLayers()
                                || !block.colors().isEmpty()));
    }
}
