package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece that spawners drop at a pace of its own. It is never dealt. Each pace that is set can bring a drop; with none, it drops whenever it may. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class DropRule {
    DropRule() {}

    /** A builder that starts as a rule that drops this block from the cannons that name it, whenever it may. */
    public static Builder builder(String name, BlockInit block) {
        return new AutoValue_DropRule.Builder()
                .name(name)
                .blocks(List.of(block))
                .anySpawner(false);
    }

    /** What a {@link Cannon} calls the rule. No two rules of a level have one name. */
    public abstract String name();

    /** What it drops: one of these, each as likely as the next. */
    public abstract List<BlockInit> blocks();

    /** Whether every spawner drops it. If not, only the cannons that name it do. */
    public abstract boolean anySpawner();

    /** The percentage of new blocks that are this piece, or null. */
    public abstract @Nullable Integer chance();

    /** Every so many blocks of its spawners, one is this piece; or null. */
    public abstract @Nullable Integer everyBlocks();

    /** With {@link #everyBlocks}, the blocks that come before the first drop; or null for the usual number. */
    public abstract @Nullable Integer firstAfter();

    /** The moves from one drop to the next, or null. */
    public abstract @Nullable Integer everyMoves();

    /** It drops while fewer than this many are on the board; or null. */
    public abstract @Nullable Integer least();

    /** It does not drop while this many are on the board; or null. */
    public abstract @Nullable Integer most();

    /** It stops after this many drops, unless a goal needs more; or null. */
    public abstract @Nullable Integer total();

    /**
     * Whether a spawner with this cannon, or with none, drops it.
     *
     * @hidden
     */
    @Internal
    public final boolean isUsedBy(@Nullable Cannon cannon) {
        return cannon == null ? anySpawner() : cannon.drops().contains(name()) || (anySpawner() && !cannon.only());
    }

    /** A builder that starts as this one. */
    public abstract Builder toBuilder();

    /** Builds a {@link DropRule}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder name(String name);

        public abstract Builder blocks(List<BlockInit> blocks);

        public abstract Builder anySpawner(boolean anySpawner);

        public abstract Builder chance(@Nullable Integer chance);

        public abstract Builder everyBlocks(@Nullable Integer everyBlocks);

        public abstract Builder firstAfter(@Nullable Integer firstAfter);

        public abstract Builder everyMoves(@Nullable Integer everyMoves);

        public abstract Builder least(@Nullable Integer least);

        public abstract Builder most(@Nullable Integer most);

        public abstract Builder total(@Nullable Integer total);

        abstract DropRule autoBuild();

        /** The value. */
        public final DropRule build() {
            DropRule raw = autoBuild();
            return raw.toBuilder().blocks(List.copyOf(raw.blocks())).autoBuild();
        }
    }
}
