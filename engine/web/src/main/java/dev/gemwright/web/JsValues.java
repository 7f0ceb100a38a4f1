package dev.gemwright.web;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.JsonPath;
import dev.gemwright.engine.tree.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSWeakMap;

/**
 * Turns JavaScript values into the engine's JSON values, and back. What JSON lacks becomes a number spelled in words, so
 * that every reader refuses it with "found a function" or "found NaN".
 */
final class JsValues {
    private static final String FUNCTION = "a function";

    private static final JSWeakMap<Json, JSObject> FUNCTIONS = new JSWeakMap<>();

    private JsValues() {}

    static Json toJson(JSObject value) {
        return toJson(value, JsonPath.ROOT, 0);
    }

    static boolean isFunction(@Nullable Json json) {
        return json instanceof JsonNumber number && number.text().equals(FUNCTION);
    }

    private static Json toJson(JSObject value, JsonPath path, int depth) {
        if (depth > JsonBuilder.MAX_DEPTH) {
            throw new Refusal(
                    0, path.toString(), "expected at most " + JsonBuilder.MAX_DEPTH + " levels of nesting, found more");
        }
        return switch (typeOf(value)) {
            case "string" -> Json.of(text(value));
            case "boolean" -> Json.of(text(value).equals("true"));
            case "null" -> JsonNull.VALUE;
            case "array" -> array(value, path, depth);
            case "object" -> object(value, path, depth);
            case "function" -> function(value);
            default -> new JsonNumber(text(value), 0);
        };
    }

    private static Json array(JSObject value, JsonPath path, int depth) {

        List<Json> items = new ArrayList<>();
        for (int i = 0; i < length(value); i++) {
            items.add(toJson(item(value, i), path.index(i), depth + 1));
        }
        return Json.of(items);
    }

    private static Json object(JSObject value, JsonPath path, int depth) {
        Map<String, Json> members = new LinkedHashMap<>();
        for (String key : keys(value)) {
            JSObject member = member(value, key);
            if (!typeOf(member).equals("undefined")) {
                members.put(key, toJson(member, path.key(key), depth + 1));
            }
        }
        return Json.of(members);
    }

    private static Json function(JSObject value) {
        Json token = new JsonNumber(FUNCTION, 0);
        FUNCTIONS.set(token, value);
        return token;
    }

    static JSObject toJs(Json json) {
        if (json instanceof JsonNumber number) {
            return isFunction(number) ? FUNCTIONS.get(number) : number(number.text());
        } else if (json instanceof JsonString string) {
            return JSString.valueOf(string.value());
        } else if (json instanceof JsonObject object) {
            JSObject made = newObject();
            object.members().forEach((key, value) -> put(made, key, toJs(value)));
            return made;
        } else if (json instanceof JsonArray array) {
            JSArray<JSObject> made = new JSArray<>();
            array.items().forEach(item -> made.push(toJs(item)));
            return made;
        }
        return json instanceof JsonBoolean flag ? JSBoolean.valueOf(flag.value()) : nothing();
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

    @JSBody(
            params = {"list", "index"},
            script = "return list[index];")
    private static native JSObject item(JSObject list, int index);

    @JSBody(params = "list", script = "return list.length;")
    private static native int length(JSObject list);

    // A whole number that a double would round becomes a BigInt.
    @JSBody(
            params = "text",
            script =
                    "var value = Number(text); return Number.isSafeInteger(value) || !/^-?\\d+$/.test(text) ? value : BigInt(text);")
    private static native JSObject number(String text);

    @JSBody(script = "return null;")
    private static native JSObject nothing();

    @JSBody(script = "return {};")
    private static native JSObject newObject();

    // A tag may be called __proto__, which an assignment would take for the prototype.
    @JSBody(
            params = {"object", "key", "value"},
            script = "if (key !== '__proto__') object[key] = value; else Object.defineProperty(object, key,"
                    + " {value: value, enumerable: true, writable: true, configurable: true});")
    private static native void put(JSObject object, String key, JSObject value);
}
