package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.Set;

/** An overlay or a layer packed into an int. The low bits are its hit filter, so a hit's bit can be tested directly. */
final class Covers {
    /** No overlay or layer. */
    static final int NONE = 0;

    static final int LOCKS_MOVE = 1 << 5;
    static final int LOCKS_MATCH = 1 << 6;
    static final int ABSORBS = 1 << 7;
    static final int SPREADS = 1 << 8;
    static final int MAX_KINDS = (1 << 16) - 1;

    private static final int HP = 9;
    private static final int KIND = 16;

    private Covers() {}

    static int pack(OverlayEntry overlay, int kind) {
        return pack(kind, overlay.hp(), overlay.hitFilter())
                | (overlay.locksMove() ? LOCKS_MOVE : 0)
                | (overlay.locksMatch() ? LOCKS_MATCH : 0)
                | (overlay.absorbsClear() ? ABSORBS : 0)
                | (overlay.spreads() ? SPREADS : 0);
    }

    static int pack(int kind, int hp, Set<HitType> hitFilter) {
        return kind << KIND | hp << HP | HitFilters.pack(hitFilter);
    }

    /** Whether the cover has any of these flags or is damaged by any of these hits. */
    static boolean has(int cover, int bits) {
        return (cover & bits) != 0;
    }

    /** The index of its kind in the catalog. */
    static int kind(int cover) {
        return cover >>> KIND;
    }

    static int hp(int cover) {
        return cover >> HP & 127;
    }

    /** What one hit leaves of it. */
    static int damaged(int cover) {
        return hp(cover) == 1 ? NONE : cover - (1 << HP);
    }
}
