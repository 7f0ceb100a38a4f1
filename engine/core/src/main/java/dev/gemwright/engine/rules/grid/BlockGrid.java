package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.SpecialKind;
import java.util.Arrays;

/**
 * The part of a {@link Grid} that keeps its blocks, both cell by cell in arrays and as the masks of its {@link Band}s. Work on a whole
 * mask of plain blocks changes the masks alone, and leaves the arrays stale in those cells.
 */
public abstract class BlockGrid {

    /** The key of a cell that cannot match. */
    public static final int NO_KEY = -1;

    public final Geometry geometry;

    /** Read them freely, but change them only through the grid, as they have a say in the keys. */
    public final long[] overlays;

    // The first and the last band on the board.
    public final Band top;
    public final Band bottom;

    /** No block has had this key or a higher one. */
    public int keyLimit = Band.CODES;

    /** Changes with every change that can affect matches or legal moves, so that those can be cached. */
    public long version;

    final PieceTypes types;
    final Bands bands;

    private final Band[] byIndex;
    private final MatchKeys matchKeys;
    private final long[] blocks;
    private final int[] ids;
    private final int[] keys;
    private boolean anyStale;

    BlockGrid(Geometry geometry, PieceTypes types, MatchKeys matchKeys) {
        this.geometry = geometry;
        this.types = types;
        this.matchKeys = matchKeys;
        bands = geometry.bands;
        overlays = new long[geometry.size];
        blocks = new long[geometry.size];
        ids = new int[geometry.size];
        keys = new int[geometry.size];
        Arrays.fill(keys, NO_KEY);
        byIndex = new Band[bands.count];
        Band last = new Band(-1, 0);
        for (int index = 0; index < bands.count; index++) {
            byIndex[index] = new Band(index, index * bands.span);
            last = link(last, byIndex[index]);
        }
        link(last, new Band(-1, geometry.size));
        top = byIndex[0];
        bottom = last;
    }

    public Band bandOf(int cell) {
        return byIndex[bands.band(cell)];
    }

    /** The cell's block, or {@link Blocks#NONE}. */
    public long block(int cell) {
        if (anyStale) {
            Band band = bandOf(cell);
            long bit = bands.bit(cell);
            if ((band.stale & bit) != 0) {
                return Blocks.plainOrNone(band.colorAt(bit));
            }
        }
        return blocks[cell];
    }

    /** The id of the cell's block. A plain one loses its id, and has 0, once it has fallen with a whole mask of others. */
    public int id(int cell) {
        return anyStale && (bandOf(cell).stale & bands.bit(cell)) != 0 ? 0 : ids[cell];
    }

    /**
     * What each cell matches on: cells match when their keys are equal. It is always the same array, so whoever keeps it must call {@link
     * #catchUp} before reading it.
     */
    public int[] keys() {
        catchUp();
        return keys;
    }

    /** Brings the arrays up to date after work on whole masks. */
    public void catchUp() {
        if (anyStale) {
            rewriteStale();
        }
    }

    /** Whether blocks that have one code can have different keys. */
    public boolean sharesCodes() {
        return keyLimit > Band.CODES;
    }

    /** What this block would match on if it lay in this cell. */
    public int keyOf(int cell, long block) {
        return matchKeys.of(block, overlays[cell]);
    }

    public boolean isEmpty(int cell) {
        return anyStale ? (bandOf(cell).filled & bands.bit(cell)) == 0 : blocks[cell] == Blocks.NONE;
    }

    public boolean isMovable(int cell) {
        return (bandOf(cell).movable() & bands.bit(cell)) != 0;
    }

    /** Whether the cell holds a block that is static or locked, and so never falls. */
    public boolean isFixed(int cell) {
        Band band = bandOf(cell);
        return (band.filled & ~band.loose() & bands.bit(cell)) != 0;
    }

    public boolean hasSpecial(int cell) {
        return (bandOf(cell).specials & bands.bit(cell)) != 0;
    }

    public boolean hasIngredient(int cell) {
        return (bandOf(cell).ingredients & bands.bit(cell)) != 0;
    }

    /** Puts a block into an empty cell. */
    public void put(int cell, long block, int id) {
        flip(cell, block, block, id);
    }

    /** Takes away the cell's block, if it has one. */
    public void remove(int cell) {
        long block = block(cell);
        if (block != Blocks.NONE) {
            flip(cell, block, Blocks.NONE, 0);
        }
    }

    /** Changes the traits of the cell's block, which keeps its id. */
    public void change(int cell, long block) {
        int id = id(cell);
        remove(cell);
        put(cell, block, id);
    }

    /** Moves a block into an empty cell. */
    public void move(int from, int to) {
        if (!exchangeIfPlain(from, to)) {
            relocate(from, to);
        }
    }

    /** Exchanges the blocks of two cells that have one. */
    public void exchange(int a, int b) {
        if (!exchangeIfPlain(a, b)) {
            long block = block(a);
            int id = id(a);
            remove(a);
            relocate(b, a);
            put(b, block, id);
        }
    }

    /** As {@link #move}, but a plain block moves in the masks alone. */
    public void moveWithoutId(int from, int to) {
        Band left = bandOf(from);
        Band entered = bandOf(to);
        long bit = bands.bit(from);
        long place = bands.bit(to);
        if (((left.detailed & bit) | (entered.matchAffected & place)) != 0) {
            relocate(from, to);
            return;
        }
        long ones = Long.bitCount(left.code1 & bit) * place;
        long twos = Long.bitCount(left.code2 & bit) * place;
        long fours = Long.bitCount(left.code4 & bit) * place;
        removePlain(left, bit);
        flipPlain(entered, place, ones, twos, fours);
    }

    /** Takes away a mask of plain blocks. */
    public void removePlain(Band band, long cells) {
        flipPlain(band, cells, band.code1 & cells, band.code2 & cells, band.code4 & cells);
    }

    /** Puts plain blocks with these codes into a mask of empty cells, or takes them out if they are in. */
    public void flipPlain(Band band, long cells, long ones, long twos, long fours) {
        band.filled ^= cells;
        band.code1 ^= ones;
        band.code2 ^= twos;
        band.code4 ^= fours;
        band.stale |= cells;
        anyStale = true;
        version++;
    }

    /** Moves a mask of blocks down one row, into cells that are empty or are left by others of them. */
    public void lower(Band band, long cells) {
        int cols = geometry.cols;
        Band below = band.below;
        long detailed = cells & (band.detailed | bands.fromBelow(band.matchAffected, below.matchAffected));
        long plain = cells ^ detailed;
        long ones = band.code1 & plain;
        long twos = band.code2 & plain;
        long fours = band.code4 & plain;

        // The masks are only ever flipped, so a block may enter a cell before a plain one has left it.
        for (long mask = detailed; mask != 0; mask ^= Long.highestOneBit(mask)) {
            int cell = band.last(mask);
            relocate(cell, cell + cols);
        }
        flipPlain(
                band,
                plain ^ bands.fromAbove(plain, 0),
                ones ^ bands.fromAbove(ones, 0),
                twos ^ bands.fromAbove(twos, 0),
                fours ^ bands.fromAbove(fours, 0));
        band.stale = (band.stale | plain) & ~band.detailed;
        long leaving = bands.fromAbove(0, plain);
        if (leaving != 0) {
            flipPlain(below, leaving, bands.fromAbove(0, ones), bands.fromAbove(0, twos), bands.fromAbove(0, fours));
        }
    }

    /** Numbers the blocks from 1, in the order of their cells, and returns the next id. */
    public int renumber() {
        catchUp();
        int next = 1;
        for (Band band = top; band.isOnBoard(); band = band.below) {
            for (long mask = band.filled; mask != 0; mask &= mask - 1) {
                if (!Blocks.isPart(blocks[band.first(mask)])) {
                    ids[band.first(mask)] = next++;
                }
            }
        }
        return next;
    }

    /** Changes bits of the cell's block that no mask depends on. */
    void mark(int cell, long marked) {
        blocks[cell] = marked;
    }

    /** Takes the other's blocks, overlays and masks. */
    void copyPieces(BlockGrid other) {
        System.arraycopy(other.blocks, 0, blocks, 0, geometry.size);
        System.arraycopy(other.ids, 0, ids, 0, geometry.size);
        System.arraycopy(other.keys, 0, keys, 0, geometry.size);
        System.arraycopy(other.overlays, 0, overlays, 0, geometry.size);
        keyLimit = other.keyLimit;
        anyStale = other.anyStale;
        for (Band band = top, its = other.top; band.isOnBoard(); band = band.below, its = its.below) {
            band.copyPieces(its);
        }
        version++;
    }

    private static Band link(Band above, Band below) {
        above.below = below;
        below.above = above;
        return below;
    }

    private void rewriteStale() {
        anyStale = false;
        for (Band band = top; band.isOnBoard(); band = band.below) {
            for (long mask = band.stale; mask != 0; mask &= mask - 1) {
                int color = band.colorAt(Long.lowestOneBit(mask));
                keys[band.first(mask)] = color;
                blocks[band.first(mask)] = Blocks.plainOrNone(color);
                ids[band.first(mask)] = 0;
            }
            band.stale = 0;
        }
    }

    private void relocate(int from, int to) {
        long block = block(from);
        int id = id(from);
        flip(from, block, Blocks.NONE, 0);
        put(to, block, id);
    }

    /** Exchanges what two cells hold, if each is empty or has a block that is plain in both. Returns whether it did. */
    private boolean exchangeIfPlain(int a, int b) {
        Band bandA = bandOf(a);
        Band bandB = bandOf(b);
        long bitA = bands.bit(a);
        long bitB = bands.bit(b);
        if ((((bandA.detailed | bandA.matchAffected) & bitA) | ((bandB.detailed | bandB.matchAffected) & bitB)) != 0) {
            return false;
        }
        // The arrays are quicker to read where they can be, above all in JavaScript.
        int colorA = anyStale ? bandA.colorAt(bitA) : keys[a];
        int colorB = anyStale ? bandB.colorAt(bitB) : keys[b];
        int idA = id(a);
        ids[a] = id(b);
        ids[b] = idA;
        keys[a] = colorB;
        keys[b] = colorA;
        blocks[a] = Blocks.plainOrNone(colorB);
        blocks[b] = Blocks.plainOrNone(colorA);
        int codes = (colorA + 1) ^ (colorB + 1);
        long oneIsEmpty = (colorA ^ colorB) >> 31;
        bandA.flip(bitA & oneIsEmpty, bitA, codes);
        bandB.flip(bitB & oneIsEmpty, bitB, codes);
        version++;
        return true;
    }

    /** Enters a block into the masks, or takes it out of them if it is in, and notes what the cell then holds. */
    // In one piece on purpose: see "Inlining" in docs/performance.md.
    private void flip(int cell, long block, long holds, int id) {
        Band band = bandOf(cell);
        long bit = bands.bit(cell);
        int key = Blocks.color(block);
        if (!Blocks.isPlain(block) || (band.matchAffected & bit) != 0) {
            key = keyOf(cell, block);
            keyLimit = Math.max(keyLimit, key + 1);
            assert ((band.detailed & bit) != 0) == (holds == Blocks.NONE) : cell;
            band.detailed ^= bit;
            if (Blocks.isSpecial(block)) {
                band.specials ^= bit;
                band.colorClears ^= types.specialOf(block).kind() == SpecialKind.COLOR_CLEAR ? bit : 0;
            } else if (Blocks.isIngredient(block)) {
                band.ingredients ^= bit;
            }
            if (Blocks.isStatic(block) || Blocks.isBlocker(block)) {
                band.obstacles ^= bit;
                band.statics ^= Blocks.isStatic(block) ? bit : 0;
                band.immovable ^= Blocks.isStatic(block) || !types.traits(block).swappable() ? bit : 0;
            }
        }
        band.flip(bit, bit, key < Band.CODES ? key + 1 : key % Band.CODES + 1);
        blocks[cell] = holds;
        keys[cell] = holds == Blocks.NONE ? NO_KEY : key;
        ids[cell] = id;
        version++;
    }
}
