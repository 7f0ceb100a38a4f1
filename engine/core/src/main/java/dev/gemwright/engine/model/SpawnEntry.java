package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One row of a spawn table. */
@AutoValue
public abstract class SpawnEntry {
    SpawnEntry() {}

    /** An entry that always spawns this block. A block with no colour of its own is dealt one. */
    public static SpawnEntry of(double weight, BlockInit block) {
        return new AutoValue_SpawnEntry(weight, block, null);
    }

    /**
     * An entry that asks the factory for each block. A factory that keeps state of its own is outside snapshots, so undo
     * does not rewind it.
     */
    public static SpawnEntry ofFactory(double weight, Supplier<BlockInit> factory) {
        return new AutoValue_SpawnEntry(weight, null, factory);
    }

    /** Its share of the draws, against the other entries' weights. */
    public abstract double weight();

    /** The block, or null if a factory makes it. */
    public abstract @Nullable BlockInit block();

    /** The factory, or null if the block is fixed. */
    public abstract @Nullable Supplier<BlockInit> factory();
}
