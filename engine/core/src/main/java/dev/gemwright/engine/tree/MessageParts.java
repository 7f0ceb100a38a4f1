package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parts that readers' messages are made of. */
public final class MessageParts {
    static final int LONGEST_QUOTE = 40;

    private MessageParts() {}

    /** A user's text in quotes, escaped and cut short so that a message stays one line. */
    public static String quote(String text) {
        return JsonPrinter.compact(Json.of(shorten(text)));
    }

    /** A short description of a value. */
    static String describe(Json json) {
        if (json instanceof JsonObject) {
            return "an object";
        } else if (json instanceof JsonArray) {
            return "a list";
        } else if (json instanceof JsonString string) {
            return quote(string.value());
        }
        return shorten(JsonPrinter.compact(json));
    }

    /** The candidate that takes the fewest edits to reach, the first of equals; null if there is none. */
    public static @Nullable String nearest(String word, Collection<String> candidates) {
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int distance = distance(word, candidate);
            if (distance < least) {
                least = distance;
                best = candidate;
            }
        }
        return best;
    }

    /** Whether one word could be a slip for the other. */
    public static boolean isSlip(String word, String meant) {
        return distance(word, meant) <= (meant.length() + 2) / 3 - (meant.length() == 1 ? 1 : 0);
    }

    // Levenshtein's distance, blind to letter case, with two swapped letters as one edit.
    private static int distance(String first, String second) {
        String a = shorten(first).toLowerCase(Locale.ROOT);
        String b = shorten(second).toLowerCase(Locale.ROOT);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }

    private static String shorten(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }
}
