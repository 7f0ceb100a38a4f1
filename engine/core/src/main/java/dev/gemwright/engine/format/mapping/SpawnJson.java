package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys of {@code config} that say which blocks and specials appear. */
final class SpawnJson {
    private SpawnJson() {}

    /** The config with these keys added. */
    static BoardConfig read(Fields fields, BoardConfig base) {
        Area area = Area.of(base.cols(), base.rows());
        BoardConfig.Builder config = base.toBuilder();
        fields.ifPresent("spawnWeights", value -> config.spawnWeights(readWeights(value, base.colors())));
        fields.ifPresent("spawnTable", value -> config.spawnTable(readTable(value, area)));
        fields.ifPresent(
                "specialSpawns", value -> config.specialSpawns(value.object(table -> readByShape(table, area))));
        fields.ifPresent(
                "collapseSpecials", value -> config.collapseSpecials(value.object(table -> readBySize(table, area))));
        return config.build();
    }

    private static List<Double> readWeights(Node node, int colors) {
        List<Double> weights = node.list(Node::amount);
        if (weights.size() != colors) {
            throw node.refusal("expected one weight for each of the " + colors + " colours, found " + weights.size());
        }
        requirePositiveSum(node, weights);
        return weights;
    }

    private static List<SpawnEntry> readTable(Node node, Area area) {
        List<SpawnEntry> table = node.list(entry -> entry.object(fields ->
                SpawnEntry.of(fields.required("weight").amount(), BlockJson.read(fields.required("block"), area))));
        if (!table.isEmpty()) {
            requirePositiveSum(node, table.stream().map(SpawnEntry::weight).collect(Collectors.toList()));
        }
        return table;
    }

    private static void requirePositiveSum(Node node, List<Double> weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        if (sum == 0 || Double.isInfinite(sum)) {
            throw node.refusal(
                    "expected weights with a positive, finite sum, found " + (sum == 0 ? "only 0" : "an overflow"));
        }
    }

    private static Map<MatchShape, Optional<SpecialDef>> readByShape(Fields fields, Area area) {
        Map<MatchShape, Optional<SpecialDef>> specials = new HashMap<>();
        List<MatchShape> shapes = new ArrayList<>(List.of(MatchShape.values()));
        // Groups go by collapseSpecials, so a key for them is unknown and gets its warning.
        shapes.remove(MatchShape.GROUP);
        fields.table(shapes)
                .forEach((shape, node) -> specials.put(
                        shape, node.isNull() ? Optional.empty() : Optional.of(ActionJson.readSpecial(node, area))));
        return specials;
    }

    private static Map<Integer, SpecialDef> readBySize(Fields fields, Area area) {
        Map<Integer, SpecialDef> specials = new HashMap<>();
        fields.table(SpawnJson::spellSize, List.of()).forEach((key, node) -> {
            int size = Integer.parseInt(key);
            if (size < 1 || size > Limits.MAX_CELLS) {
                throw node.refusal("expected a group size from 1 to " + Limits.MAX_CELLS + " as the key, found " + key);
            }
            if (!node.isNull()) {
                specials.put(size, ActionJson.readSpecial(node, area));
            }
        });
        return specials;
    }

    private static @Nullable String spellSize(String key) {
        try {
            return Integer.toString(Integer.parseInt(key.trim()));
        } catch (NumberFormatException e) {
            return null;
        }
    }

    static void write(BoardConfig config, Form form, Members out) {
        if (form.isFull() || config.spawnWeights().stream().anyMatch(weight -> weight != 1)) {
            out.list("spawnWeights", config.spawnWeights(), (weight, unused) -> Json.of(weight.doubleValue()));
        }
        // Never written empty: in the board API a table that is present replaces the weights.
        if (!config.spawnTable().isEmpty()) {
            out.list("spawnTable", config.spawnTable(), SpawnJson::writeEntry);
        }
        out.section("specialSpawns", config.specialSpawns(), SpawnJson::writeByShape);
        // Of the presets' defaults, only the chain's "none" is data; the collapse's line depends on the group.
        Map<Integer, SpecialDef> bySize = config.collapseSpecials();
        boolean noneByDefault = bySize == null && form.isFull() && config.preset() == Preset.CHAIN;
        out.put("collapseSpecials", noneByDefault ? Map.<Integer, SpecialDef>of() : bySize, SpawnJson::writeBySize);
    }

    private static JsonObject writeEntry(SpawnEntry entry, Form form) {
        if (entry.block() == null) {
            throw ActionJson.notData("spawnTable");
        }
        return form.object()
                .put("weight", Json.of(entry.weight()))
                .put("block", entry.block(), BlockJson::write)
                .build();
    }

    private static JsonObject writeByShape(Map<MatchShape, Optional<SpecialDef>> chosen, Form form) {
        Members out = form.object();
        for (MatchShape shape : MatchShape.values()) {
            String key = shape.keyword();
            Optional<SpecialDef> special = chosen.get(shape);
            if (special != null && special.isPresent()) {
                out.put(key, special.get(), ActionJson::writeSpecial);
            } else if (special != null || (shape == MatchShape.THREE && form.isFull())) {
                out.put(key, JsonNull.VALUE);
            } else if (form.isFull() || form.at(key).keepsKeys()) {
                out.put(key, BoardConfig.DEFAULT_SPECIAL_SPAWNS.get(shape), ActionJson::writeSpecial);
            }
        }
        return out.build();
    }

    private static JsonObject writeBySize(Map<Integer, SpecialDef> specials, Form form) {
        Members out = form.object();
        specials.forEach((size, special) -> out.put(size.toString(), special, ActionJson::writeSpecial));
        return out.build();
    }
}
