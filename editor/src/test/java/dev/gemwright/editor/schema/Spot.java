package dev.gemwright.editor.schema;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One value in a file, with the rules of the schema that apply to it. */
record Spot(Format format, Json file, List<String> path, Json value, List<Rule> rules) {
    /** The values of a file, less those that repeat an earlier one's rules and keys. */
    static List<Spot> in(Format format, Json file) {
        Map<Object, Spot> spots = new LinkedHashMap<>();
        new Spot(format, file, List.of(), file, Rule.root(format.schema()).appliedTo(file)).collect(spots);
        return List.copyOf(spots.values());
    }

    private void collect(Map<Object, Spot> spots) {
        Set<String> keys = value instanceof JsonObject object ? object.members().keySet() : Set.of();
        spots.putIfAbsent(List.of(rules.stream().map(Rule::pointer).toList(), keys), this);
        if (value instanceof JsonObject object) {
            object.members().forEach((key, member) -> descend(key, member, rule -> rule.member(key), spots));
        } else if (value instanceof JsonArray list) {
            for (int i = 0; i < list.items().size(); i++) {
                descend(Integer.toString(i), list.items().get(i), rule -> rule.at("items"), spots);
            }
        }
    }

    private void descend(String step, Json child, UnaryOperator<Rule> down, Map<Object, Spot> spots) {
        List<Rule> below = rules.stream()
                .map(down)
                .filter(Objects::nonNull)
                .flatMap(rule -> rule.appliedTo(child).stream())
                .toList();
        if (!below.isEmpty()) {
            new Spot(format, file, Stream.concat(path.stream(), Stream.of(step)).toList(), child, below).collect(spots);
        }
    }

    /** The first rule that has a keyword, or null. */
    Rule ruleWith(String keyword) {
        return rules.stream()
                .filter(rule -> rule.json().get(keyword) != null)
                .findFirst()
                .orElse(null);
    }

    /** A keyword's value, or null. */
    Json get(String keyword) {
        Rule rule = ruleWith(keyword);
        return rule == null ? null : rule.json().get(keyword);
    }

    /** Whether this is a member of an object. */
    boolean isMember() {
        return !path.isEmpty() && !rules.get(0).key().equals("items");
    }

    /** The file with another value here; null removes a member. */
    Json with(Json other) {
        return replaced(file, path, other);
    }

    private static Json replaced(Json json, List<String> path, Json other) {
        if (path.isEmpty()) {
            return other;
        }
        List<String> rest = path.subList(1, path.size());
        if (json instanceof JsonObject object) {
            return object.with(path.get(0), replaced(object.get(path.get(0)), rest, other));
        }
        List<Json> items = new ArrayList<>(((JsonArray) json).items());
        int index = Integer.parseInt(path.get(0));
        items.set(index, replaced(items.get(index), rest, other));
        return Json.of(items);
    }

    @Override
    public String toString() {
        return format.schema() + "/" + String.join("/", path);
    }
}
