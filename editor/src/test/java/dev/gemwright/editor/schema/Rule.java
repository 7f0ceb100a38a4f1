package dev.gemwright.editor.schema;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One object of a schema file, named by a pointer such as {@code level.schema.json#/$defs/block}. */
record Rule(String pointer, JsonObject json) {
    static Rule root(String schema) {
        return new Rule(schema + ".schema.json#", (JsonObject) SchemaFiles.json(schema));
    }

    /** The rule below this one, or null. */
    Rule at(String... keys) {
        Json found = json;
        for (String key : keys) {
            found = found instanceof JsonArray list
                    ? list.items().get(Integer.parseInt(key))
                    : found instanceof JsonObject object ? object.get(key) : null;
        }
        return found instanceof JsonObject object ? new Rule(pointer + "/" + String.join("/", keys), object) : null;
    }

    /** The keys of the object under a keyword. */
    Set<String> keys(String keyword) {
        return json.get(keyword) instanceof JsonObject object ? object.members().keySet() : Set.of();
    }

    /** The items of the list under a keyword. */
    List<Json> items(String keyword) {
        return json.get(keyword) instanceof JsonArray list ? list.items() : List.of();
    }

    /** This rule and what it refers to. */
    List<Rule> followed() {
        List<Rule> rules = new ArrayList<>(List.of(this));
        if (json.get("$ref") instanceof JsonString ref) {
            String[] parts = ref.value().split("#/", -1);
            Rule file = root((parts[0].isEmpty() ? pointer : parts[0]).split("\\.", -1)[0]);
            rules.addAll((parts.length == 1 ? file : file.at(parts[1].split("/"))).followed());
        }
        return rules;
    }

    /** As {@link #followed}, with the branches that this value takes. */
    List<Rule> appliedTo(Json value) {
        List<Rule> rules = new ArrayList<>();
        for (Rule rule : followed()) {
            rules.add(rule);
            if (!rule.items("anyOf").isEmpty() && !(value instanceof JsonNull)) {
                rules.addAll(rule.at("anyOf", "0").appliedTo(value));
            }
            rule.variants().forEach((word, variant) -> {
                if (word.equals(((JsonObject) value).get(rule.tag()))) {
                    rules.add(variant);
                }
            });
        }
        return rules;
    }

    /** For an object whose keys depend on its type or kind, the rule for each value of that. */
    Map<Json, Rule> variants() {
        Map<Json, Rule> variants = new LinkedHashMap<>();
        for (int i = 0; i < items("allOf").size(); i++) {
            Rule branch = at("allOf", Integer.toString(i));
            Rule test = branch.at("if", "properties", tag());
            Json only = test.json().get("const");
            (only == null ? test.items("enum") : List.of(only)).forEach(word -> variants.put(word, branch.at("then")));
        }
        return variants;
    }

    private String tag() {
        return ((JsonString) items("required").get(0)).value();
    }

    /** The rule for a member of an object, or null. */
    Rule member(String key) {
        return keys("patternProperties").stream()
                .filter(pattern -> Pattern.compile(pattern).matcher(key).find())
                .map(pattern -> at("patternProperties", pattern))
                .findFirst()
                .orElse(at("properties", key));
    }

    /** The rule of every key that is declared at or below this one, without following references. */
    List<Rule> declarations() {
        List<Rule> found = new ArrayList<>();
        for (String keyword : List.of("properties", "patternProperties", "$defs")) {
            keys(keyword).stream()
                    .map(key -> at(keyword, key))
                    .filter(Objects::nonNull)
                    .forEach(rule -> {
                        if (!keyword.equals("$defs")) {
                            found.add(rule);
                        }
                        found.addAll(rule.declarations());
                    });
        }
        Stream.concat(
                        Stream.of(at("items"), at("additionalProperties")),
                        variants().values().stream().distinct())
                .filter(Objects::nonNull)
                .forEach(rule -> found.addAll(rule.declarations()));
        return found;
    }

    /** The key that this rule is declared under. */
    String key() {
        return pointer.substring(pointer.lastIndexOf('/') + 1);
    }
}
