package dev.gemwright.web;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Turns plain JavaScript data into the engine's JSON value. */
final class JsValues {
    private JsValues() {}

    static Json toJson(JSObject value) {
        return switch (typeOf(value)) {
            case "string" -> Json.of(text(value));
            case "number" -> new JsonNumber(text(value), 0);
            case "boolean" -> Json.of(text(value).equals("true"));
            case "array" -> array(value);
            case "object" -> object(value);
            default -> JsonNull.VALUE;
        };
    }

    private static Json array(JSObject value) {
        List<Json> items = new ArrayList<>();
        for (String index : keys(value)) {
            items.add(toJson(member(value, index)));
        }
        return Json.of(items);
    }

    private static Json object(JSObject value) {
        Map<String, Json> members = new LinkedHashMap<>();
        for (String key : keys(value)) {
            members.put(key, toJson(member(value, key)));
        }
        return Json.of(members);
    }

    @JSBody(
            params = "value",
            script = "return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;")
    private static native String typeOf(JSObject value);

    @JSBody(params = "value", script = "return String(value);")
    private static native String text(JSObject value);

    @JSBody(params = "value", script = "return Object.keys(value);")
    private static native String[] keys(JSObject value);

    @JSBody(
            params = {"value", "key"},
            script = "return value[key];")
    private static native JSObject member(JSObject value, String key);
}
