package dev.gemwright.editor.export.diff;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.JsonPath;
import dev.gemwright.engine.tree.JsonPrinter;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value outside the cells that differs between two versions of a level.
 *
 * @param before null if the old level has no such value
 * @param after null if the new level has none
 */
public record SettingChange(
        JsonPath key, @Nullable Json before, @Nullable Json after) {
    /** These only group the keys of a file, and say nothing to a designer. */
    private static final Set<String> SECTIONS = Set.of("config", "rules", "design");

    private static final int LONGEST_VALUE = 120;

    /** Such as "Move limit: 20 → 18". */
    public String words() {
        return Wording.capital(label(key)) + ": " + brief(before) + " → " + brief(after);
    }

    private static String label(JsonPath path) {
        JsonPath parent = path.parent();
        if (parent == null || (parent.parent() == null && SECTIONS.contains(path.segment()))) {
            return "";
        }
        String outer = label(parent);
        if (path.isIndex()) {
            return outer.replaceFirst("s$", "") + " " + (Integer.parseInt(path.segment()) + 1);
        }
        return (outer.isEmpty() ? "" : outer + ", ") + keyWords(path.segment());
    }

    private static String brief(@Nullable Json value) {
        String text = value == null ? "none" : words(value);
        return text.codePointCount(0, text.length()) <= LONGEST_VALUE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
    }

    private static String words(Json value) {
        if (value instanceof JsonObject object) {
            return object.members().entrySet().stream()
                    .map(member -> keyWords(member.getKey()) + " " + words(member.getValue()))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        if (value instanceof JsonArray list) {
            return list.items().isEmpty()
                    ? "none"
                    : String.join(" / ", Lists.mapped(list.items(), SettingChange::words));
        }
        return value instanceof JsonBoolean ? (value.equals(Json.of(true)) ? "on" : "off") : JsonPrinter.compact(value);
    }

    private static String keyWords(String key) {
        return switch (key) {
            case "cols" -> "columns";
            case "colors" -> "colours";
            default ->
                key.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                        .replaceAll("\\p{Cc}", " ")
                        .toLowerCase(Locale.ROOT);
        };
    }
}
