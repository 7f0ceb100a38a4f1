package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.HitType;
import java.util.Set;

/** Sets of hit types as bit masks. */
public final class HitFilters {
    public static final int ALL = 31;
    public static final int MATCH = bit(HitType.MATCH);
    public static final int ADJACENT = bit(HitType.ADJACENT);
    public static final int BLAST = bit(HitType.BLAST);

    private HitFilters() {}

    public static int bit(HitType type) {
        return 1 << type.ordinal();
    }

    static int pack(Set<HitType> types) {
        int filter = 0;
        for (HitType type : types) {
            filter |= bit(type);
        }
        return filter;
    }
}
