package dev.gemwright.web;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.Refusal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Reads a file's text as the JVM's reader does. JavaScript's own parser judges the syntax, but it knows no comments, takes
 * duplicate keys and rounds numbers, so the value is built from the tokens.
 */
final class JsonText {
    /** A string, a comment, a run of spaces, a word or number, or any one character. Each may be cut short by the end. */
    private static final String TOKEN =
            "\"[^\"\\\\]*(?:\\\\[^][^\"\\\\]*)*\"?|//[^\\r\\n]*|/\\*[^]*?(?:\\*/|$)|[ \\t\\r\\n]+|[\\w.+-]+|[^]";

    private JsonText() {}

    static Json parse(String text) {
        JsonBuilder.requireSize(utf8Length(text));
        String[] tokens = tokens(text, TOKEN);
        blankCommentsAndTrailingCommas(tokens);
        String fault = syntaxError(String.join("", tokens));
        if (fault != null) {
            throw new Refusal(0, "", "expected valid JSON. " + fault);
        }
        JsonBuilder builder = new JsonBuilder();
        int line = 1;
        for (int i = 0; i < tokens.length; i++) {
            String token = tokens[i];
            switch (token.charAt(0)) {
                case '{', '[' -> builder.start(token.equals("{"), line);
                case '}', ']' -> builder.end();
                case ',', ':' -> {}
                case ' ', '\t', '\r', '\n' -> line += lineEnds(token);
                case 't', 'f' -> builder.scalar(new JsonBoolean(token.equals("true"), line));
                case 'n' -> builder.scalar(new JsonNull(line));
                case '"' -> {
                    if (nextSign(tokens, i, 1) == ':') {
                        builder.key(unquote(token), line);
                    } else {
                        builder.scalar(new JsonString(unquote(token), line));
                    }
                }
                default -> builder.scalar(new JsonNumber(token, line));
            }
        }
        return Objects.requireNonNull(builder.root());
    }

    /** Spaces take their places, so that the parser's positions stay true. */
    private static void blankCommentsAndTrailingCommas(String[] tokens) {
        for (int i = 0; i < tokens.length; i++) {
            if (tokens[i].startsWith("//") || (tokens[i].startsWith("/*") && tokens[i].indexOf("*/", 2) > 0)) {
                tokens[i] = blank(tokens[i]);
            }
        }
        for (int i = 0; i < tokens.length; i++) {
            if (tokens[i].equals(",")
                    && "]}".indexOf(nextSign(tokens, i, 1)) >= 0
                    && "[{,".indexOf(nextSign(tokens, i, -1)) < 0) {
                tokens[i] = " ";
            }
        }
    }

    /** The first character of the nearest token in this direction that is no space; a space if there is none. */
    private static char nextSign(String[] tokens, int from, int direction) {
        for (int i = from + direction; i >= 0 && i < tokens.length; i += direction) {
            if (tokens[i].charAt(0) > ' ') {
                return tokens[i].charAt(0);
            }
        }
        return ' ';
    }

    @JSBody(
            params = {"text", "token"},
            script = "return text.replace(/^\\uFEFF+/, '').match(new RegExp(token, 'g')) || [];")
    private static native String[] tokens(String text, String token);

    @JSBody(params = "text", script = "try { JSON.parse(text); return null; } catch (error) { return error.message; }")
    private static native @Nullable String syntaxError(String text);

    @JSBody(params = "text", script = "return JSON.parse(text);")
    private static native String unquote(String text);

    @JSBody(params = "text", script = "return text.replace(/[^\\r\\n]/g, ' ');")
    private static native String blank(String text);

    @JSBody(params = "text", script = "return text.split(/\\r\\n?|\\n/).length - 1;")
    private static native int lineEnds(String text);

    @JSBody(params = "text", script = "return new TextEncoder().encode(text).length;")
    private static native int utf8Length(String text);
}
