package dev.gemwright.web;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Combo;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Scorer;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A config as a script gives it: what a level file holds, and functions. */
final class ScriptConfig {
    private ScriptConfig() {}

    static BoardConfig read(Node node) {
        BoardConfig data = ConfigFields.CONFIG.read(Node.root(withoutFactories(node.anyObject()), Picker::new));
        return node.object(fields -> {
            BoardConfig.Builder config = data.toBuilder();
            fields.ifPresent("scorer", scorer -> config.scorer(scorer(new Callback(scorer))));
            fields.ifPresent("comboMatrix", matrix -> config.comboMatrix(matrix.object(ScriptConfig::combos)));
            fields.ifPresent("spawnTable", table -> config.spawnTable(withFactories(table, data.spawnTable())));
            return config.build();
        });
    }

    // A plain block stands in for each factory while the data is read.
    private static JsonObject withoutFactories(JsonObject config) {
        if (!(config.get("spawnTable") instanceof JsonArray table)) {
            return config;
        }
        List<Json> entries = new ArrayList<>();
        for (Json item : table.items()) {
            entries.add(
                    item instanceof JsonObject entry && JsValues.isFunction(entry.get("block"))
                            ? entry.with("block", JsonObject.EMPTY)
                            : item);
        }
        return config.with("spawnTable", Json.of(entries));
    }

    private static List<SpawnEntry> withFactories(Node table, List<SpawnEntry> data) {
        List<SpawnEntry> entries = new ArrayList<>();
        for (Node block : table.list(entry -> entry.object(fields -> fields.required("block")))) {
            SpawnEntry entry = data.get(entries.size());
            entries.add(JsValues.isFunction(block.json()) ? factory(entry.weight(), new Callback(block)) : entry);
        }
        return entries;
    }

    private static SpawnEntry factory(double weight, Callback factory) {
        return SpawnEntry.ofFactory(weight, () -> factory.ask(block -> PieceFields.BLOCK.read(block)));
    }

    private static Scorer scorer(Callback scorer) {
        return event -> scorer.ask(
                points -> points.whole(-Limits.MAX_COUNT, Limits.MAX_COUNT),
                Members.brief()
                        .put("kind", event.kind())
                        .put("blocks", event.blocks())
                        .put("shape", event.shape())
                        .put("depth", event.depth())
                        .build());
    }

    private static Map<String, Combo> combos(Fields matrix) {
        Map<String, Combo> combos = new HashMap<>();
        matrix.table(Function.identity(), List.of())
                .forEach((pair, node) -> combos.put(pair, combo(new Callback(node))));
        return combos;
    }

    private static Combo combo(Callback combo) {
        return (at, colorA, colorB) -> combo.ask(
                actions -> actions.list(action -> ActionFields.ACTION.read(action)),
                Area.write(at, Form.BRIEF),
                Members.brief().put("colorA", colorA).put("colorB", colorB).build());
    }
}
