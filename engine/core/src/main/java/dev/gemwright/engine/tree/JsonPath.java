package dev.gemwright.engine.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from a file's root to one value, spelled as in {@code config.goals[1].count}. */
public record JsonPath(@Nullable JsonPath parent, String segment, boolean isIndex) {
    /** The root, which is spelled as nothing. */
    public static final JsonPath ROOT = new JsonPath(null, "", false);

    /** The path of a member of the object here. */
    public JsonPath key(String key) {
        return new JsonPath(this, key, false);
    }

    /** The path of an item of the list here. */
    public JsonPath index(int index) {
        return new JsonPath(this, Integer.toString(index), true);
    }

    /** The keys and indices from the root to here. */
    List<String> segments() {
        List<String> segments = parent == null ? new ArrayList<>() : parent.segments();
        if (parent != null) {
            segments.add(segment);
        }
        return segments;
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        String before = parent.toString();
        if (isIndex) {
            return before + "[" + segment + "]";
        }
        if (!isPlain()) {
            return before + "[" + MessageParts.quote(segment) + "]";
        }
        return before.isEmpty() ? segment : before + "." + segment;
    }

    private boolean isPlain() {
        for (int i = 0; i < segment.length(); i++) {
            char c = segment.charAt(i);
            if (!Character.isLetterOrDigit(c) && "_$+-".indexOf(c) < 0) {
                return false;
            }
        }
        return !segment.isEmpty() && segment.length() <= MessageParts.LONGEST_QUOTE;
    }
}
