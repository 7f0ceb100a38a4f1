package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.Map;

/** Spells a JSON value on one line. */
final class InlineJson {
    private InlineJson() {}

    /** Appends the value, but may give up once the builder is longer than {@code limit}. */
    static void append(StringBuilder out, Json json, int limit) {
        if (json instanceof JsonObject object) {
            out.append('{');
            String separator = "";
            for (Map.Entry<String, Json> member : object.members().entrySet()) {
                if (out.length() > limit) {
                    return;
                }
                quote(out.append(separator), member.getKey());
                append(out.append(": "), member.getValue(), limit);
                separator = ", ";
            }
            out.append('}');
        } else if (json instanceof JsonArray array) {
            out.append('[');
            for (int i = 0; i < array.items().size() && out.length() <= limit; i++) {
                append(out.append(i == 0 ? "" : ", "), array.items().get(i), limit);
            }
            out.append(']');
        } else if (json instanceof JsonString string) {
            quote(out, string.value());
        } else if (json instanceof JsonNumber number) {
            out.append(number.text());
        } else if (json instanceof JsonBoolean flag) {
            out.append(flag.value());
        } else {
            out.append("null");
        }
    }

    private static void quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int shortForm = "\"\\\n\r\t".indexOf(c);
            if (shortForm >= 0) {
                out.append('\\').append("\"\\nrt".charAt(shortForm));
            } else if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || isLoneSurrogate(text, i)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    // UTF-8 cannot hold half a pair, but an escape can.
    private static boolean isLoneSurrogate(String text, int i) {
        if (Character.isHighSurrogate(text.charAt(i))) {
            return i + 1 == text.length() || !Character.isLowSurrogate(text.charAt(i + 1));
        }
        return Character.isLowSurrogate(text.charAt(i)) && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)));
    }
}
