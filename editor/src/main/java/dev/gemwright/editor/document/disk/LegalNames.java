package dev.gemwright.editor.document.disk;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Stems for exported files that are legal, and stay apart, on every system that a game may be built on. */
public final class LegalNames {
    /** Leaves room for a number and an extension in the 255 bytes that file systems allow. */
    private static final int MAX_BYTES = 230;

    private LegalNames() {}

    /** The same stem, if it is legal everywhere. */
    public static String legal(String stem) {
        // macOS stores accents as separate characters.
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
    public static String folded(String name) {
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** The names in order, with a number on each repeat. A number never takes a name from a later one. */
    public static List<String> apart(List<String> names) {
        return apart(names, List.of());
    }

    /** As {@link #apart(List)}, where the reserved names count as earlier ones. */
    public static List<String> apart(List<String> names, Collection<String> reserved) {
        Set<String> seen = reserved.stream().map(LegalNames::folded).collect(Collectors.toCollection(HashSet::new));
        Set<String> taken = new HashSet<>(seen);
        names.forEach(name -> taken.add(folded(name)));
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<String> apart = new ArrayList<>();
        for (String name : names) {
            String free = name;
            if (!seen.add(folded(name))) {
                do {
                    free = name + "-" + (lastNumbers.merge(folded(name), 1, Integer::sum) + 1);
                } while (!taken.add(folded(free)));
            }
            apart.add(free);
        }
        return apart;
    }
}
