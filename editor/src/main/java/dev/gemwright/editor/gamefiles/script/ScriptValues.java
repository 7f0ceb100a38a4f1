package dev.gemwright.editor.gamefiles.script;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** Copies JSON values into a script and out of it, so that no Java object ever reaches one. */
final class ScriptValues {

    private int count;

    private ScriptValues() {}

    static @Nullable Object toScript(Json json, Context context, Scriptable scope) {
        if (json instanceof JsonObject object) {
            Scriptable copy = context.newObject(scope);
            object.members().forEach((key, member) -> {
                long index = ScriptRuntime.indexFromString(key);
                if (index >= 0) {
                    copy.put((int) index, copy, toScript(member, context, scope));
                } else {
                    copy.put(key, copy, toScript(member, context, scope));
                }
            });
            return copy;
        } else if (json instanceof JsonArray array) {
            return context.newArray(
                    scope,
                    array.items().stream()
                            .map(item -> toScript(item, context, scope))
                            .toArray());
        } else if (json instanceof JsonString text) {
            return text.value();
        } else if (json instanceof JsonNumber number) {
            return number.doubleValue();
        }
        return json instanceof JsonBoolean flag ? flag.value() : null;
    }

    /** As in JSON, a member that is undefined is left out. */
    static Json fromScript(@Nullable Object value) {
        return new ScriptValues().copy(value, 0);
    }

    private Json copy(@Nullable Object value, int depth) {
        if (depth > JsonBuilder.MAX_DEPTH || ++count > JsonBuilder.MAX_ITEMS) {
            throw Context.reportRuntimeError("its result is too large, or contains itself");
        }
        if (value instanceof NativeArray array) {
            List<Json> items = new ArrayList<>();
            for (int i = 0; i < array.getLength(); i++) {
                items.add(copy(array.get(i, array), depth + 1));
            }
            return Json.of(items);
        } else if (value instanceof Scriptable object && !Undefined.isUndefined(value)) {
            Map<String, Json> members = new LinkedHashMap<>();
            for (Object key : object.getIds()) {
                Object member =
                        key instanceof Integer index ? object.get(index, object) : object.get(key.toString(), object);
                if (!Undefined.isUndefined(member)) {
                    members.put(key.toString(), copy(member, depth + 1));
                }
            }
            return Json.of(members);
        } else if (value instanceof CharSequence text) {
            return Json.of(text.toString());
        } else if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw Context.reportRuntimeError("its result has " + number + " where a number should be");
            }
            return Json.of(number.doubleValue());
        }
        return value instanceof Boolean flag ? Json.of(flag) : new JsonNull(0);
    }
}
