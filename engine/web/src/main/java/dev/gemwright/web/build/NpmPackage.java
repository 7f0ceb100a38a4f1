package dev.gemwright.web.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Builds {@code engine/web/target/package}, the folder that {@code npm install} and {@code npm pack} take. */
public final class NpmPackage {
    private static final List<String> FACADE =
            List.of("values.js", "cell.js", "board.js", "level.js", "matches.js", "atlas.js");
    private static final String EXPORTS =
            "Board, GemwrightError, Presenter, atlasFrame, classifyGroup, createBoard, findMatchGroups, floodGroup, loadLevel, match3, starsEarned";
    private static final String MODULE = """
            /*! Gemwright %1$s, MIT licence. Holds parts of TeaVM (https://teavm.org), copyright Alexey Andreev and
             * others, under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0). */
            const { %2$s } = (() => {
            const compiled = {};
            ((exports) => {
            %3$s
            })(compiled);
            const { Engine: engine, PresenterHandle: Presenter } = compiled;

            %4$s
            return { %2$s };
            })();
            export { %2$s };
            """;
    private static final Set<String> COMPILING = Set.of("clean", "compile", "test-compile");

    private NpmPackage() {}

    /** Takes the checkout's root, the version, and the goals that Maven was given, in square brackets. */
    public static void main(String[] args) throws IOException {
        if (!onlyCompiles(args[2])) {
            build(Path.of(args[0]), args[1]);
        }
    }

    // Such a build runs nothing, so it can do without the slowest step.
    private static boolean onlyCompiles(String goals) {
        return Stream.of(goals.substring(goals.indexOf('[') + 1, goals.lastIndexOf(']'))
                        .split(", "))
                .allMatch(goal -> COMPILING.contains(goal) || goal.startsWith("spotless:"));
    }

    private static void build(Path root, String version) throws IOException {
        Path web = root.resolve("engine/web");
        String engine = Translator.compile(root, web.resolve("target/teavm"));
        StringBuilder facade = new StringBuilder();
        for (String name : FACADE) {
            facade.append(text(web.resolve("src/main/js").resolve(name))).append('\n');
        }
        Path folder = Files.createDirectories(web.resolve("target/package"));
        write(folder.resolve("gemwright.js"), MODULE.formatted(version, EXPORTS, engine, facade));

        try (Stream<Path> files = Files.list(web.resolve("src/main/package"))) {
            for (Path file : files.toList()) {
                write(folder.resolve(file.toFile().getName()), text(file).replace("${version}", version));
            }
        }
        write(folder.resolve("LICENSE"), text(root.resolve("LICENSE")));
        write(folder.resolve("Apache-2.0.txt"), text(root.resolve("jpackage/licenses/Apache-2.0.txt")));
    }

    private static String text(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    // An untouched file spares the editor's build its work.
    private static void write(Path file, String text) throws IOException {
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.writeString(file, text);
        }
    }
}
