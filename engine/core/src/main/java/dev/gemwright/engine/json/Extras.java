package dev.gemwright.engine.json;

import dev.gemwright.engine.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * Keys of a file that this version does not know, kept so that saving loses none of them.
 *
 * <p>A path leads from the owner, a level or one of its cells, to the object that holds the key. Its segments are keys
 * and, for lists, decimal indices: {@code ["config", "goals", "0"]}.
 *
 * @hidden
 */
@Internal
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public record Extras(List<Entry> entries) {
    /** No unknown keys. */
    public static final Extras NONE = new Extras(List.of());

    /**
     * One unknown key with its value.
     *
     * @param reservedFrom the first version of the format in which this key has a meaning
     * @hidden
     */
    @Internal
    public record Entry(List<String> path, String key, Json value, int reservedFrom) {
        /** Copies the path. */
        public Entry {
            path = List.copyOf(path);
        }

        /** A key that has a meaning in no version. */
        public Entry(List<String> path, String key, Json value) {
            this(path, key, value, Integer.MAX_VALUE);
        }

        /** The key under which it is written in a file of this version, where it must not take on a meaning. */
        public String keyIn(int version) {
            return version < reservedFrom ? key : key + "_v" + (reservedFrom - 1);
        }

        private boolean isUnder(List<String> prefix) {
            return path.size() >= prefix.size()
                    && path.subList(0, prefix.size()).equals(prefix);
        }
    }

    /** Copies the entries. */
    public Extras {
        entries = List.copyOf(entries);
    }

    /** A copy without the keys at or below this path. */
    public Extras without(List<String> path) {
        List<Entry> kept = new ArrayList<>(entries);
        return kept.removeIf(entry -> entry.isUnder(path)) ? new Extras(kept) : this;
    }

    /** A copy for a list that lost an item: its keys go, and those of later items move up with their owners. */
    public Extras withoutItem(List<String> listPath, int index) {
        int depth = listPath.size();
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            boolean inList = entry.isUnder(listPath) && entry.path().size() > depth;
            int item = inList ? Integer.parseInt(entry.path().get(depth)) : -1;
            if (item < index) {
                kept.add(entry);
            } else if (item > index) {
                List<String> path = new ArrayList<>(entry.path());
                path.set(depth, Integer.toString(item - 1));
                kept.add(new Entry(path, entry.key(), entry.value(), entry.reservedFrom()));
            }
        }
        return new Extras(kept);
    }
}
