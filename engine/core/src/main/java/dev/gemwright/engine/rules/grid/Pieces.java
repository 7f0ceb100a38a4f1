package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.Limits;

/**
 * What a packed block, overlay and layer have in common. The low bits hold what the rules test all the time, and differ
 * between {@link Blocks} and {@link Covers}. Above them lie a counter and the index of the piece's {@link PieceType}, which
 * has every other property.
 */
public final class Pieces {
    /** The counter of a piece that has none. */
    public static final int NO_COUNTER = -1;

    static final int MAX_TYPES = 1 << 16;

    /** The type of the filler in the other cells of a large block. Its counter is how many cells back the block lies. */
    public static final int PART = 1;

    private static final long DAMAGED = 1L << 27;
    private static final int COUNTER = 28;
    private static final int TYPE = 48;
    private static final long COUNTER_BITS = (1L << TYPE) - (1L << COUNTER);

    private Pieces() {}

    public static int type(long piece) {
        return (int) (piece >>> TYPE);
    }

    /** A piece of which only the type can be read. */
    public static long ofType(int type) {
        return withType(0, type);
    }

    static long withType(long piece, int type) {
        return (piece & ((1L << TYPE) - 1)) | (long) type << TYPE;
    }

    /** Whether it took damage in this turn, if its type {@linkplain PieceType#remembersDamage remembers}. */
    public static boolean wasDamaged(long piece) {
        return (piece & DAMAGED) != 0;
    }

    public static long withDamaged(long piece, boolean damaged) {
        return damaged ? piece | DAMAGED : piece & ~DAMAGED;
    }

    public static boolean hasCounter(long piece) {
        return (piece & COUNTER_BITS) != 0;
    }

    /** From 0 to {@link Limits#MAX_MOVES}, or {@link #NO_COUNTER}. Its type says what it counts. */
    public static int counter(long piece) {
        return (int) ((piece & COUNTER_BITS) >>> COUNTER) - 1;
    }

    public static long withCounter(long piece, int counter) {
        return (piece & ~COUNTER_BITS) | (counter + 1L) << COUNTER;
    }
}
