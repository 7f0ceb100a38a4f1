package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints strict JSON with LF line ends. The same value and layout always give the same text. */
public final class JsonPrinter {
    private static final int WIDTH = 120;
    private static final String INDENT = "  ";

    /** How a list or an object is broken into lines. */
    public enum Lines {
        /** One line if that fits, else as {@link #EACH}. The root is always broken. */
        FIT,
        /** A line for each item or member. */
        EACH,
        /** A line for each item or member, however long it gets. */
        ROWS,
        /** As {@link #EACH}, but neighbouring strings, numbers and flags share lines. */
        PACKED
    }

    private final StringBuilder out = new StringBuilder();
    private final Map<String, Lines> layout;
    private int lineStart;

    private JsonPrinter(Map<String, Lines> layout) {
        this.layout = layout;
    }

    /** A value on one line, with no line end. */
    public static String compact(Json json) {
        StringBuilder out = new StringBuilder();
        InlineJson.append(out, json, Integer.MAX_VALUE);
        return out.toString();
    }

    /**
     * A file's text, which ends with a line end.
     *
     * @param layout how to break the values at some paths, such as {@code config.layout}; the rest {@link Lines#FIT}
     */
    public static String print(Json json, Map<String, Lines> layout) {
        JsonPrinter printer = new JsonPrinter(layout);
        printer.value(json, "", 0);
        return printer.out.append('\n').toString();
    }

    private void value(Json json, @Nullable String path, int depth) {
        Lines lines = path == null ? Lines.FIT : layout.getOrDefault(path, depth == 0 ? Lines.EACH : Lines.FIT);
        if (isScalar(json) || json.equals(JsonObject.EMPTY)) {
            InlineJson.append(out, json, Integer.MAX_VALUE);
            return;
        }
        if (lines == Lines.FIT && appendIfFits("", json)) {
            return;
        }
        if (json instanceof JsonObject object) {
            members(object, lines, path, depth);
        } else if (json instanceof JsonArray array) {
            items(array.items(), lines, depth);
        }
    }

    private void members(JsonObject object, Lines lines, @Nullable String path, int depth) {
        out.append('{');
        Json previous = null;
        for (Map.Entry<String, Json> member : object.members().entrySet()) {
            String key = member.getKey();
            String label = compact(Json.of(key)) + ": ";
            String below = path == null ? null : depth == 0 ? key : path + "." + key;
            entry(label, member.getValue(), previous, lines, below, depth);
            previous = member.getValue();
        }
        newLine(depth);
        out.append('}');
    }

    private void items(List<Json> items, Lines lines, int depth) {
        boolean numbers = lines == Lines.FIT && items.stream().allMatch(JsonNumber.class::isInstance);
        out.append('[');
        Json previous = null;
        for (Json item : items) {
            entry("", item, previous, numbers ? Lines.PACKED : lines, null, depth);
            previous = item;
        }
        newLine(depth);
        out.append(']');
    }

    private void entry(
            String label, Json json, @Nullable Json previous, Lines lines, @Nullable String path, int depth) {
        if (previous != null) {
            out.append(',');
            if (lines == Lines.PACKED && isScalar(previous) && isScalar(json) && appendIfFits(" " + label, json)) {
                return;
            }
        }
        newLine(depth + 1);
        out.append(label);
        if (lines == Lines.ROWS) {
            InlineJson.append(out, json, Integer.MAX_VALUE);
        } else {
            value(json, path, depth + 1);
        }
    }

    private boolean appendIfFits(String prefix, Json json) {
        int start = out.length();
        // One column is kept for a comma.
        int limit = lineStart + WIDTH - 1;
        InlineJson.append(out.append(prefix), json, limit);
        if (out.length() <= limit) {
            return true;
        }
        out.setLength(start);
        return false;
    }

    private void newLine(int depth) {
        lineStart = out.append('\n').length();
        out.append(INDENT.repeat(depth));
    }

    private static boolean isScalar(Json json) {
        return !(json instanceof JsonObject) && !(json instanceof JsonArray);
    }
}
