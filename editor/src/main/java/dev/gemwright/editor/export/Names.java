package dev.gemwright.editor.export;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Stems for exported files that are legal, and stay apart, on every system that a game may be built on. */
final class Names {
    /** Leaves room for a number and an extension in the 255 bytes that file systems allow. */
    private static final int MAX_BYTES = 230;

    private Names() {}

    /** The same stem, if it is legal everywhere. */
    static String legal(String stem) {
        // macOS spells accents apart from their letters.
        String name = Normalizer.normalize(stem, Normalizer.Form.NFC)
                .replaceAll("[<>:\"/\\\\|?*\\p{Cc}]", "-")
                .replaceAll("^[.\\s]+", "")
                .replaceFirst("(?i)^(con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(\\.|$))", "$1-level");
        while (name.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        }
        return name.isBlank() ? "untitled" : name;
    }

    /** Equal for names that a file system may take for one. */
    static String folded(String name) {
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** The names in order, with a number on each repeat. A number never takes a name from a later one. */
    static List<String> apart(List<String> names) {
        Set<String> taken = names.stream().map(Names::folded).collect(Collectors.toCollection(HashSet::new));
        Set<String> seen = new HashSet<>();
        List<String> apart = new ArrayList<>();
        for (String name : names) {
            if (seen.add(folded(name))) {
                apart.add(name);
                continue;
            }
            int number = 2;
            while (!taken.add(folded(name + "-" + number))) {
                number++;
            }
            apart.add(name + "-" + number);
        }
        return apart;
    }
}
