package dev.gemwright.editor.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files in {@code docs/schemas}, and a validator that cannot fetch any other. */
final class SchemaFiles {
    static final Path FOLDER = Path.of("../docs/schemas");

    private static final String BASE = "file:///schemas/";
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaLoader(loader -> loader.fetchRemoteResources(false))
                    .schemas(iri -> iri.startsWith(BASE) ? text(FOLDER.resolve(iri.substring(BASE.length()))) : null));
    private static final Map<String, Json> PARSED = new HashMap<>();

    private SchemaFiles() {}

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString().replace(".schema.json", ""))
                    .sorted()
                    .toList();
        }
    }

    static Json json(String schema) {
        return PARSED.computeIfAbsent(schema, name -> parse(text(FOLDER.resolve(name + ".schema.json"))));
    }

    /** What the schema finds wrong with a file. */
    static List<String> errors(String schema, String file) {
        return validate(BASE + schema + ".schema.json", file);
    }

    /** What the metaschema, which the validator has built in, finds wrong with a schema. */
    static List<String> errorsIn(String schema) {
        return validate(SpecificationVersion.DRAFT_2020_12.getDialectId(), JsonPrinter.compact(json(schema)));
    }

    private static List<String> validate(String location, String file) {
        return REGISTRY.getSchema(SchemaLocation.of(location)).validate(file, InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }

    static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Json parse(String text) {
        try {
            return StoredFile.parse(text.getBytes(UTF_8), "json", Node::json).value();
        } catch (FormatException e) {
            throw new UncheckedIOException(e);
        }
    }
}
