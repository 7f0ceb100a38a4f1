package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** One row of the table from which a {@link Reaction} picks what it places. */
@AutoValue
public abstract class WeightedPiece {
    WeightedPiece() {}

    /** A row with this share of the picks. */
    public static WeightedPiece of(double weight, PieceDef piece) {
        return new AutoValue_WeightedPiece(weight, piece);
    }

    /** Its share of the picks, against the other rows' weights. */
    public abstract double weight();

    /** What is placed. A block with no colour takes that of the block that it replaces. */
    public abstract PieceDef piece();
}
