package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.HitType;
import java.util.Set;
import java.util.TreeSet;

/** Sets of hit types as bit masks. */
final class HitFilters {
    static final int ALL = 31;
    static final int MATCH = bit(HitType.MATCH);
    static final int BLAST = bit(HitType.BLAST);

    private HitFilters() {}

    static int bit(HitType type) {
        return 1 << type.ordinal();
    }

    static int pack(Set<HitType> types) {
        int filter = 0;
        for (HitType type : types) {
            filter |= bit(type);
        }
        return filter;
    }

    static Set<HitType> unpack(int filter) {
        Set<HitType> types = new TreeSet<>();
        for (HitType type : HitType.values()) {
            if ((filter & bit(type)) != 0) {
                types.add(type);
            }
        }
        return types;
    }
}
