package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.WeightedPiece;
import org.jspecify.annotations.Nullable;

/** A reaction with its hits as bits and its table as packed pieces. Pieces of one name share one for equal reactions. */
public final class PackedReaction {
    public final Reaction data;
    public final int hits;
    public final long[] pieces;
    public final double[] weights;

    /** The counter that says whether the kind of {@link Reaction#unlessDamaged} was, or null. */
    public final @Nullable String damagedCounter;

    PackedReaction(Reaction data, PieceTypes types) {
        this.data = data;
        hits = HitFilters.pack(data.hits());
        pieces = data.pieces().stream()
                .mapToLong(row -> types.packAny(row.piece()))
                .toArray();
        weights = data.pieces().stream().mapToDouble(WeightedPiece::weight).toArray();
        damagedCounter = data.unlessDamaged() == null ? null : "damaged:" + data.unlessDamaged();
    }
}
