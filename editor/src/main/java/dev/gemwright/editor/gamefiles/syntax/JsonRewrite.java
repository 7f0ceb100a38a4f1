package dev.gemwright.editor.gamefiles.syntax;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.JsonPrinter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes the values of a JSON text and nothing else, so that its spacing, comments and spelling of numbers stay. */
final class JsonRewrite {
    private static final Pattern SPACE = Pattern.compile("(?s)\\s++|//[^\\r\\n]*+|/\\*.*?\\*/");
    private static final Pattern WORD = Pattern.compile("[\\w.+-]++");

    /**
     * Where a value is in the text.
     *
     * @param lead where its entry begins: after the comma or bracket before it
     * @param key where its key begins, or for an item where it begins itself
     * @param closing where what follows its last entry begins
     */
    private record Span(int lead, int key, int start, int end, List<Span> entries, int closing) {}

    private final String text;
    private final StringBuilder out = new StringBuilder();
    private final Matcher space;
    private final Matcher word;
    private int at;

    private JsonRewrite(String text) {
        this.text = text;
        space = SPACE.matcher(text);
        word = WORD.matcher(text);
    }

    /** The text, which must be valid and hold {@code old}, changed to hold {@code data}. */
    static String of(String text, Json old, Json data) {
        JsonRewrite rewrite = new JsonRewrite(text);
        Span root = rewrite.scan(false);
        rewrite.out.append(text, 0, root.start);
        rewrite.write(root, old, data);
        return rewrite.out.append(text, root.end, text.length()).toString();
    }

    private Span scan(boolean hasKey) {
        int lead = at;
        skipSpace();
        int key = at;
        if (hasKey) {
            skipString();
            skipSpace();
            at++;
            skipSpace();
        }
        int start = at;
        char first = text.charAt(at);
        List<Span> entries = new ArrayList<>();
        int closing = start + 1;
        if (first == '"') {
            skipString();
        } else if (word.region(at, text.length()).lookingAt()) {
            at = word.end();
        } else {
            // Each turn starts on the opening bracket or a comma.
            while (!isAtClose()) {
                int entry = ++at;
                skipSpace();
                if (!isAtClose()) {
                    at = entry;
                    entries.add(scan(first == '{'));
                    closing = at;
                    skipSpace();
                }
            }
            at++;
        }
        return new Span(lead, key, start, at, entries, closing);
    }

    private boolean isAtClose() {
        return text.charAt(at) == '}' || text.charAt(at) == ']';
    }

    private void skipSpace() {
        while (space.region(at, text.length()).lookingAt()) {
            at = space.end();
        }
    }

    private void skipString() {
        do {
            at += text.charAt(at) == '\\' ? 2 : 1;
        } while (text.charAt(at) != '"');
        at++;
    }

    private void write(Span span, Json old, Json data) {
        if (old.equals(data)) {
            out.append(text, span.start, span.end);
        } else if (old instanceof JsonObject before && data instanceof JsonObject after && !span.entries.isEmpty()) {
            writeMembers(span, before, after);
        } else if (old instanceof JsonArray before && data instanceof JsonArray after && !span.entries.isEmpty()) {
            writeItems(span, before.items(), after.items());
        } else {
            out.append(JsonPrinter.compact(data));
        }
    }

    private void writeMembers(Span span, JsonObject old, JsonObject data) {
        Map<String, Span> spans = new HashMap<>();
        old.members().keySet().forEach(key -> spans.put(key, span.entries.get(spans.size())));
        Span last = span.entries.get(span.entries.size() - 1);
        String sign = "{";
        for (Map.Entry<String, Json> member : data.members().entrySet()) {
            Span entry = spans.get(member.getKey());
            out.append(sign);
            sign = ",";
            if (entry != null) {
                out.append(text.substring(entry.lead, entry.start));
                write(entry, Objects.requireNonNull(old.get(member.getKey())), member.getValue());
            } else {
                out.append(indentOf(last))
                        .append(JsonPrinter.compact(Json.of(member.getKey())))
                        .append(text.charAt(last.start - 1) == ':' ? ":" : ": ")
                        .append(JsonPrinter.compact(member.getValue()));
            }
        }
        out.append(data.members().isEmpty() ? "{}" : text.substring(span.closing, span.end));
    }

    // An item past the old ones is laid out like the last of them.
    private void writeItems(Span span, List<Json> old, List<Json> data) {
        for (int i = 0; i < data.size(); i++) {
            int like = Math.min(i, old.size() - 1);
            Span entry = span.entries.get(like);
            out.append(i == 0 ? '[' : ',')
                    .append(i == like ? text.substring(entry.lead, entry.start) : indentOf(entry));
            write(entry, old.get(like), data.get(i));
        }
        out.append(data.isEmpty() ? "[]" : text.substring(span.closing, span.end));
    }

    /** The white space straight before an entry, without any comment. */
    private String indentOf(Span entry) {
        String lead = text.substring(entry.lead, entry.key);
        return lead.substring(lead.stripTrailing().length());
    }
}
