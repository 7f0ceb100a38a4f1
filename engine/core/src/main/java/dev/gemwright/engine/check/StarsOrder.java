package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import java.util.List;

/** Stars that do not each ask for more than the one before. */
final class StarsOrder {
    private StarsOrder() {}

    static void check(Level level, Problems problems) {
        List<Long> stars = level.stars();
        List<Long> rising = stars.stream().distinct().sorted().toList();
        for (int i = 1; i < stars.size(); i++) {
            if (stars.get(i) <= stars.get(i - 1)) {
                problems.warn(
                        "stars-order",
                        "Star " + (i + 1) + " asks for " + stars.get(i) + " points, no more than the "
                                + stars.get(i - 1) + " of star " + i + ".",
                        new Fix(
                                rising.size() == stars.size() ? "Sort the stars" : "Sort and drop repeats",
                                old -> old.toBuilder().stars(rising).build()));
                return;
            }
        }
    }
}
