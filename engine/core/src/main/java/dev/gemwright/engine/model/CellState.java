package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cell as it was at one moment, without its block and overlay. */
@AutoValue
public abstract class CellState {
    /** Where blocks go from a cell that has no flow of its own. */
    public static final List<Dir> DEFAULT_FLOW = List.of(Dir.DOWN);

    CellState() {}

    /** A builder that starts as a plain floor. */
    public static Builder builder() {
        return new AutoValue_CellState.Builder()
                .ground(Ground.FLOOR)
                .flow(DEFAULT_FLOW)
                .spawner(false)
                .exit(false)
                .layers(List.of());
    }

    /** The cell's kind together with its belt's direction. */
    public abstract Ground ground();

    /** What the cell is. */
    public final CellKind kind() {
        return ground().kind();
    }

    /** The way its belt runs, or null if it is no belt. */
    public final @Nullable Dir conveyor() {
        return ground().belt();
    }

    /** The directions in which a block tries to leave, first to last. With none, it stays. */
    public abstract List<Dir> flow();

    /** Where its portal leads, or null if it has none. */
    public abstract @Nullable XY portal();

    /** Whether it is marked as a spawner. While no cell is, the top row spawns. */
    public abstract boolean spawner();

    /** Whether ingredients leave the board here. */
    public abstract boolean exit();

    /** Its layers, the top one last. */
    public abstract List<CellLayer> layers();

    /** Its cannon, or null. */
    public abstract @Nullable Cannon cannon();

    /** The wall between it and the cell to its right, or null. */
    public abstract @Nullable Wall wallRight();

    /** The wall between it and the cell below, or null. */
    public abstract @Nullable Wall wallBelow();

    /** The item whose top left cell this is, or null. */
    public abstract @Nullable HiddenItem item();

    /** The cell that its belt feeds in place of the one that it points at, or null. */
    public abstract @Nullable XY beltTo();

    /** A builder that starts as this cell. */
    public abstract Builder toBuilder();

    /** Builds a {@link CellState}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder ground(Ground ground);

        public abstract Builder flow(List<Dir> flow);

        public abstract Builder portal(@Nullable XY to);

        public abstract Builder spawner(boolean spawner);

        public abstract Builder exit(boolean exit);

        public abstract Builder layers(List<CellLayer> layers);

        public abstract Builder cannon(@Nullable Cannon cannon);

        public abstract Builder wallRight(@Nullable Wall wallRight);

        public abstract Builder wallBelow(@Nullable Wall wallBelow);

        public abstract Builder item(@Nullable HiddenItem item);

        public abstract Builder beltTo(@Nullable XY beltTo);

        abstract List<Dir> flow();

        abstract List<CellLayer> layers();

        abstract CellState autoBuild();

        /** The cell. */
        public final CellState build() {
            return flow(List.copyOf(flow())).layers(List.copyOf(layers())).autoBuild();
        }
    }
}
