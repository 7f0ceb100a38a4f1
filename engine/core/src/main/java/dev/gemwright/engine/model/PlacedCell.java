package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import dev.gemwright.engine.json.Extras;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level puts on one cell before the deal. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class PlacedCell {
    PlacedCell() {}

    /** A builder that starts with nothing placed, so that the cell is dealt a block. */
    public static Builder builder(XY at) {
        return new AutoValue_PlacedCell.Builder()
                .at(at)
                .empty(false)
                .layers(List.of())
                .flow(CellState.DEFAULT_FLOW)
                .spawner(false)
                .exit(false)
                .extras(Extras.NONE);
    }

    /** The cell's place. */
    public abstract XY at();

    /** The placed block, or null if the cell is dealt one or starts empty. */
    public abstract @Nullable BlockInit block();

    /** Whether the cell starts with no block. Never true together with a placed block. */
    public abstract boolean empty();

    /** The overlay, or null. */
    public abstract @Nullable OverlayEntry overlay();

    /** The layers, the top one last. */
    public abstract List<CellLayer> layers();

    /** The directions in which a block tries to leave, first to last. With none, it stays. */
    public abstract List<Dir> flow();

    /** Where the cell's portal leads, or null if it has none. */
    public abstract @Nullable XY portal();

    /** Whether it is marked as a spawner. While no cell is, the top row spawns. */
    public abstract boolean spawner();

    /** Whether ingredients leave the board here. */
    public abstract boolean exit();

    /**
     * The unknown keys of this cell's entry in its file; they move with the cell.
     *
     * @hidden
     */
    @Internal
    public abstract Extras extras();

    /**
     * Whether nothing at all is placed here.
     *
     * @hidden
     */
    @Internal
    public final boolean isBlank() {
        return block() == null
                && !empty()
                && overlay() == null
                && layers().isEmpty()
                && flow().equals(CellState.DEFAULT_FLOW)
                && portal() == null
                && !spawner()
                && !exit()
                && cannon() == null
                && wallRight() == null
                && wallBelow() == null
                && item() == null
                && beltTo() == null
                && extras().entries().isEmpty();
    }

    /** The cannon, or null. */
    public abstract @Nullable Cannon cannon();

    /** The wall between it and the cell to its right, or null. */
    public abstract @Nullable Wall wallRight();

    /** The wall between it and the cell below, or null. */
    public abstract @Nullable Wall wallBelow();

    /** The item whose top left cell this is, or null. */
    public abstract @Nullable HiddenItem item();

    /** The cell that its belt feeds in place of the one that it points at, or null. */
    public abstract @Nullable XY beltTo();

    /**
     * The cell as it lies on this ground when play starts.
     *
     * @hidden
     */
    @Internal
    public final CellState on(Ground ground) {
        return CellState.builder()
                .ground(ground)
                .flow(flow())
                .portal(portal())
                .spawner(spawner())
                .exit(exit())
                .layers(layers())
                .cannon(cannon())
                .wallRight(wallRight())
                .wallBelow(wallBelow())
                .item(item())
                .beltTo(beltTo())
                .build();
    }

    /** A builder that starts as this cell. */
    public abstract Builder toBuilder();

    /** Builds a {@link PlacedCell}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder at(XY at);

        public abstract Builder block(@Nullable BlockInit block);

        public abstract Builder empty(boolean empty);

        public abstract Builder overlay(@Nullable OverlayEntry overlay);

        public abstract Builder layers(List<CellLayer> layers);

        public abstract Builder flow(List<Dir> flow);

        public abstract Builder portal(@Nullable XY to);

        public abstract Builder spawner(boolean spawner);

        public abstract Builder exit(boolean exit);

        /**
         * Sets the unknown keys.
         *
         * @hidden
         */
        @Internal
        public abstract Builder extras(Extras extras);

        public abstract Builder cannon(@Nullable Cannon cannon);

        public abstract Builder wallRight(@Nullable Wall wallRight);

        public abstract Builder wallBelow(@Nullable Wall wallBelow);

        public abstract Builder item(@Nullable HiddenItem item);

        public abstract Builder beltTo(@Nullable XY beltTo);

        abstract PlacedCell autoBuild();

        /** The cell. A block outranks {@code empty}, and the unknown keys of a part that is gone go with it. */
        public final PlacedCell build() {
            PlacedCell raw = autoBuild();
            List<Extras.Entry> extras = new ArrayList<>(raw.extras().entries());
            extras.removeIf(entry -> !raw.has(entry.path()));
            return raw.toBuilder()
                    .empty(raw.empty() && raw.block() == null)
                    .layers(List.copyOf(raw.layers()))
                    .flow(List.copyOf(raw.flow()))
                    .extras(extras.isEmpty() ? Extras.NONE : new Extras(extras))
                    .autoBuild();
        }
    }

    private boolean has(List<String> part) {
        return switch (part.isEmpty() ? "" : part.get(0)) {
            case "block" -> block() != null;
            case "overlay" -> overlay() != null;
            case "cannon" -> cannon() != null;
            case "wallRight" -> wallRight() != null;
            case "wallBelow" -> wallBelow() != null;
            case "item" -> item() != null;
            case "beltTo" -> beltTo() != null;
            case "portal" -> portal() != null;
            case "layers" -> part.size() > 1 && Integer.parseInt(part.get(1)) < layers().size();
            default -> true;
        };
    }
}
