package dev.gemwright.engine.rules.grid;

/**
 * What lies in one of a grid's {@link Bands}, as a bit mask for each question. Read the masks freely, but change those of
 * its pieces only through the {@link Grid}.
 *
 * <p>A block is plain if it has nothing but one of the first {@link #CODES} colours, and no overlay has a say in its matches. The masks
 * hold all of it but its id, so a whole mask of such blocks can clear or fall at once. Every other block is detailed.
 */
public final class Band {
    /** How many colours have a code of their own. */
    public static final int CODES = 7;

    /** From 0; the empty bands at the two ends have -1. */
    public final int index;

    /** The cell of bit 0. */
    public final int firstCell;

    // An empty band lies beyond each end, so that neighbours need no edge tests.
    public Band above = this;
    public Band below = this;

    // The cells that can hold a block, that spawn blocks, that are exits, and that have a wall on that side.
    public long solid;
    public long spawners;
    public long exits;
    public long wallsRight;
    public long wallsBelow;

    public long filled;

    // The three bits of each block's code: 0 if it cannot match, and else its key modulo CODES, plus one.
    public long code1;
    public long code2;
    public long code4;

    public long detailed;
    public long specials;
    public long colorClears;
    public long ingredients;

    /** The blockers and static blocks. */
    public long obstacles;

    /** Those of them that the player cannot move. */
    long immovable;

    long statics;

    /** The cells with an overlay or a layer. */
    public long covered;

    /** Those whose overlay or top layer is damaged by a match beside it. */
    public long hurtFromBeside;

    /** The cells whose overlay locks moves. */
    public long locked;

    /** The cells whose overlay locks moves or swaps. */
    long held;

    /** The cells whose overlay has a say in whether their block can match. */
    public long matchAffected;

    /** The cells, plain or empty, whose entries in the grid's arrays are out of date. */
    long stale;

    // What the last search for matches found: the cells that have the key of their right neighbour, of the one below
    // them and of the two below them; and, if there was a match, the cells in a run.
    public long likeRight;
    public long likeBelow;
    public long runsDown;
    public long inRuns;

    Band(int index, int firstCell) {
        this.index = index;
        this.firstCell = firstCell;
    }

    public boolean isOnBoard() {
        return index >= 0;
    }

    /** The first cell of a mask that has one. */
    public int first(long mask) {
        return firstCell + Long.numberOfTrailingZeros(mask);
    }

    /** The last cell of a mask that has one. */
    public int last(long mask) {
        return firstCell + Long.SIZE - 1 - Long.numberOfLeadingZeros(mask);
    }

    /** The cells that can hold a block and have none. */
    public long vacant() {
        return solid & ~filled;
    }

    public long plain() {
        return filled & ~detailed;
    }

    /** The cells whose block can match. */
    public long matchable() {
        return code1 | code2 | code4;
    }

    /** The cells whose block the player can move. */
    public long movable() {
        return filled & ~immovable & ~held;
    }

    /** The cells whose block is not {@linkplain Grid#isFixed fixed}. */
    public long loose() {
        return filled & ~statics & ~locked;
    }

    /** The cells whose block may leave them by falling or sliding. */
    public long free() {
        return loose() & ~(ingredients & exits);
    }

    /** The cells whose block can match, and has the code that these masks give for its cell. */
    public long like(long ones, long twos, long fours) {
        return matchable() & ~((code1 ^ ones) | (code2 ^ twos) | (code4 ^ fours));
    }

    /** The plain blocks of a colour. */
    public long plain(int color) {
        long code = color < CODES ? color + 1 : 0;
        return ~detailed & like(-(code & 1), -(code >> 1 & 1), -(code >> 2));
    }

    /** The colour of the plain block at this bit, or -1 if the cell is empty. */
    int colorAt(long bit) {
        return Long.bitCount(code1 & bit) + 2 * Long.bitCount(code2 & bit) + 4 * Long.bitCount(code4 & bit) - 1;
    }

    /** Flips a code at one bit, and {@code filling} in {@link #filled}. The caller brings that cell's arrays up to date. */
    void flip(long filling, long bit, int code) {
        filled ^= filling;
        stale &= ~bit;
        code1 ^= bit * (code & 1);
        code2 ^= bit * (code >> 1 & 1);
        code4 ^= bit * (code >> 2);
    }

    void takeFittings(Topology topology) {
        solid = topology.solid.mask(index);
        spawners = topology.spawnerCells.mask(index);
        exits = topology.exitCells.mask(index);
        wallsRight = topology.wallsRight.mask(index);
        wallsBelow = topology.wallsBelow.mask(index);
    }

    void copyPieces(Band other) {
        filled = other.filled;
        code1 = other.code1;
        code2 = other.code2;
        code4 = other.code4;
        detailed = other.detailed;
        specials = other.specials;
        colorClears = other.colorClears;
        ingredients = other.ingredients;
        obstacles = other.obstacles;
        immovable = other.immovable;
        statics = other.statics;
        covered = other.covered;
        hurtFromBeside = other.hurtFromBeside;
        locked = other.locked;
        held = other.held;
        matchAffected = other.matchAffected;
        stale = other.stale;
    }
}
