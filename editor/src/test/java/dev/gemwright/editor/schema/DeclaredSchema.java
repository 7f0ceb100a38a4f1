package dev.gemwright.editor.schema;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.DropFields;
import dev.gemwright.engine.fields.GoalFields;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.PlaceFields;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.TutorialFields;
import dev.gemwright.engine.fields.type.CoordinateType;
import dev.gemwright.engine.fields.type.DeferredType;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.TableType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WeightType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the definitions of the level's and the saved game's JSON Schema from the declared fields. */
final class DeclaredSchema {
    private static final Map<String, ValueType<?>> LEVEL = new LinkedHashMap<>();
    private static final Map<String, ValueType<?>> SAVE =
            new TreeMap<>(Map.of("cell", CellFields.LIVE, "block", PieceFields.LIVE_BLOCK));

    static {
        LEVEL.put("config", ConfigFields.CONFIG);
        LEVEL.put("goal", GoalFields.GOAL);
        LEVEL.put("cell", CellFields.PLACED);
        LEVEL.put("block", PieceFields.BLOCK);
        LEVEL.put("overlay", PieceFields.OVERLAY);
        LEVEL.put("layer", PieceFields.LAYER);
        LEVEL.put("place", PlaceFields.PLACE);
        LEVEL.put("special", ActionFields.SPECIAL);
        LEVEL.put("action", ActionFields.ACTION);
        LEVEL.put("booster", ActionFields.BOOSTER);
        LEVEL.put("cannon", DropFields.CANNON);
        LEVEL.put("reaction", ReactionFields.REACTION);
        LEVEL.put("wall", CellFields.WALL);
        LEVEL.put("item", CellFields.ITEM);
        LEVEL.put("rules", RulesFields.RULES);
        LEVEL.put("tutorial", TutorialFields.TUTORIAL);
        LEVEL.put("move", MoveFields.MOVE);
    }

    /** By its place in the definitions, what the declarations check in code and a schema has keywords for. */
    private static final JsonObject ADDITIONS = (JsonObject) SchemaFiles.parse(
            SchemaFiles.text(Path.of("src/test/resources/dev/gemwright/editor/schema/additions.json")));

    private final boolean inPlay;
    private boolean anywhere;

    private DeclaredSchema(boolean inPlay) {
        this.inPlay = inPlay;
    }

    /** The text of a schema file, with the declared definitions written anew. */
    static String text(String schema) {
        JsonObject file = (JsonObject) SchemaFiles.json(schema);
        JsonObject defs = (JsonObject) file.get("$defs");
        DeclaredSchema writer = new DeclaredSchema(schema.equals("save"));
        for (Map.Entry<String, ValueType<?>> def : (writer.inPlay ? SAVE : LEVEL).entrySet()) {
            writer.anywhere = Set.of("action", "move", "tutorial").contains(def.getKey());
            defs = defs.with(def.getKey(), writer.body(def.getValue(), schema + "." + def.getKey()));
        }
        if (!writer.inPlay) {
            writer.anywhere = true;
            defs = defs.with("point", writer.body(PlaceFields.PLACE, "level.point"));
        }
        return JsonPrinter.print(file.with("$defs", defs), Map.of());
    }

    private JsonObject use(ValueType<?> declared, String path) {
        ValueType<?> type =
                declared instanceof DeferredType<?> later ? later.declared().get() : declared;
        for (Map.Entry<String, ValueType<?>> def : LEVEL.entrySet()) {
            if (def.getValue().equals(type)) {
                String name = anywhere && def.getKey().equals("place") ? "point" : def.getKey();
                return object().put("$ref", (inPlay ? "level.schema.json" : "") + "#/$defs/" + name)
                        .build();
            }
        }
        return body(type, path);
    }

    private JsonObject body(ValueType<?> type, String path) {
        JsonObject rule = keywords(type, path);
        if (ADDITIONS.get(path) instanceof JsonObject more) {
            for (Map.Entry<String, Json> keyword : more.members().entrySet()) {
                rule = rule.with(keyword.getKey(), keyword.getValue() instanceof JsonNull ? null : keyword.getValue());
            }
        }
        return rule;
    }

    private JsonObject keywords(ValueType<?> type, String path) {
        if (type instanceof ScalarType<?> scalar) {
            return object().put("type", scalar.jsonType()).build();
        } else if (type instanceof WholeType<?> whole) {
            return whole(inPlay ? whole.leastInPlay() : whole.min(), whole.max());
        } else if (type instanceof CoordinateType) {
            return anywhere ? whole(-Limits.MAX_MOVES, Limits.MAX_MOVES) : whole(0, Limits.MAX_SIZE - 1);
        } else if (type instanceof WeightType) {
            return object().put("type", "number").put("minimum", 0).build();
        } else if (type instanceof WordType<?> word) {
            return object().put("enum", texts(word.values().stream().map(Keyword::keyword)))
                    .build();
        } else if (type instanceof ListType<?, ?> list) {
            return object().put("type", "array")
                    .put("minItems", list.min() == 0 ? null : Json.of(list.min()))
                    .put("maxItems", list.max() == Integer.MAX_VALUE ? null : Json.of(list.max()))
                    .put("items", use(list.item(), path + "[]"))
                    .build();
        } else if (type instanceof OptionalType<?> optional) {
            return object().put(
                            "anyOf",
                            Json.of(List.of(
                                    use(optional.present(), path),
                                    object().put("type", "null").build())))
                    .build();
        } else if (type instanceof TableType<?, ?> table) {
            return table(table, path);
        } else if (type instanceof UnionType<?> union) {
            return union(union, path);
        }
        return fields(object().put("type", "object"), object(), (ObjectType<?>) type, path);
    }

    private <K, V> JsonObject table(TableType<K, V> table, String path) {
        Members keys = object();
        table.keys().forEach((spelled, key) -> {
            V usual = table.usual().get(key);
            keys.put(
                    spelled,
                    described(
                            "The entry for " + spelled + ".",
                            use(table.value(), path + "[]"),
                            usual == null ? null : table.value().write(usual, Form.BRIEF)));
        });
        return object().put("type", "object")
                .put("properties", table.keys().isEmpty() ? null : keys.build())
                .put("additionalProperties", false)
                .build();
    }

    private JsonObject union(UnionType<?> union, String path) {
        JsonArray required = texts(Stream.of(union.tag()));
        List<JsonObject> branches = new ArrayList<>();
        for (UnionType.Variant<?> variant : union.variants()) {
            JsonObject word = object().put(
                            union.tag(), object().put("const", variant.word()).build())
                    .build();
            branches.add(object().put(
                            "if",
                            object().put("required", required)
                                    .put("properties", word)
                                    .build())
                    .put(
                            "then",
                            fields(
                                    object(),
                                    object().put(union.tag(), true),
                                    variant.type(),
                                    path + "." + variant.word()))
                    .build());
        }
        JsonObject words = object().put("description", "Which sort it is.")
                .put("enum", texts(union.variants().stream().map(UnionType.Variant::word)))
                .build();
        return object().put("type", "object")
                .put("required", required)
                .put("properties", object().put(union.tag(), words).build())
                .put("allOf", Json.of(branches))
                .build();
    }

    private <O> JsonObject fields(Members rule, Members keys, ObjectType<O> type, String path) {
        type.fields().forEach(field -> keys.put(field.key(), field(field, type.blank(), path + "." + field.key())));
        JsonArray required = texts(type.fields().stream()
                .filter(field -> field.presence() == Field.Presence.REQUIRED)
                .map(Field::key));
        return rule.put("required", required.items().isEmpty() ? null : required)
                .put("properties", keys.build())
                .put("additionalProperties", false)
                .build();
    }

    private <O, V> JsonObject field(Field<O, V> field, O blank, String path) {
        ValueType<?> type = field.type() instanceof OptionalType<?> optional ? optional.present() : field.type();
        Json usual = field.hasFixedDefault() ? field.type().write(field.get(blank), Form.BRIEF) : null;
        boolean shown = !(usual instanceof JsonNull || usual instanceof JsonObject)
                && field.presence() != Field.Presence.ONLY_IF_SET;
        return described(about(field), use(type, path), shown ? usual : null);
    }

    static String about(Field<?, ?> field) {
        return field.about() + (field.since() > 1 ? " It needs version " + field.since() + "." : "");
    }

    private static JsonObject described(String about, JsonObject rule, Json usual) {
        Members out = object().put("description", about);
        rule.members().forEach(out::put);
        return out.put("default", usual).build();
    }

    private static JsonObject whole(long min, long max) {
        return object().put("type", "integer")
                .put("minimum", min)
                .put("maximum", max)
                .build();
    }

    private static JsonArray texts(Stream<String> texts) {
        return Json.of(texts.map(Json::of).toList());
    }

    private static Members object() {
        return Form.BRIEF.object();
    }
}
