package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.state.Checks;
import dev.gemwright.engine.rules.state.Rng;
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

    /** Whether a dealt block matches on its colour, and in runs alone. */
    private final boolean colorsAreKeys;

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
        colorsAreKeys = table.isEmpty() && !finder.squares && state.config.merge() == null;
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

    /** Fills an empty cell of the start board, if possible and asked for with a block that completes no match. */
    void deal(int cell, boolean avoidMatches) {
        if (colorsAreKeys && avoidMatches && !Covers.has(grid.overlays[cell], Covers.LOCKS_MATCH | Covers.ABSORBS)) {
            int barred = finder.runs.completingKeys(cell);
            grid.putPlain(cell, colors.pickWithout(barred, rng), state.progress.nextId++);
            return;
        }
        if (isPlain()) {
            dealColor(cell, Blocks.plain(0), avoidMatches);
            return;
        }
        for (int entry = 0; entry < table.size(); entry++) {
            boolean barred;
            int tries = 0;
            do {
                tries = askFactory(entry) ? tries + 1 : FACTORY_TRIES;
                barred = avoidMatches && !needsColor[entry] && completesMatch(cell, blocks[entry]);
            } while (barred && tries < FACTORY_TRIES);
            entries.bar(entry, barred);
        }
        int entry = entries.pickUnbarred(rng);
        if (needsColor[entry]) {
            dealColor(cell, blocks[entry], avoidMatches);
        } else {
            state.create(cell, blocks[entry]);
        }
    }

    /** As {@link #deal}, for a block that lacks only its colour. */
    void dealColor(int cell, long block, boolean avoidMatches) {
        for (int color = 0; color < colors.count(); color++) {
            colors.bar(color, avoidMatches && completesMatch(cell, Blocks.withColor(block, color)));
        }
        state.create(cell, Blocks.withColor(block, colors.pickUnbarred(rng)));
    }

    private boolean completesMatch(int cell, long block) {
        return finder.runs.completes(cell, grid.keyOf(cell, block), finder.squares);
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
