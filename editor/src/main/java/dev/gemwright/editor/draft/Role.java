package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.tools.settings.PieceGoals;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.ReactionTrigger;
import java.util.Collections;
import java.util.Set;

/** How a piece is used in a draft, which follows from its data alone. They are placed in this order. */
enum Role {
    /** An ingredient, which starts above an exit. */
    CARGO(0),
    /** A blocker of several cells. */
    LARGE(0.24),
    /** A blocker that falls, and so fills an area. */
    HEAP(0.3),
    /** A blocker that stays, and so makes walls. */
    WALL(0.26),
    /** An overlay. */
    LOCK(0.17),
    /** A piece that grows, acts by itself or is hard to remove, of which a few are enough. */
    ACCENT(0.06),
    /** A layer. */
    CARPET(0.5),
    /** A hidden item. */
    BURIED(0.28);

    /** The share of the board that it takes in a draft of middling strength. */
    final double share;

    Role(double share) {
        this.share = share;
    }

    static Role of(Part part) {
        PieceDef piece = PieceParts.definition(part).orElse(null);
        if (piece == null) {
            return part instanceof ItemPart ? BURIED : ACCENT;
        }
        if (part.group() == PieceGroup.INGREDIENTS) {
            return CARGO;
        }
        if (part.isLarge()) {
            return LARGE;
        }
        boolean grows = piece.reactions().stream()
                        .anyMatch(reaction -> reaction.places() && reaction.when() != ReactionTrigger.REMOVED)
                || (piece instanceof OverlayEntry overlay && overlay.spreads());
        if (grows || Collections.disjoint(PieceGoals.hitsOn(piece), Set.of(HitType.MATCH, HitType.ADJACENT))) {
            return ACCENT;
        }
        if (piece instanceof BlockInit block) {
            return block.kind() != BlockKind.BLOCKER ? ACCENT : block.isStatic() ? WALL : HEAP;
        }
        return piece instanceof OverlayEntry ? LOCK : CARPET;
    }

    /** Two pieces that do one job make a level harder to read, and no richer. */
    boolean clashesWith(Role other) {
        return this == other && this != ACCENT;
    }
}
