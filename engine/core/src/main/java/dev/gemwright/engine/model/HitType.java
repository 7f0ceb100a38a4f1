package dev.gemwright.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** How a cell is hit. Blockers, overlays and layers each list the hits that damage them. */
public enum HitType implements Keyword {
    /** The cell is part of a match. */
    MATCH,
    /** The cell is next to a match. */
    ADJACENT,
    /** A bomb, a colour clear, a seeker or a custom effect. */
    BLAST,
    /** A row or column clear. */
    BEAM,
    /** A hammer, a splat or a random clear. */
    TOOL;

    /** Every type but those given. */
    static Set<HitType> allBut(HitType... excluded) {
        List<HitType> types = new ArrayList<>(List.of(values()));
        types.removeAll(List.of(excluded));
        return Values.sorted(types);
    }
}
