package dev.gemwright.editor.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.util.Checksums;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FrozenFolderTest {
    private static final String SUMS = "SHA256SUMS";

    @Test
    void noFileHasChanged() throws IOException {
        for (Path file : Frozen.filesIn(Frozen.ROOT)) {
            Path version = Frozen.ROOT.resolve(Frozen.ROOT.relativize(file).getName(0));
            List<String> sums = Files.readAllLines(version.resolve(SUMS));
            if (file.endsWith(SUMS)) {
                sums.forEach(line ->
                        assertThat(version.resolve(line.split("  ", 2)[1])).exists());
            } else {
                String name = version.relativize(file).toString().replace('\\', '/');
                assertThat(sums)
                        .as("%s must stay as it was frozen", file)
                        .contains(Checksums.sha256(Files.readAllBytes(file)) + "  " + name);
            }
        }
    }

    @Test
    void everyVersionOfAFormatWithASchemaHasAFile() throws IOException {
        List<String> frozen = Frozen.filesIn(Frozen.ROOT).stream()
                .filter(file -> file.toString().endsWith(".json"))
                .map(Frozen::json)
                .map(json -> json.get("format").asString() + " " + json.get("version"))
                .toList();
        List<String> wanted = new ArrayList<>();
        for (Path file : Frozen.filesIn(Path.of("../docs/schemas"))) {
            JsonNode keys = Frozen.json(file).get("properties");
            int latest = keys.get("version").get("maximum").asInt();
            IntStream.rangeClosed(1, latest)
                    .forEach(each -> wanted.add(keys.at("/format/const").asString() + " " + each));
        }
        assertThat(wanted)
                .as("formats that need a file in %s", Frozen.ROOT)
                .isNotEmpty()
                .isSubsetOf(frozen);
    }
}
