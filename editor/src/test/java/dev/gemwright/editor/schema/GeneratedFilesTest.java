package dev.gemwright.editor.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The schemas and the TypeScript types say what the fields' declarations say. {@code -Drecord} writes them again. */
class GeneratedFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"level", "save"})
    void aSchemaIsAsDeclared(String schema) throws IOException {
        isUpToDate(Path.of("../docs/schemas", schema + ".schema.json"), DeclaredSchema.text(schema));
    }

    @Test
    void theTypeScriptTypesAreAsDeclared() throws IOException {
        Path file = Path.of("../engine/web/src/main/package/gemwright.d.ts");
        String text = Files.readString(file);
        isUpToDate(file, text.substring(0, text.indexOf(DeclaredTypeScript.MARK)) + DeclaredTypeScript.text());
    }

    private static void isUpToDate(Path file, String text) throws IOException {
        if (System.getProperty("record") != null) {
            Files.writeString(file, text);
        }
        assertThat(Files.readString(file))
                .as("%s; run this test with -Drecord", file)
                .isEqualTo(text);
    }
}
