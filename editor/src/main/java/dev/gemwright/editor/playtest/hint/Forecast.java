package dev.gemwright.editor.playtest.hint;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a move is sure to do before anything falls.
 *
 * @param reach the cells that its specials or its action cover
 * @param cleared the cells that it empties
 * @param damaged the cells where a block, an overlay or a layer loses hp
 * @param made the blocks that it makes or changes
 * @param goals what it adds to each goal, in the level's order
 * @param random whether chance adds to this
 */
public record Forecast(
        Set<XY> reach,
        Set<XY> cleared,
        Set<XY> damaged,
        Map<XY, BlockInit> made,
        List<Long> goals,
        long points,
        boolean random) {

    /** What holds whichever of two rolls of the dice comes up. */
    Forecast sharedWith(Forecast other) {
        if (equals(other)) {
            return this;
        }
        Map<XY, BlockInit> alike = new HashMap<>(made);
        alike.entrySet().retainAll(other.made.entrySet());
        List<Long> least = IntStream.range(0, goals.size())
                .mapToObj(i -> Math.min(goals.get(i), other.goals.get(i)))
                .toList();
        return new Forecast(
                both(reach, other.reach),
                both(cleared, other.cleared),
                both(damaged, other.damaged),
                alike,
                least,
                Math.min(points, other.points),
                true);
    }

    private static Set<XY> both(Set<XY> one, Set<XY> other) {
        return one.stream().filter(other::contains).collect(Collectors.toSet());
    }
}
