package dev.gemwright.engine.rules.grid;

/**
 * What a packed block, overlay and layer have in common. The low bits hold what the rules test all the time, and differ
 * between {@link Blocks} and {@link Covers}. Above them lie a counter and the index of the piece's {@link PieceType}, which
 * has every other property.
 */
public final class Pieces {
    /** The counter of a piece that has none. */
    public static final int NO_COUNTER = -1;

    static final int MAX_TYPES = 1 << 16;

    private static final int COUNTER = 28;
    private static final int TYPE = 48;
    private static final long COUNTER_BITS = (1L << TYPE) - (1L << COUNTER);

    private Pieces() {}

    public static int type(long piece) {
        return (int) (piece >>> TYPE);
    }

    static long withType(long piece, int type) {
        return (piece & ((1L << TYPE) - 1)) | (long) type << TYPE;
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
