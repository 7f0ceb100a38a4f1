package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.state.Checks;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.state.Weights;
import java.util.List;
import java.util.function.Supplier;

/** Draws new blocks from the spawn table or the spawn weights. */
public final class Supply {
    /** How often the deal asks a factory for a block that completes no match. */
    private static final int FACTORY_TRIES = 20;

    private final State state;
    private final Grid grid;
    private final Rng rng;
    private final MatchFinder finder;
    private final List<SpawnEntry> table;
    private final Weights colors;
    private final Weights entries;

    // Each entry's block; a factory's is the last that it made.
    private final long[] blocks;
    private final boolean[] needsColor;

    private final NeighbourColors neighbours;
    private final boolean fitsMasks;

    public Supply(State state, MatchFinder finder) {
        this.state = state;
        this.finder = finder;
        grid = state.grid;
        rng = state.progress.rng;
        table = state.config.spawnTable();
        colors = new Weights(state.config.spawnWeights().stream()
                .mapToDouble(weight -> weight)
                .toArray());
        entries = new Weights(table.stream().mapToDouble(SpawnEntry::weight).toArray());
        neighbours = new NeighbourColors(grid, finder.squares);
        fitsMasks = table.isEmpty() && colors.count() <= Band.CODES;
        blocks = new long[table.size()];
        needsColor = new boolean[table.size()];
        for (int entry = 0; entry < table.size(); entry++) {
            BlockInit block = table.get(entry).block();
            if (block != null) {
                load(entry, block);
            }
        }
    }

    /** Whether new blocks differ in colour alone. */
    boolean isPlain() {
        return blocks.length == 0;
    }

    /** Whether every new block is plain, as a {@link Band} means it. */
    boolean fitsMasks() {
        return fitsMasks;
    }

    /** A new block for a spawner. */
    long draw() {
        if (isPlain()) {
            return Blocks.plain(drawColor());
        }
        int entry = entries.pick(rng);
        askFactory(entry);
        return needsColor[entry] ? Blocks.withColor(blocks[entry], drawColor()) : blocks[entry];
    }

    public int drawColor() {
        return colors.pick(rng);
    }

    /** Fills the cells that wait for the deal, if possible and asked for with blocks that complete no match. */
    void deal(Setup setup, boolean avoidMatches) {
        neighbours.reset();
        for (int cell : setup.waiting) {
            if (setup.uncolored[cell] != Blocks.NONE) {
                dealColor(cell, setup.uncolored[cell], avoidMatches);
            } else if (!isPlain()) {
                dealEntry(cell, avoidMatches);
            } else if (grid.overlays[cell] != Covers.NONE) {
                dealColor(cell, Blocks.plain(0), avoidMatches);
            } else {
                // What dealColor comes to for most cells.
                int color = colors.pickWithout(avoidMatches ? neighbours.matchingAt(cell) : 0, rng);
                state.create(cell, Blocks.plain(color));
                neighbours.set(cell, color);
            }
        }
    }

    private void dealEntry(int cell, boolean avoidMatches) {
        for (int entry = 0; entry < table.size(); entry++) {
            boolean barred;
            int tries = 0;
            do {
                tries = askFactory(entry) ? tries + 1 : FACTORY_TRIES;
                barred = avoidMatches && !needsColor[entry] && finder.completes(cell, blocks[entry]);
            } while (barred && tries < FACTORY_TRIES);
            entries.bar(entry, barred);
        }
        int entry = entries.pickUnbarred(rng);
        if (needsColor[entry]) {
            dealColor(cell, blocks[entry], avoidMatches);
        } else {
            create(cell, blocks[entry]);
        }
    }

    /** Deals a block that lacks only its colour. */
    private void dealColor(int cell, long block, boolean avoidMatches) {
        int barred = avoidMatches ? matchingColors(cell, block) : 0;
        create(cell, Blocks.withColor(block, colors.pickWithout(barred, rng)));
    }

    private void create(int cell, long block) {
        state.create(cell, block);
        neighbours.set(cell, grid.keys()[cell]);
    }

    /** One bit for each colour in which this block would complete a match. */
    private int matchingColors(int cell, long block) {
        if (grid.keyOf(cell, Blocks.withColor(block, 0)) == 0) {
            return neighbours.matchingAt(cell);
        }
        int matching = 0;
        for (int color = 0; color < colors.count(); color++) {
            matching |= finder.completes(cell, Blocks.withColor(block, color)) ? 1 << color : 0;
        }
        return matching;
    }

    /** Loads a new block if the entry has a factory, and returns whether it has. */
    private boolean askFactory(int entry) {
        Supplier<BlockInit> factory = table.get(entry).factory();
        if (factory != null) {
            BlockInit block = factory.get();
            Checks.block("spawnTable[" + entry + "].block", block);
            load(entry, block);
        }
        return factory != null;
    }

    private void load(int entry, BlockInit block) {
        PieceFields.requireSmall("spawnTable[" + entry + "].block", block);
        Packed packed = pack(block);
        blocks[entry] = packed.block;
        needsColor[entry] = packed.needsColor;
    }

    /** A block that is ready to come in, but for a colour that it may still have to draw. */
    public record Packed(long block, boolean needsColor) {}

    public Packed pack(BlockInit block) {
        BlockInit arriving = state.arriving(block);
        return new Packed(state.types.pack(arriving), arriving.color() == null);
    }

    public long colored(Packed packed) {
        return packed.needsColor ? Blocks.withColor(packed.block, drawColor()) : packed.block;
    }
}
