package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonString;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads numbers as people write them: {@code 8}, {@code 8.0}, {@code 8e0} or {@code "8"}. */
final class Numbers {
    /** Longer than any number that a field accepts, and short enough to convert at once. */
    private static final int LONGEST = 400;

    private Numbers() {}

    /** The exact value, or null if this is no number. */
    static @Nullable BigDecimal decimal(Json json) {
        String text = "";
        if (json instanceof JsonNumber number) {
            text = number.text();
        } else if (json instanceof JsonString string) {
            text = string.value().trim();
        }
        try {
            return text.isEmpty() || text.length() > LONGEST ? null : new BigDecimal(text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** The value if it is whole and in range, else null. */
    static @Nullable Long whole(Json json, long min, long max) {
        BigDecimal value = decimal(json);
        // The range comes first: it is what keeps 1e999999999 from being expanded.
        if (value == null
                || value.compareTo(BigDecimal.valueOf(min)) < 0
                || value.compareTo(BigDecimal.valueOf(max)) > 0) {
            return null;
        }
        if (value.signum() == 0) {
            return 0L;
        }
        return value.stripTrailingZeros().scale() > 0 ? null : Long.valueOf(value.longValue());
    }
}
