package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.function.LongFunction;

/**
 * Whole numbers in a range, ends included.
 *
 * @param leastInPlay a number that a file may not start with, but that play can reach, lies between this and {@code min}
 */
public record WholeType<N extends Number>(long min, long max, long leastInPlay, LongFunction<N> box)
        implements ValueType<N> {
    public static WholeType<Integer> of(int min, int max) {
        return new WholeType<>(min, max, min, value -> (int) value);
    }

    public static WholeType<Long> upTo(long max) {
        return new WholeType<>(0, max, 0, value -> value);
    }

    /** A number that starts in this range and counts down to 0. */
    public static WholeType<Integer> countdown(int max) {
        return new WholeType<>(1, max, 0, value -> (int) value);
    }

    /** Refuses a number that is out of range, naming the field. */
    public static void require(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BoardException(field, "must be from " + min + " to " + max + ", not " + value);
        }
    }

    @Override
    public N read(Node node) {
        return box.apply(node.whole(node.isInPlay() ? leastInPlay : min, max));
    }

    @Override
    public Json write(N value, Form form) {
        return Json.of(value.longValue());
    }

    @Override
    public void check(String path, N value) {
        require(path, value.longValue(), leastInPlay, max);
    }
}
