package dev.gemwright.engine.format.text;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonBuilder;
import dev.gemwright.engine.tree.Refusal;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.BufferRecycler;

/** Parses JSON with comments and trailing commas into values that know their lines. */
final class JsonSyntax {

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(StoredFile.MAX_BYTES)
                    .maxNameLength(StoredFile.MAX_BYTES)
                    .build())
            .build();

    private final SourceText source;
    private final JsonParser parser;
    private final JsonBuilder builder = new JsonBuilder();

    private JsonSyntax(SourceText source, JsonParser parser) {
        this.source = source;
        this.parser = parser;
    }

    /** The encoding that Jackson finds. Its byte parser is not used, as it misnames stray characters in its errors. */
    static Charset encodingOf(byte[] bytes) {
        IOContext context = new IOContext(
                FACTORY.streamReadConstraints(),
                FACTORY.streamWriteConstraints(),
                FACTORY.errorReportConfiguration(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false,
                JsonEncoding.UTF8);
        try {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (JacksonException e) {
            throw new Refusal(1, "", "expected JSON, found bytes that are not text; save the file as UTF-8");
        }
    }

    static Json parse(SourceText source) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), source.text())) {
            return new JsonSyntax(source, parser).document();
        } catch (Refusal refusal) {
            SyntaxErrors.refuseKnownCause(source);
            throw refusal;
        }
    }

    private Json document() {
        try {
            if (parser.nextToken() == null) {
                throw new Refusal(1, "", "expected JSON, found an empty file");
            }
            Json root = take(parser.currentToken());
            while (root == null) {
                root = take(parser.nextToken());
            }
            if (parser.nextToken() != null) {
                throw builder.refusal(line(), "expected the end of the file, found more JSON");
            }
            return root;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            boolean cutShort = !parser.streamReadContext().inRoot()
                    && source.endsMidWord(parser.currentLocation().getCharOffset());
            throw builder.refusal(Math.max(0, at.getLineNr()), SyntaxErrors.explain(e, cutShort));
        }
    }

    /** Returns the whole value once this token completes it. */
    private @Nullable Json take(JsonToken token) {
        int line = line();
        switch (token) {
            case START_OBJECT, START_ARRAY -> builder.start(token == JsonToken.START_OBJECT, line);
            case END_OBJECT, END_ARRAY -> builder.end();
            case PROPERTY_NAME -> builder.key(parser.currentName(), line);
            default -> builder.scalar(scalar(token, parser.getString(), line));
        }
        return builder.root();
    }

    private Json scalar(JsonToken token, String text, int line) {
        return switch (token) {
            case VALUE_STRING -> new JsonString(text, line);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonNumber(text, line);
            case VALUE_TRUE, VALUE_FALSE -> new JsonBoolean(token == JsonToken.VALUE_TRUE, line);
            case VALUE_NULL -> new JsonNull(line);
            default -> throw builder.refusal(line, "expected a value");
        };
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
