package dev.gemwright.editor.promises;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A record of what others may rely on, a promise to a line. It only ever grows. */
public final class Promises {
    private static final Path FOLDER = Path.of("src/test/promises");
    private static final String COMMAND = "./mvnw -Dquick test -pl editor -am -Dtest='*PromisesTest' -Drecord";

    private Promises() {}

    /** Fails unless what holds today is exactly what is recorded. With {@code -Drecord}, additions are recorded. */
    public static void hold(String name, Collection<String> today) throws IOException {
        hold(FOLDER.resolve(name), today, System.getProperty("record") != null);
    }

    static void hold(Path file, Collection<String> today, boolean recordAdditions) throws IOException {
        List<String> recorded = Files.readAllLines(file);
        Set<String> broken = without(recorded, today);
        Set<String> added = without(today, recorded);
        if (!broken.isEmpty()) {
            fail(
                    "%s: these promises are broken. Bring back what they describe; a new form can stand beside it.%s%s",
                    file, listed("- ", broken), listed("+ ", added));
        } else if (!added.isEmpty() && recordAdditions) {
            Files.writeString(file, String.join("\n", new TreeSet<>(today)) + "\n");
        } else if (!added.isEmpty()) {
            fail(
                    "%s: these are new. If they are meant to last, record them with %s%s",
                    file, COMMAND, listed("+ ", added));
        }
    }

    private static Set<String> without(Collection<String> lines, Collection<String> others) {
        Set<String> rest = new TreeSet<>(lines);
        rest.removeAll(Set.copyOf(others));
        return rest;
    }

    private static String listed(String sign, Set<String> lines) {
        return lines.stream().map(line -> "\n" + sign + line).collect(joining());
    }
}
