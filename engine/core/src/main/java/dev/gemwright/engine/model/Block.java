package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block as it was at one moment. Its id stays the same for its whole life, so key sprites by it. */
@AutoValue
public abstract class Block {
    Block() {}

    /** The block with this id and these traits, which must have a colour or be colourless. */
    public static Block of(int id, BlockInit init) {
        if (init.color() == null) {
            throw new IllegalArgumentException("color: a block on the board cannot wait for its colour");
        }
        return new AutoValue_Block(id, init);
    }

    /** The id, from 1, which no other block of this game has. */
    public abstract int id();

    /** Everything but the id: what places a copy of this block. */
    public abstract BlockInit init();

    /** The colour from 0 to 9, or {@link BlockInit#COLORLESS}. */
    public final int color() {
        return Objects.requireNonNull(init().color());
    }

    /** What the block is. */
    public final BlockKind kind() {
        return init().kind();
    }

    /** The effect that fires when the block clears, or null. */
    public final @Nullable SpecialDef special() {
        return init().special();
    }

    /** The hits left before it clears. */
    public final int hp() {
        return init().hp();
    }

    /** Whether it can be part of a match. */
    public final boolean matchable() {
        return init().matchable();
    }

    /** Whether it is fixed in its cell. */
    public final boolean isStatic() {
        return init().isStatic();
    }

    /** The hits that damage it if it is a blocker. */
    public final Set<HitType> hitFilter() {
        return init().hitFilter();
    }

    /** The moves left on its fuse, or null if it has none. */
    public final @Nullable Integer bombTimer() {
        return init().bombTimer();
    }

    /** The game's own labels. */
    public final List<String> tags() {
        return init().tags();
    }

    /** The merge level, from 0. */
    public final int tier() {
        return init().tier();
    }
}
