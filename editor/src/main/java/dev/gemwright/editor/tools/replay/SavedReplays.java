package dev.gemwright.editor.tools.replay;

import dev.gemwright.engine.format.mapping.ReplayJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The playthroughs in a level's design. They go by index, so that an edit leaves every other entry exactly as it was. */
public final class SavedReplays {
    /** The key of their list in a level's design. */
    public static final String KEY = "replays";

    private SavedReplays() {}

    /** An item of the stored list: a playthrough, or else the reason why it cannot be read. */
    public record Entry(int index, String name, @Nullable SavedReplay saved, String fault) {}

    public static List<Entry> of(Level level) {
        List<Json> items = items(level);
        return IntStream.range(0, items.size())
                .mapToObj(index -> entry(index, items.get(index)))
                .toList();
    }

    public static Level add(Level level, SavedReplay saved) {
        List<Json> items = items(level);
        items.add(write(saved));
        return with(level, items);
    }

    public static Level rename(Level level, int index, String name) {
        List<Json> items = items(level);
        if (items.get(index) instanceof JsonObject entry) {
            items.set(index, entry.with("name", Json.of(name)));
        }
        return with(level, items);
    }

    public static Level remove(Level level, int index) {
        List<Json> items = items(level);
        items.remove(index);
        return with(level, items);
    }

    /** The name, with a number after it if a playthrough has it already. */
    public static String freeName(Level level, String name) {
        List<String> taken = of(level).stream().map(Entry::name).toList();
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name + " (" + number + ")";
        }
        return free;
    }

    static Level withNone(Level level) {
        return with(level, List.of());
    }

    private static Entry entry(int index, Json json) {
        String name = json instanceof JsonObject entry
                        && entry.get("name") instanceof JsonString text
                        && !text.value().isBlank()
                ? text.value()
                : "Replay " + (index + 1);
        try {
            return new Entry(index, name, read(Node.root(json), name), "");
        } catch (Refusal refusal) {
            return new Entry(index, name, null, String.valueOf(refusal.getMessage()));
        }
    }

    /** Reads an item of the list, which is to go by this name. */
    public static SavedReplay read(Node item, String name) {
        return item.object(fields -> {
            Replay replay = ReplayJson.read(fields);
            // Asked for so that they count as known. No name is refused, and a score means nothing without an outcome.
            fields.optional("name");
            fields.optional("score");
            Function<Node, SavedReplay.Ending> ended = outcome -> new SavedReplay.Ending(
                    outcome.keyword(Outcome.values()), fields.required("score").whole(0, Long.MAX_VALUE));
            SavedReplay.Ending ending = fields.optional("outcome", ended);
            return new SavedReplay(name, replay, ending);
        });
    }

    private static JsonObject write(SavedReplay saved) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("name", Json.of(saved.name()));
        SavedReplay.Ending ending = saved.ending();
        if (ending != null) {
            members.put("outcome", Json.of(ending.outcome().keyword()));
            members.put("score", Json.of(ending.score()));
        }
        members.putAll(ReplayJson.write(saved.replay()).members());
        return Json.of(members).with("format", null).with("version", null);
    }

    // A value that is no list counts as the list's one item, so that adding to it loses nothing.
    private static List<Json> items(Level level) {
        Json stored = level.design().get(KEY);
        if (stored == null || stored instanceof JsonNull) {
            return new ArrayList<>();
        }
        return new ArrayList<>(stored instanceof JsonArray list ? list.items() : List.of(stored));
    }

    private static Level with(Level level, List<Json> items) {
        return level.toBuilder()
                .design(level.design().with(KEY, items.isEmpty() ? null : Json.of(items)))
                .build();
    }
}
