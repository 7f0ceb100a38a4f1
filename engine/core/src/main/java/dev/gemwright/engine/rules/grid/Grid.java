package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks, overlays and layers of every cell, with the indices that make matching and settling fast. */
public final class Grid {

    /** The key of a cell that cannot match. */
    public static final int NO_KEY = -1;

    // The first three planes of a cell.
    public static final int OVERLAY = 0;
    public static final int BLOCK = 1;
    public static final int TOP_LAYER = 2;

    /** An empty band between the masks of two keys, so that neighbours need no edge tests. */
    private static final int PAD = 1;

    public final Geometry geometry;
    public Topology topology;

    /** Each cell without its layers. The list never changes, so a state's copies share it. */
    public List<CellState> cells;

    // Read these freely, but change them only through this class, which keeps the indices true.
    public final long[] blocks;
    public final int[] ids;
    public final long[] overlays;
    public final LayerStacks layers;

    /** What each cell matches on: cells match when their keys are equal. */
    public final int[] keys;

    /** For each key below {@link #keyLimit}, the masks of its cells, from {@link #maskIndex}. */
    public long[] keyMasks;

    public int keyLimit;

    public final CellSet filled;

    /** The blockers and static blocks. */
    public final CellSet obstacles;

    /** Those of them that the player cannot move. */
    final CellSet immovable;

    /** The static blocks. */
    final CellSet statics;

    public final CellSet specials;

    /** The cells with an overlay or a layer. */
    public final CellSet covered;

    /** The cells whose overlay locks moves. */
    public final CellSet locked;

    /** The cells whose overlay locks moves or swaps. */
    private final CellSet held;

    /** The cells whose overlay has a say in whether their block can match. */
    public final CellSet matchAffected;

    /** Changes with every change that can affect matches or legal moves, so that those can be cached. */
    public long version;

    /** Whether an overlay was ever placed that has a say in how its block falls or matches. */
    private boolean hasHindrances;

    private final PieceTypes types;
    private final Bands bands;
    private final int keyStride;
    private final MatchKeys matchKeys;

    public Grid(Geometry geometry, Topology topology, PieceTypes types, @Nullable MergeRules merge) {
        this.types = types;
        cells = topology.cells();
        this.geometry = geometry;
        this.topology = topology;
        matchKeys = MatchKeys.under(merge);
        blocks = new long[geometry.size];
        ids = new int[geometry.size];
        overlays = new long[geometry.size];
        layers = new LayerStacks(geometry.size);
        keys = new int[geometry.size];
        Arrays.fill(keys, NO_KEY);
        bands = geometry.bands;
        keyStride = bands.count + PAD;
        keyMasks = new long[maskIndex(0)];
        filled = new CellSet(geometry);
        obstacles = new CellSet(geometry);
        immovable = new CellSet(geometry);
        statics = new CellSet(geometry);
        specials = new CellSet(geometry);
        covered = new CellSet(geometry);
        locked = new CellSet(geometry);
        held = new CellSet(geometry);
        matchAffected = new CellSet(geometry);
    }

    /** Where band 0 of a key's masks lies in {@link #keyMasks}. {@link #NO_KEY} has masks too, which spares a test. */
    public int maskIndex(int key) {
        return (key + 1) * keyStride;
    }

    /** What this block would match on if it lay in this cell. */
    public int keyOf(int cell, long block) {
        return matchKeys.of(block, overlays[cell]);
    }

    public boolean isEmpty(int cell) {
        return blocks[cell] == Blocks.NONE;
    }

    /** The cells of a band that can hold a block and have none. */
    public long vacant(int band) {
        return topology.solid.mask(band) & ~filled.mask(band);
    }

    /** The cells of a band whose block the player can move. */
    public long movable(int band) {
        return filled.mask(band) & ~immovable.mask(band) & ~held.mask(band);
    }

    /** The cells of a band whose block is not {@linkplain #isFixed fixed}. */
    public long loose(int band) {
        return filled.mask(band) & ~statics.mask(band) & ~locked.mask(band);
    }

    public boolean isMovable(int cell) {
        return (movable(bands.band(cell)) & bands.bit(cell)) != 0;
    }

    /** Whether the cell holds a block that is static or locked, and so never falls. */
    public boolean isFixed(int cell) {
        return !isEmpty(cell) && (Blocks.isStatic(blocks[cell]) || Covers.has(overlays[cell], Covers.LOCKS_MOVE));
    }

    /** Puts a block into an empty cell. */
    public void put(int cell, long block, int id) {
        blocks[cell] = block;
        ids[cell] = id;
        int key = keyOf(cell, block);
        keys[cell] = key;
        if (key >= keyLimit) {
            keyLimit = key + 1;
            keyMasks = keyMasks.length < maskIndex(keyLimit) ? Arrays.copyOf(keyMasks, maskIndex(keyLimit)) : keyMasks;
        }
        flipIndices(cell, block, key);
    }

    /** As {@link #put}, for a plain block of a colour. */
    public void putPlain(int cell, int color, int id) {
        if (color >= keyLimit || isHindered(cell, cell)) {
            put(cell, Blocks.plain(color), id);
            return;
        }
        blocks[cell] = Blocks.plain(color);
        ids[cell] = id;
        keys[cell] = color;
        flipOrdinary(cell, color);
    }

    /** As {@link #remove}, for a cell that holds an ordinary block and is this bit of its band. */
    public void removeOrdinary(int cell, int band, long bit) {
        filled.flip(band, bit);
        keyMasks[maskIndex(keys[cell]) + band] ^= bit;
        version++;
        blocks[cell] = Blocks.NONE;
        keys[cell] = NO_KEY;
    }

    /** Takes away the cell's block, if it has one. */
    public void remove(int cell) {
        if (!isEmpty(cell)) {
            flipIndices(cell, blocks[cell], keys[cell]);
            blocks[cell] = Blocks.NONE;
            keys[cell] = NO_KEY;
        }
    }

    /** Changes the traits of the cell's block, which keeps its id. */
    public void change(int cell, long block) {
        remove(cell);
        put(cell, block, ids[cell]);
    }

    /** Moves a block into an empty cell. */
    public void move(int from, int to) {
        long block = blocks[from];
        if (isHindered(from, to)) {
            remove(from);
            put(to, block, ids[from]);
            return;
        }
        int key = keys[from];
        blocks[from] = Blocks.NONE;
        keys[from] = NO_KEY;
        blocks[to] = block;
        keys[to] = key;
        ids[to] = ids[from];
        flipIndices(from, block, key);
        flipIndices(to, block, key);
    }

    /**
     * Moves the block of one cell down to an empty one, and after it those on top of it for as long as they are ordinary and
     * not {@linkplain #isHindered hindered}. Returns how many cells back the first that stays is. No conduit may lie on the way.
     */
    public int dropOrdinary(int from, int to, RulesListener listener) {
        // Held in locals, and with few tests, because more than a third of all work on cells is done here.
        long[] blocks = this.blocks;
        long[] masks = keyMasks;
        int[] slots = bands.slots;
        int cols = geometry.cols;
        int first = from;
        for (; from >= 0 && Blocks.isOrdinary(blocks[from]) && !isHindered(from, to); from -= cols, to -= cols) {
            listener.falling(from, from + cols, to);
            int key = keys[from];
            blocks[to] = blocks[from];
            keys[to] = key;
            ids[to] = ids[from];
            blocks[from] = Blocks.NONE;
            keys[from] = NO_KEY;
            int left = slots[from];
            int entered = slots[to];
            int index = maskIndex(key);
            masks[index + (left >> 6)] ^= 1L << left;
            masks[index + (entered >> 6)] ^= 1L << entered;
            filled.flip(left >> 6, 1L << left);
            filled.flip(entered >> 6, 1L << entered);
        }
        version++;
        return first - from;
    }

    /** False while no overlay has ever locked or shielded a block. */
    public boolean hasHindrances() {
        return hasHindrances;
    }

    private boolean isHindered(int from, int to) {
        return hasHindrances
                && Covers.has(overlays[from] | overlays[to], Covers.LOCKS_MOVE | Covers.LOCKS_MATCH | Covers.ABSORBS);
    }

    /** Exchanges the blocks of two cells that have one. */
    public void exchange(int a, int b) {
        long block = blocks[a];
        int id = ids[a];
        if (isHindered(a, b)) {
            remove(a);
            move(b, a);
            put(b, block, id);
            return;
        }
        int key = keys[a];
        flipIndices(a, block, key);
        move(b, a);
        blocks[b] = block;
        keys[b] = key;
        ids[b] = id;
        flipIndices(b, block, key);
    }

    /** Changes a cell's fittings in a way that no block's route depends on, such as a cannon's queue. */
    public void refit(int cell, CellState changed) {
        cells = new ArrayList<>(cells);
        cells.set(cell, changed);
    }

    /** Changes the cells, and works out the routes again. */
    public void reroute(List<CellState> changed) {
        topology = topology.with(changed);
        cells = topology.cells();
        version++;
    }

    /** The cell of the large block that covers this one, which is its top left; or else this very cell. */
    public int anchor(int cell) {
        return Blocks.isPart(blocks[cell]) ? cell - Pieces.counter(blocks[cell]) : cell;
    }

    /** As {@link #put}, for a block of any size, all of whose cells are empty. */
    public void putWhole(int cell, long block, int id) {
        put(cell, block, id);
        PieceType type = types.of(block);
        for (int i = 1; i < type.width() * type.height(); i++) {
            int back = i / type.width() * geometry.cols + i % type.width();
            put(cell + back, types.part(back), 0);
        }
    }

    /** Takes away the block that covers this cell, from all its cells. */
    public void removeWhole(int cell) {
        int anchor = anchor(cell);
        PieceType type = types.of(blocks[anchor]);
        for (int i = 0; i < type.width() * type.height(); i++) {
            remove(anchor + i / type.width() * geometry.cols + i % type.width());
        }
    }

    /** How many places for a piece the cell has: its overlay, its block, and then its layers from the top down. */
    public int planes(int cell) {
        return 2 + layers.count(cell);
    }

    /** The piece in one of the cell's {@link #planes}, or 0. */
    public long piece(int cell, int plane) {
        return plane == OVERLAY
                ? overlays[cell]
                : plane == BLOCK ? blocks[cell] : layers.at(cell, layers.count(cell) + 1 - plane);
    }

    public void markDamaged(int cell, int plane, boolean damaged) {
        long marked = Pieces.withDamaged(piece(cell, plane), damaged);
        if (plane == OVERLAY) {
            overlays[cell] = marked;
        } else if (plane == BLOCK) {
            blocks[cell] = marked;
        } else {
            layers.set(cell, layers.count(cell) + 1 - plane, marked);
        }
    }

    public void setOverlay(int cell, long overlay) {
        overlays[cell] = overlay;
        locked.set(cell, Covers.has(overlay, Covers.LOCKS_MOVE));
        OverlayEntry traits = overlay == Covers.NONE ? null : types.of(overlay).overlay;
        held.set(cell, locked.has(cell) || (traits != null && traits.locksSwap()));
        matchAffected.set(cell, Covers.has(overlay, Covers.LOCKS_MATCH | Covers.ABSORBS));
        hasHindrances |= matchAffected.has(cell) || locked.has(cell);
        indexCovers(cell);
        if (!isEmpty(cell)) {
            change(cell, blocks[cell]);
        }
    }

    public void pushLayer(int cell, long layer) {
        layers.push(cell, layer);
        indexCovers(cell);
    }

    public void pushLayerUnder(int cell, long layer) {
        pushLayer(cell, layer);
        for (int depth = layers.count(cell) - 1; depth > 0; depth--) {
            layers.set(cell, depth, layers.at(cell, depth - 1));
        }
        layers.set(cell, 0, layer);
    }

    public void popLayer(int cell) {
        layers.pop(cell);
        indexCovers(cell);
    }

    public void copyFrom(Grid other) {
        topology = other.topology;
        cells = other.cells;
        int size = geometry.size;
        System.arraycopy(other.blocks, 0, blocks, 0, size);
        System.arraycopy(other.ids, 0, ids, 0, size);
        System.arraycopy(other.overlays, 0, overlays, 0, size);
        System.arraycopy(other.keys, 0, keys, 0, size);
        layers.copyFrom(other.layers);
        keyMasks = keyMasks.length < other.keyMasks.length ? new long[other.keyMasks.length] : keyMasks;
        System.arraycopy(other.keyMasks, 0, keyMasks, 0, other.keyMasks.length);
        Arrays.fill(keyMasks, other.keyMasks.length, keyMasks.length, 0);
        keyLimit = other.keyLimit;
        filled.copyFrom(other.filled);
        obstacles.copyFrom(other.obstacles);
        immovable.copyFrom(other.immovable);
        statics.copyFrom(other.statics);
        specials.copyFrom(other.specials);
        covered.copyFrom(other.covered);
        locked.copyFrom(other.locked);
        held.copyFrom(other.held);
        matchAffected.copyFrom(other.matchAffected);
        hasHindrances = other.hasHindrances;
        version++;
    }

    private void indexCovers(int cell) {
        covered.set(cell, overlays[cell] != Covers.NONE || layers.count(cell) > 0);
    }

    /** Enters the cell's block into the indices, or takes it out of them if it is in. */
    private void flipIndices(int cell, long block, int key) {
        flipOrdinary(cell, key);
        if (!Blocks.isOrdinary(block)) {
            int band = bands.band(cell);
            long bit = bands.bit(cell);
            boolean blocker = Blocks.isBlocker(block);
            obstacles.flip(band, blocker || Blocks.isStatic(block) ? bit : 0);
            immovable.flip(
                    band,
                    Blocks.isStatic(block) || (blocker && !types.traits(block).swappable()) ? bit : 0);
            statics.flip(band, Blocks.isStatic(block) ? bit : 0);
            specials.flip(band, Blocks.isSpecial(block) ? bit : 0);
        }
    }

    private void flipOrdinary(int cell, int key) {
        int slot = bands.slots[cell];
        filled.flip(slot >> 6, 1L << slot);
        keyMasks[maskIndex(key) + (slot >> 6)] ^= 1L << slot;
        version++;
    }
}
