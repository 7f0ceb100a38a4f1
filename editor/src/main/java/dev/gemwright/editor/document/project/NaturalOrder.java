package dev.gemwright.editor.document.project;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Sorts names as people do: level-2 before level-10, in any letter case. */
public final class NaturalOrder {
    private static final Pattern RUN = Pattern.compile("[0-9]+|[^0-9]+");

    private record Key(String name, List<String> runs) {
        static Key of(String name) {
            String stem = oneSpelling(name).toLowerCase(Locale.ROOT).replaceFirst("(\\.level)?\\.json$", "");
            return new Key(
                    name, RUN.matcher(stem).results().map(MatchResult::group).toList());
        }
    }

    private NaturalOrder() {}

    public static List<String> sorted(Collection<String> names) {
        return sorted(names, name -> name, false);
    }

    /** Sorts by a name. Items of one name keep their order, backwards too. */
    public static <T> List<T> sorted(Collection<T> items, Function<T, String> name, boolean backwards) {
        Comparator<Key> order = NaturalOrder::compare;
        return items.stream()
                .map(item -> Map.entry(Key.of(name.apply(item)), item))
                .sorted(Map.Entry.comparingByKey(backwards ? order.reversed() : order))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** macOS may store an accent as a separate character, and a project's order must be the same everywhere. */
    static String oneSpelling(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD);
    }

    private static int compare(Key a, Key b) {
        for (int i = 0; i < Math.min(a.runs().size(), b.runs().size()); i++) {
            String x = a.runs().get(i);
            String y = b.runs().get(i);
            int order = isNumber(x) && isNumber(y) ? new BigInteger(x).compareTo(new BigInteger(y)) : x.compareTo(y);
            if (order != 0) {
                return order;
            }
        }
        int order = Integer.compare(a.runs().size(), b.runs().size());
        return order != 0 ? order : a.name().compareTo(b.name());
    }

    private static boolean isNumber(String run) {
        return run.charAt(0) >= '0' && run.charAt(0) <= '9';
    }
}
