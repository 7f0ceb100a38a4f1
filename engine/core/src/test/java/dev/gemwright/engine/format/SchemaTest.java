package dev.gemwright.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Random files against the schemas. The editor's tests hold the schemas to the readers, key by key. */
class SchemaTest {
    private static final String BASE = "file:///schemas/";
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaLoader(loader -> loader.fetchRemoteResources(false))
                    .schemas(SchemaTest::schema));

    private static String schema(String iri) {
        try {
            return iri.startsWith(BASE)
                    ? Files.readString(Path.of("../../docs/schemas", iri.substring(BASE.length())))
                    : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void assertValid(String schema, String text) {
        assertThat(SCHEMAS.getSchema(SchemaLocation.of(BASE + schema + ".schema.json"))
                        .validate(text, InputFormat.JSON))
                .as(text)
                .isEmpty();
    }

    @Property(tries = 200, seed = "1")
    void aLevelIsValidAsSavedAndAsExported(@ForAll long seed) {
        // The random design has keys that are not the studio's, which the schema is meant to flag.
        Level level = new RandomLevels(seed)
                .level().toBuilder().design(JsonObject.EMPTY).build();
        assertValid("level", LevelFormat.write(level));
        assertValid("level", LevelText.exported(level));
    }

    @Property(tries = 50, seed = "2")
    void aReplayIsValid(@ForAll long seed) {
        Replay replay =
                Replay.of(Stream.generate(new RandomLevels(seed)::move).limit(9).toList());
        assertValid("replay", ReplayFormat.write(replay.withSeed(seed)));
    }

    @Property(tries = 50, seed = "3")
    void aSavedGameIsValid(@ForAll long seed) {
        assertValid("save", SavedGameFormat.write(new RandomLevels(seed).snapshot()));
    }

    @Test
    void aLevelKeepsItsSchemaKeyOnTopWithoutAWarning() throws FormatException {
        String plain = LevelFormat.write(
                Level.builder(BoardConfig.builder(3, 3).build()).build());
        String text = "{\n  \"$schema\": \"./level.schema.json\"," + plain.substring(1);
        Loaded<Level> loaded = LevelFormat.parse(text.getBytes(UTF_8), "level");
        assertThat(loaded.warnings()).isEmpty();
        assertThat(LevelFormat.write(loaded.value())).isEqualTo(text);
        assertValid("level", text);
    }
}
