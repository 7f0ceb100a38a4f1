package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.state.State;
import java.util.Objects;

/** Checks that cost nothing while they hold, because a long run makes many millions. */
final class Require {
    private Require() {}

    static void that(boolean holds, String claim, Object evidence) {
        if (!holds) {
            throw new AssertionError("Not true: " + claim + "\n" + evidence);
        }
    }

    static void equal(Object actual, Object expected, String what) {
        if (!Objects.equals(actual, expected)) {
            throw new AssertionError(what + "\nexpected: " + expected + "\n but was: " + actual);
        }
    }

    /** A block that was once plain may have lost its id in a silent game, but only where blocks fall by rows. */
    static void sameBlock(State silent, int cell, Block expected) {
        Block block = silent.block(cell);
        boolean byRows = silent.grid.topology.fallsByRows && !silent.types.hasIntricate;
        boolean lostId = byRows
                && block != null
                && expected != null
                && block.id() == 0
                && Pieces.type(silent.grid.block(cell)) == 0;
        equal(block, lostId ? Block.of(0, expected.init()) : expected, "a silent block");
    }
}
