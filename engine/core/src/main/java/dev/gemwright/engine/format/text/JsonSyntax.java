package dev.gemwright.engine.format.text;

import dev.gemwright.engine.format.tree.JsonPath;
import dev.gemwright.engine.format.tree.Refusal;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON with comments and trailing commas into values that know their lines. */
final class JsonSyntax {
    static final int MAX_DEPTH = 64;
    /** Room for the fullest board. Without it, a file of tiny values would take thirty times its size in memory. */
    static final int MAX_ITEMS = 1_200_000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(StoredFile.MAX_BYTES)
                    .maxNameLength(StoredFile.MAX_BYTES)
                    .build())
            .build();

    private final Source source;
    private final JsonParser parser;
    private JsonPath path = JsonPath.ROOT;
    private int items;

    private JsonSyntax(Source source, JsonParser parser) {
        this.source = source;
        this.parser = parser;
    }

    static Json parse(Source source) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), source.text())) {
            return new JsonSyntax(source, parser).document();
        } catch (Refusal refusal) {
            SyntaxErrors.refuseKnownMishap(source);
            throw refusal;
        }
    }

    private Json document() {
        try {
            if (parser.nextToken() == null) {
                throw new Refusal(1, "", "expected JSON, found an empty file");
            }
            Json root = value(1);
            if (parser.nextToken() != null) {
                throw refusal("expected the end of the file, found more JSON");
            }
            return root;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            boolean cutShort = !parser.streamReadContext().inRoot()
                    && source.endsMidWord(parser.currentLocation().getCharOffset());
            throw new Refusal(Math.max(0, at.getLineNr()), path.toString(), SyntaxErrors.explain(e, cutShort));
        }
    }

    private Json value(int depth) {
        count();
        int line = line();
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > MAX_DEPTH) {
            throw refusal("expected at most " + MAX_DEPTH + " levels of nesting, found more");
        }
        return switch (token) {
            case START_OBJECT -> new JsonObject(members(depth), line);
            case START_ARRAY -> new JsonArray(items(depth), line);
            case VALUE_STRING -> new JsonString(parser.getString(), line);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonNumber(parser.getString(), line);
            case VALUE_TRUE, VALUE_FALSE -> new JsonBoolean(token == JsonToken.VALUE_TRUE, line);
            case VALUE_NULL -> new JsonNull(line);
            default -> throw refusal("expected a value");
        };
    }

    private Map<String, Json> members(int depth) {
        JsonPath owner = path;
        Map<String, Json> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            count();
            String key = parser.currentName();
            path = owner.key(key);
            Json first = members.get(key);
            if (first != null) {
                throw refusal("expected each key once, found a duplicate of the one on line " + first.line());
            }
            parser.nextToken();
            members.put(key, value(depth + 1));
            path = owner;
        }
        return members;
    }

    private List<Json> items(int depth) {
        JsonPath owner = path;
        List<Json> list = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            path = owner.index(list.size());
            list.add(value(depth + 1));
            path = owner;
        }
        return list;
    }

    private void count() {
        if (++items > MAX_ITEMS) {
            throw refusal("expected at most " + MAX_ITEMS + " keys and values in a file, found more");
        }
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private Refusal refusal(String reason) {
        return new Refusal(line(), path.toString(), reason);
    }
}
