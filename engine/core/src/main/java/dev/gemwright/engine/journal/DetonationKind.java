package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.SpecialKind;

/** What a detonation looks like: one of the {@link SpecialKind}s, or one action of a combo. */
public enum DetonationKind implements Keyword {
    ROW_CLEAR,
    COL_CLEAR,
    BLAST,
    COLOR_CLEAR,
    SEEKER,
    CUSTOM,
    COMBO
}
