package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.Arrays;
import java.util.Map;

/** Which special a group makes, as an index in the catalog, or 0 for none. */
final class SpecialSpawns {
    /** Stands for a line special whose direction depends on the group. */
    private static final int LINE = -1;

    private final Geometry geometry;
    private final int rowClear;
    private final int colClear;
    private final int[] byShape = new int[MatchShape.values().length];
    private final int[] byGroupSize;

    SpecialSpawns(State state) {
        geometry = state.geometry;
        Catalog catalog = state.catalog;
        BoardConfig config = state.config;
        rowClear = catalog.specialIndex(SpecialDef.of(SpecialKind.ROW_CLEAR));
        colClear = catalog.specialIndex(SpecialDef.of(SpecialKind.COL_CLEAR));
        byShape[MatchShape.FOUR.ordinal()] = LINE;
        BoardConfig.DEFAULT_SPECIAL_SPAWNS.forEach(
                (shape, special) -> byShape[shape.ordinal()] = catalog.specialIndex(special));
        config.specialSpawns()
                .forEach((shape, special) -> byShape[shape.ordinal()] =
                        special.map(catalog::specialIndex).orElse(0));
        byGroupSize = new int[geometry.size + 1];
        Map<Integer, SpecialDef> thresholds = config.collapseSpecials();
        if (thresholds != null) {
            thresholds.forEach((size, special) -> fromSize(size, catalog.specialIndex(special)));
        } else if (config.preset() == Preset.COLLAPSE) {
            fromSize(5, LINE);
            fromSize(7, catalog.specialIndex(SpecialDef.blast(1)));
            fromSize(9, catalog.specialIndex(SpecialDef.of(SpecialKind.COLOR_CLEAR)));
        }
    }

    int of(Groups groups, int group) {
        if (groups.shape(group) == MatchShape.GROUP) {
            int special = byGroupSize[groups.size(group)];
            return special != LINE ? special : isWide(groups, group) ? rowClear : colClear;
        }
        int special = byShape[groups.shape(group).ordinal()];
        return special != LINE ? special : groups.orientation(group) == Orientation.H ? colClear : rowClear;
    }

    /** Thresholds must come in ascending order. */
    private void fromSize(int size, int special) {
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
}
