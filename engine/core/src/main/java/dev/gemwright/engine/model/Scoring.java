package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.HashMap;
import java.util.Map;

/** The points of a level. Those for blocks and matches are multiplied by their round's depth plus one. */
@AutoValue
public abstract class Scoring {
    /** The scoring of a level that names none. */
    public static final Scoring DEFAULT = new AutoValue_Scoring(
            10,
            Values.sorted(Map.of(
                    MatchShape.THREE, 0,
                    MatchShape.FOUR, 30,
                    MatchShape.SQUARE, 40,
                    MatchShape.L, 50,
                    MatchShape.T, 50,
                    MatchShape.CROSS, 60,
                    MatchShape.FIVE, 100,
                    MatchShape.LONGER, 150)),
            5,
            0,
            0);

    Scoring() {}

    /** The points for each cleared block. */
    public abstract int perBlock();

    /** The bonus for each shape but {@link MatchShape#GROUP}. */
    public abstract Map<MatchShape, Integer> shapes();

    /** A tapped or drawn group of n blocks, three or more, has the bonus {@code groupFactor * (n - 2)^2}. */
    public abstract int groupFactor();

    /** The points for each hp that a layer loses. */
    public abstract int perLayer();

    /** The points for each ingredient that leaves by an exit. */
    public abstract int perIngredient();

    /** A copy with another {@link #perBlock}. */
    public final Scoring withPerBlock(int perBlock) {
        return new AutoValue_Scoring(perBlock, shapes(), groupFactor(), perLayer(), perIngredient());
    }

    /** A copy with another bonus for one shape. */
    public final Scoring withShape(MatchShape shape, int bonus) {
        Map<MatchShape, Integer> shapes = new HashMap<>(shapes());
        shapes.put(shape, bonus);
        return new AutoValue_Scoring(perBlock(), Values.sorted(shapes), groupFactor(), perLayer(), perIngredient());
    }

    /** A copy with another {@link #groupFactor}. */
    public final Scoring withGroupFactor(int groupFactor) {
        return new AutoValue_Scoring(perBlock(), shapes(), groupFactor, perLayer(), perIngredient());
    }

    /** A copy with another {@link #perLayer}. */
    public final Scoring withPerLayer(int perLayer) {
        return new AutoValue_Scoring(perBlock(), shapes(), groupFactor(), perLayer, perIngredient());
    }

    /** A copy with another {@link #perIngredient}. */
    public final Scoring withPerIngredient(int perIngredient) {
        return new AutoValue_Scoring(perBlock(), shapes(), groupFactor(), perLayer(), perIngredient);
    }
}
