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

        abstract List<Dir> flow();

        abstract List<CellLayer> layers();

        abstract CellState autoBuild();

        /** The cell. */
        public final CellState build() {
            return flow(List.copyOf(flow())).layers(List.copyOf(layers())).autoBuild();
        }
    }
}
