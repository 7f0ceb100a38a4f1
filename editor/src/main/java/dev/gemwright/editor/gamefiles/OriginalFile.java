package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game's file as the project imported it, in which levels are replaced and added. */
public final class OriginalFile {
    private final Adapter adapter;
    private final byte[] bytes;
    private final Json data;
    private final List<Json> items;
    private final Map<String, Integer> places = new HashMap<>();

    public OriginalFile(Adapter adapter, byte[] bytes) throws IOException {
        this.adapter = adapter;
        this.bytes = bytes;
        data = adapter.syntax().parse(bytes);
        items = adapter.levelsIn(data);
    }

    /** The key of the level that was read from this place in a file. */
    static String keyOf(Adapter adapter, Adapter.Read read, int index) {
        return !adapter.hasLists() ? "" : read.key().isEmpty() ? String.valueOf(index + 1) : read.key();
    }

    /** The data of each of its levels. */
    public List<Json> items() {
        return items;
    }

    /** Where a level came from. */
    public WriteBack.Original of(LevelOrigin origin) throws IOException {
        // Keys mostly end in their numbers, which spares reading all the others.
        String digits = origin.key().replaceFirst("^.*?(\\d{0,9})$", "0$1");
        int likely = Math.max(0, Integer.parseInt(digits) - 1);
        for (int i = 0; i < items.size() && !places.containsKey(origin.key()); i++) {
            int index = (likely + i) % items.size();
            try {
                if (!places.containsValue(index)) {
                    places.putIfAbsent(
                            adapter.hasLists() ? keyOf(adapter, adapter.read(items.get(index)), index) : "", index);
                }
            } catch (IOException ignored) {
                // It was not imported either.
            }
        }
        Integer index = places.get(origin.key());
        if (index == null) {
            throw new IOException(origin.file() + " no longer has the level " + MessageParts.quote(origin.key()));
        }
        return new WriteBack.Original(items.get(index), origin.id(), index + 1);
    }

    /** The file with these levels, byte for byte as it was if they are its own. */
    public byte[] with(List<Json> levels) throws IOException {
        return levels.equals(items) ? bytes : adapter.syntax().print(adapter.withLevels(data, levels), bytes);
    }
}
