package dev.gemwright.editor.export.diff;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares all that two levels hold outside their cells. It works on their JSON, so a new option needs no code here. */
final class SettingsDiff {
    private final List<SettingChange> changes = new ArrayList<>();

    private SettingsDiff() {}

    /**
     * One place in a level's JSON.
     *
     * @param stored what a file has there, which is null for a default
     * @param spelledOut the same with its defaults
     */
    private record Value(@Nullable Json stored, @Nullable Json spelledOut) {
        @Nullable
        Json shown() {
            return stored != null ? stored : spelledOut;
        }

        Value at(String key) {
            return map(json -> json instanceof JsonObject object ? object.get(key) : null);
        }

        Value at(int index) {
            return map(json ->
                    json instanceof JsonArray list && index < list.items().size()
                            ? list.items().get(index)
                            : null);
        }

        private Value map(Function<Json, @Nullable Json> step) {
            return new Value(
                    stored == null ? null : step.apply(stored), spelledOut == null ? null : step.apply(spelledOut));
        }
    }

    static List<SettingChange> between(LevelDiff.Version before, LevelDiff.Version after) {
        SettingsDiff settings = new SettingsDiff();
        settings.compare(JsonPath.ROOT, settingsOf(before), settingsOf(after));
        return List.copyOf(settings.changes);
    }

    private static Value settingsOf(LevelDiff.Version version) {
        // With its id written in, so that it is no change when an export stores the id that the level had all along.
        Level level = LevelId.set(version.level(), version.id());
        JsonObject stored =
                LevelJson.write(level, Form.BRIEF).with("version", null).with("cells", null);
        if (stored.get("config") instanceof JsonObject config) {
            stored = stored.with("config", config.with("layout", null));
        }
        // An older version leaves out the newer options, whose defaults are wanted here too.
        Form full = Form.FULL.inVersion(Integer.MAX_VALUE);
        return new Value(
                stored,
                full.object()
                        .put("config", level.config(), ConfigFields.CONFIG::write)
                        .put("rules", level.config(), RulesFields.RULES::write)
                        .build());
    }

    private void compare(JsonPath path, Value before, Value after) {
        if (Objects.equals(before.stored(), after.stored()) || Objects.equals(before.shown(), after.shown())) {
            return;
        }
        if (before.shown() instanceof JsonObject old && after.shown() instanceof JsonObject now) {
            Stream.concat(old.members().keySet().stream(), now.members().keySet().stream())
                    .distinct()
                    .forEach(key -> compare(path.key(key), before.at(key), after.at(key)));
        } else if (before.shown() instanceof JsonArray old
                && after.shown() instanceof JsonArray now
                && holdObjects(old, now)) {
            compareItems(path, before, after, old.items(), now.items());
        } else {
            changes.add(new SettingChange(path, before.shown(), after.shown()));
        }
    }

    /** Items that both lists have are passed over, so that taking out the first goal does not seem to change the rest. */
    private void compareItems(JsonPath path, Value before, Value after, List<Json> old, List<Json> now) {
        int shared = 0;
        while (shared < Math.min(old.size(), now.size())
                && old.get(old.size() - 1 - shared).equals(now.get(now.size() - 1 - shared))) {
            shared++;
        }
        Value absent = new Value(null, null);
        for (int i = 0; i < Math.max(old.size(), now.size()) - shared; i++) {
            compare(
                    path.index(i),
                    i < old.size() - shared ? before.at(i) : absent,
                    i < now.size() - shared ? after.at(i) : absent);
        }
    }

    private static boolean holdObjects(JsonArray old, JsonArray now) {
        return Stream.concat(old.items().stream(), now.items().stream()).allMatch(JsonObject.class::isInstance);
    }
}
