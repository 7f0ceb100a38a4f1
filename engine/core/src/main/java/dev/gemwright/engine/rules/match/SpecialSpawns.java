package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;
import java.util.Map;

/** Which special a group makes, as a colourless block, or {@link Blocks#NONE}. */
public final class SpecialSpawns {
    /** Stands for a line special whose direction depends on the group. */
    private static final long LINE = -1;

    private final Geometry geometry;
    private final long rowClear;
    private final long colClear;
    private final long[] byShape = new long[MatchShape.values().length];
    private final long[] byGroupSize;

    public SpecialSpawns(State state) {
        geometry = state.geometry;
        PieceTypes types = state.types;
        BoardConfig config = state.config;
        rowClear = pack(types, SpecialDef.of(SpecialKind.ROW_CLEAR));
        colClear = pack(types, SpecialDef.of(SpecialKind.COL_CLEAR));
        byShape[MatchShape.FOUR.ordinal()] = LINE;
        BoardConfig.DEFAULT_SPECIAL_SPAWNS.forEach((shape, special) -> byShape[shape.ordinal()] = pack(types, special));
        config.specialSpawns()
                .forEach((shape, special) -> byShape[shape.ordinal()] =
                        special.map(def -> pack(types, def)).orElse(Blocks.NONE));
        byGroupSize = new long[geometry.size + 1];
        Map<Integer, SpecialDef> thresholds = config.collapseSpecials();
        if (thresholds != null) {
            thresholds.forEach((size, special) -> fromSize(size, pack(types, special)));
        } else if (config.preset() == Preset.COLLAPSE) {
            fromSize(5, LINE);
            fromSize(7, pack(types, SpecialDef.blast(1)));
            fromSize(9, pack(types, SpecialDef.of(SpecialKind.COLOR_CLEAR)));
        }
    }

    public long of(Groups groups, int group) {
        if (groups.shape(group) == MatchShape.GROUP) {
            long special = byGroupSize[groups.size(group)];
            return special != LINE ? special : isWide(groups, group) ? rowClear : colClear;
        }
        long special = byShape[groups.shape(group).ordinal()];
        return special != LINE ? special : groups.orientation(group) == Orientation.H ? colClear : rowClear;
    }

    public boolean hasOneFor(MatchShape shape) {
        return byShape[shape.ordinal()] != Blocks.NONE;
    }

    /** Thresholds must come in ascending order. */
    private void fromSize(int size, long special) {
        Arrays.fill(byGroupSize, Math.min(size, byGroupSize.length), byGroupSize.length, special);
    }

    private boolean isWide(Groups groups, int group) {
        long columns = 0;
        long rows = 0;
        for (int i = 0; i < groups.size(group); i++) {
            columns |= 1L << geometry.x(groups.cell(group, i));
            rows |= 1L << geometry.y(groups.cell(group, i));
        }
        // The default lines are for connected groups, whose span is the number of lines that they touch.
        return Long.bitCount(columns) >= Long.bitCount(rows);
    }

    private static long pack(PieceTypes types, SpecialDef special) {
        return types.pack(BlockInit.builder().special(special).build());
    }
}
