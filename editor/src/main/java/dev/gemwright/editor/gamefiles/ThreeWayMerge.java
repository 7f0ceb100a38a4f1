package dev.gemwright.editor.gamefiles;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes to a game's data only the changes that an edit made, so that whatever an adapter does not know stays. */
final class ThreeWayMerge {
    private ThreeWayMerge() {}

    /**
     * The original with the differences between the other two.
     *
     * @param before what the adapter writes for the unedited level
     * @param after what it writes for the edited one
     */
    static Json of(Json original, Json before, Json after) {
        if (before.equals(after)) {
            return original;
        }
        if (original instanceof JsonObject kept
                && before instanceof JsonObject old
                && after instanceof JsonObject now) {
            Map<String, Json> members = new LinkedHashMap<>(kept.members());
            old.members().keySet().stream().filter(key -> now.get(key) == null).forEach(members::remove);
            now.members().forEach((key, value) -> {
                Json was = old.get(key);
                Json stored = kept.get(key);
                if (!value.equals(was)) {
                    members.put(key, stored == null || was == null ? value : of(stored, was, value));
                }
            });
            return Json.of(members);
        }
        if (original instanceof JsonArray kept
                && before instanceof JsonArray old
                && after instanceof JsonArray now
                && kept.items().size() == old.items().size()) {
            return Json.of(items(kept.items(), old.items(), now.items()));
        }
        return after;
    }

    // Where items were added or removed, only those at the two ends are known to be the same ones.
    private static List<Json> items(List<Json> kept, List<Json> old, List<Json> now) {
        int shift = old.size() - now.size();
        List<Json> items = new ArrayList<>(now);
        for (int i = 0;
                i < now.size() && (shift == 0 || (i < old.size() && old.get(i).equals(now.get(i))));
                i++) {
            items.set(i, of(kept.get(i), old.get(i), now.get(i)));
        }
        for (int i = now.size() - 1;
                shift != 0 && i >= Math.max(0, -shift) && old.get(i + shift).equals(now.get(i));
                i--) {
            items.set(i, kept.get(i + shift));
        }
        return items;
    }
}
