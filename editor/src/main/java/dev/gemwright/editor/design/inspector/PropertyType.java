package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of value that the game's own data can hold. */
enum PropertyType {
    TEXT("Text"),
    NUMBER("Number"),
    FLAG("Yes or no"),
    GROUP("Group"),
    LIST("List"),
    NOTHING("Nothing");

    /** A number as files spell it. It is kept as text, so no digit is lost. */
    static final Syntax<String> DIGITS = Syntax.TEXT.requiring(
            PropertyType::isNumber, "It must be a number, such as 12 or -0.5. For anything else, make it a text.");

    private final String title;

    PropertyType(String title) {
        this.title = title;
    }

    static PropertyType of(Json value) {
        return Stream.of(values())
                .filter(type -> type.blank().getClass().isInstance(value))
                .findFirst()
                .orElseThrow();
    }

    String title() {
        return title;
    }

    Json blank() {
        return switch (this) {
            case TEXT -> Json.of("");
            case NUMBER -> Json.of(0L);
            case FLAG -> Json.of(false);
            case GROUP -> JsonObject.EMPTY;
            case LIST -> Json.of(List.<Json>of());
            case NOTHING -> JsonNull.VALUE;
        };
    }

    boolean nests() {
        return this == GROUP || this == LIST;
    }

    /** The value as this type, with as much of it as carries over. */
    Json convert(Json value) {
        String text = value instanceof JsonString string
                ? string.value()
                : value instanceof JsonNumber number
                        ? number.text()
                        : value instanceof JsonBoolean flag ? Boolean.toString(flag.value()) : "";
        if (of(value) == this) {
            return value;
        }
        return switch (this) {
            case TEXT -> Json.of(text);
            case NUMBER -> isNumber(text) ? new JsonNumber(text, 0) : blank();
            case FLAG -> Json.of(text.equals("true") || text.equals("1"));
            case LIST ->
                value instanceof JsonObject group
                        ? Json.of(List.copyOf(group.members().values()))
                        : blank();
            case GROUP -> value instanceof JsonArray list ? numbered(list.items()) : blank();
            case NOTHING -> blank();
        };
    }

    private static Json numbered(List<Json> items) {
        Map<String, Json> members = new LinkedHashMap<>();
        items.forEach(item -> members.put(Integer.toString(members.size() + 1), item));
        return Json.of(members);
    }

    private static boolean isNumber(String text) {
        return text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    }
}
