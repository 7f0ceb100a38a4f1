package dev.gemwright.engine.properties;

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
}
