package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Topology;
import java.util.Arrays;

/** The shortest way from each cell to an exit, by falling where a block can and by being moved where it cannot. */
final class ExitDistances {
    /** A step that takes a move of its own counts as this many falls. */
    private static final int SIDESTEP = 4;

    private static final int UNREACHED = Integer.MAX_VALUE;

    /** The next cell on the way; {@link Geometry#NOWHERE} on an exit, or with none in reach. */
    final int[] next;

    /** The length of the longest way. */
    final int longest;

    private final int[] lengths;

    ExitDistances(Geometry geometry, Topology topology) {
        next = new int[geometry.size];
        lengths = new int[geometry.size];
        Arrays.fill(next, Geometry.NOWHERE);
        Arrays.fill(lengths, UNREACHED);
        for (int exit : topology.exits) {
            lengths[exit] = 0;
        }
        for (boolean shortened = true; shortened; ) {
            shortened = false;
            for (int cell = geometry.size - 1; cell >= 0; cell--) {
                for (int landing : topology.routes[cell]) {
                    shortened |= shorten(cell, landing, 1);
                }
                for (int which = 0; which < 4 && topology.solid.has(cell); which++) {
                    int beside = geometry.neighbour(cell, which);
                    shortened |= beside != Geometry.NOWHERE
                            && !topology.isWalled(cell, beside)
                            && shorten(cell, beside, SIDESTEP);
                }
            }
        }
        longest = Arrays.stream(lengths)
                .filter(length -> length != UNREACHED)
                .max()
                .orElse(0);
    }

    /** How much of the longest way a block in this cell has behind it. */
    int headway(int cell) {
        return lengths[cell] == UNREACHED ? 0 : longest - lengths[cell];
    }

    private boolean shorten(int cell, int via, int cost) {
        if (via == Geometry.NOWHERE || lengths[via] == UNREACHED || lengths[via] + cost >= lengths[cell]) {
            return false;
        }
        lengths[cell] = lengths[via] + cost;
        next[cell] = via;
        return true;
    }
}
