package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a file's value from a parser's tokens, and refuses duplicate keys and what is past the limits. */
public final class JsonBuilder {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 16 * 1024 * 1024;

    /** The deepest nesting of lists and objects. */
    public static final int MAX_DEPTH = 64;

    /** Room for the fullest board. Without it, a file of tiny values would take thirty times its size in memory. */
    public static final int MAX_ITEMS = 1_200_000;

    private final Deque<Open> open = new ArrayDeque<>();
    private @Nullable Json root;
    private int count;

    /** A list or an object whose end has not come yet. */
    private static final class Open {
        final JsonPath path;
        final int line;
        final boolean isObject;
        final Map<String, Json> members = new LinkedHashMap<>();
        final List<Json> items = new ArrayList<>();

        @Nullable
        String key;

        Open(JsonPath path, int line, boolean isObject) {
            this.path = path;
            this.line = line;
            this.isObject = isObject;
        }
    }

    /** Refuses a file of this many bytes if that is too many. */
    public static void requireSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Refusal(0, "", "expected a file of at most 16 MiB, found a larger one");
        }
    }

    /** An object or a list begins. */
    public void start(boolean isObject, int line) {
        count(line);
        if (open.size() == MAX_DEPTH) {
            throw refusal(line, "expected at most " + MAX_DEPTH + " levels of nesting, found more");
        }
        open.push(new Open(pathOfNext(), line, isObject));
    }

    /** The key of the next value. */
    public void key(String key, int line) {
        count(line);
        Open object = open.element();
        object.key = key;
        Json first = object.members.get(key);
        if (first != null) {
            throw refusal(line, "expected each key once, found a duplicate of the one on line " + first.line());
        }
    }

    /** A string, a number, a flag or null. */
    public void scalar(Json value) {
        count(value.line());
        add(value);
    }

    /** The innermost object or list ends. */
    public void end() {
        Open ended = open.pop();
        add(ended.isObject ? new JsonObject(ended.members, ended.line) : new JsonArray(ended.items, ended.line));
    }

    /** The whole value, or null until its last token has come. */
    public @Nullable Json root() {
        return root;
    }

    /** The refusal of the text at this line, in the member that is being read. */
    public Refusal refusal(int line, String reason) {
        Open inner = open.peek();
        return new Refusal(line, (inner != null && inner.key == null ? inner.path : pathOfNext()).toString(), reason);
    }

    private JsonPath pathOfNext() {
        Open inner = open.peek();
        if (inner == null) {
            return JsonPath.ROOT;
        }
        return inner.key != null ? inner.path.key(inner.key) : inner.path.index(inner.items.size());
    }

    private void add(Json value) {
        Open inner = open.peek();
        if (inner == null) {
            root = value;
        } else if (inner.key != null) {
            inner.members.put(inner.key, value);
            inner.key = null;
        } else {
            inner.items.add(value);
        }
    }

    private void count(int line) {
        if (++count > MAX_ITEMS) {
            throw refusal(line, "expected at most " + MAX_ITEMS + " keys and values in a file, found more");
        }
    }
}
