package dev.gemwright.editor.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The engine's exported API, which games compile and link against. */
class JavaApiPromisesTest {
    private final Signatures api = new Signatures();
    private final List<Class<?>> exported = new ArrayList<>();

    JavaApiPromisesTest() throws IOException, URISyntaxException, ReflectiveOperationException {
        Path engine = Path.of(
                Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleReference module = ModuleFinder.of(engine).findAll().iterator().next();
        ModuleDescriptor descriptor = module.descriptor();
        List<String> packages = descriptor.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
        packages.forEach(name -> api.lines.add("module " + descriptor.name() + " exports " + name));
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches(".*/[A-Z][^/]*\\.class"))
                    .toList()) {
                Class<?> type = Class.forName(
                        file.replace(".class", "").replace('/', '.'), false, Board.class.getClassLoader());
                if (packages.contains(type.getPackageName()) && Signatures.isPromised(type)) {
                    exported.add(type);
                    api.add(type);
                }
            }
        }
    }

    @Test
    void isAsRecorded() throws IOException {
        Promises.hold("java-api.txt", api.lines);
    }

    @Test
    void namesOnlyItsOwnTypesAndJavas() {
        assertThat(api.named)
                .filteredOn(type -> !type.getPackageName().startsWith("java."))
                .isNotEmpty()
                .isSubsetOf(exported);
    }

    @Test
    void theJavadocHidesExactlyWhatIsInternal() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../engine/core/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file).replaceAll("@hidden\\s+\\*/\\s+@Internal\\b", ""))
                        .as("%s", file)
                        .doesNotContain("@hidden", "@Internal");
            }
        }
    }
}
