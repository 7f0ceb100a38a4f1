package dev.gemwright.engine.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles each Java example of the manual, runs it, and compares what it prints with the block that follows it. */
class EngineManualTest {
    private static final Path MANUAL = Path.of("../../docs/engine.md");
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```\n+```text\n(.*?)```", Pattern.DOTALL);

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheManualSays(@TempDir Path folder) throws IOException {
        String manual = Files.readString(MANUAL);
        List<MatchResult> examples = EXAMPLE.matcher(manual).results().toList();
        assertThat(examples).isNotEmpty().hasSize(manual.split("```java\n", -1).length - 1);
        compile(examples, folder);
        return IntStream.range(0, examples.size())
                .mapToObj(i -> dynamicTest(
                        examples.get(i).group(1).lines().findFirst().orElseThrow(),
                        () -> assertThat(run(folder, i))
                                .isEqualToNormalizingNewlines(examples.get(i).group(2))));
    }

    private static void compile(List<MatchResult> examples, Path folder) throws IOException {
        StringBuilder source = new StringBuilder("import java.util.*; import java.nio.file.*;\n");
        for (String part : List.of("board", "format", "journal", "level", "model")) {
            source.append("import dev.gemwright.engine.").append(part).append(".*;\n");
        }
        source.append("public class Examples {\n");
        for (int i = 0; i < examples.size(); i++) {
            source.append("public static void example%d(java.io.PrintStream out, Path folder) throws Exception {\n%s}\n"
                    .formatted(i, examples.get(i).group(1).replace("System.out", "out")));
        }
        Path file = Files.writeString(folder.resolve("Examples.java"), source.append("}"));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-cp", classPath, file.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    private static String run(Path folder, int example) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Board.class.getClassLoader())) {
            loader.loadClass("Examples")
                    .getMethod("example" + example, PrintStream.class, Path.class)
                    .invoke(null, new PrintStream(printed, true, UTF_8), folder);
        }
        return printed.toString(UTF_8);
    }
}
