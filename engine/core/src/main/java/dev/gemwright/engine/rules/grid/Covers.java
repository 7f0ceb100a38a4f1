package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;

/**
 * The low bits of an overlay or a layer that is packed into a long; see {@link Pieces}. The lowest are its hit filter, so a
 * hit's bit can be tested directly.
 */
public final class Covers {
    /** No overlay or layer. */
    public static final long NONE = 0;

    public static final int LOCKS_MOVE = 1 << 5;
    public static final int LOCKS_MATCH = 1 << 6;
    public static final int ABSORBS = 1 << 7;

    private static final int HP = 8;

    private Covers() {}

    static long pack(OverlayEntry overlay) {
        return (long) overlay.hp() << HP
                | HitFilters.pack(overlay.hitFilter())
                | (overlay.locksMove() ? LOCKS_MOVE : 0)
                | (overlay.locksMatch() ? LOCKS_MATCH : 0)
                | (overlay.absorbsClear() ? ABSORBS : 0);
    }

    static long pack(CellLayer layer) {
        return (long) layer.hp() << HP | HitFilters.pack(layer.hitFilter());
    }

    /** Whether the cover has any of these flags or is damaged by any of these hits. */
    public static boolean has(long cover, int bits) {
        return ((int) cover & bits) != 0;
    }

    public static int hp(long cover) {
        return (int) cover >> HP & 127;
    }

    /** What one hit leaves of it. */
    public static long damaged(long cover) {
        return hp(cover) == 1 ? NONE : cover - (1 << HP);
    }
}
