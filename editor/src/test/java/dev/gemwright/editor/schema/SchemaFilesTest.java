package dev.gemwright.editor.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.export.Schemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SchemaFilesTest {
    static List<String> schemas() throws IOException {
        return SchemaFiles.names();
    }

    @ParameterizedTest
    @MethodSource("schemas")
    void isValidAgainstTheMetaschema(String schema) {
        assertThat(SchemaFiles.errorsIn(schema)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("schemas")
    void describesEveryKey(String schema) {
        assertThat(Rule.root(schema).declarations())
                .isNotEmpty()
                .filteredOn(key ->
                        key.followed().stream().allMatch(rule -> rule.json().get("description") == null))
                .map(Rule::pointer)
                .isEmpty();
    }

    @Test
    void theEditorCarriesTheLevelsSchemaWhichStandsAlone() {
        assertThat(Schemas.level())
                .isEqualTo(SchemaFiles.text(SchemaFiles.FOLDER.resolve("level.schema.json")))
                .doesNotContainPattern("\"\\$ref\": \"[^#]");
    }

    @Test
    void everyFormatHasASchema() throws IOException {
        Set<String> formats = new TreeSet<>();
        for (String sources : List.of("src/main/java", "../engine/core/src/main/java")) {
            try (Stream<Path> files = Files.walk(Path.of(sources))) {
                files.filter(Files::isRegularFile)
                        .map(SchemaFiles::text)
                        .flatMap(source -> Pattern.compile("Header\\(\"gemwright-(\\w+)\"")
                                .matcher(source)
                                .results())
                        .forEach(header -> formats.add(header.group(1)));
            }
        }
        assertThat(formats).contains("level", "settings").isSubsetOf(SchemaFiles.names());
    }
}
