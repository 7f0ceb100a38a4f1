package dev.gemwright.editor.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The codes of problems, which scripts filter by. They are read from the places in the source that make problems. */
class ProblemCodePromisesTest {
    /** The code is a literal, or a name whose value is in the same file or in the class before the dot. */
    private static final Pattern MADE = Pattern.compile(
            "(?:new Problem\\(|\\bProblem\\.(?:error|warning)\\(|\\bproblems\\.(?:error|warn)\\(|\\b(?:Finding\\.(?:error|warning)|problems\\.warnAt)\\([^,]+,)\\s*(?:(\"[^\"]+\")|(?:(\\w+)\\.)?(\\w+))");

    private static final Pattern CODE = Pattern.compile("\"([a-z]+(?:-[a-z]+)*)\"");

    /** These only pass on the code that they are given. */
    private static final Set<String> FACTORIES = Set.of("Problem.java", "Problems.java", "Finding.java");

    @Test
    void areAsRecorded() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String root : List.of("../engine/core/src/main/java", "src/main/java")) {
            try (Stream<Path> files = Files.walk(Path.of(root))) {
                files.filter(Files::isRegularFile)
                        .filter(file -> !FACTORIES.contains(file.getFileName().toString()))
                        .forEach(sources::add);
            }
        }
        Set<String> codes = new TreeSet<>();
        for (Path source : sources) {
            for (Matcher made = MADE.matcher(Files.readString(source)); made.find(); ) {
                String owner = made.group(2) + ".java";
                Path home = sources.stream()
                        .filter(file -> file.endsWith(owner))
                        .findFirst()
                        .orElse(source);
                String value = made.group(1) != null ? made.group(1) : valueOf(made.group(3), home);
                List<String> found =
                        CODE.matcher(value).results().map(code -> code.group(1)).toList();
                assertThat(found)
                        .as("the code of %s in %s", made.group(), source)
                        .isNotEmpty();
                codes.addAll(found);
            }
        }
        Promises.hold("problem-codes.txt", codes);
    }

    private static String valueOf(String name, Path source) throws IOException {
        Matcher declared = Pattern.compile("String " + name + " =([^;]+);").matcher(Files.readString(source));
        return declared.find() ? declared.group(1) : "";
    }
}
