package dev.gemwright.editor.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Breaks text into lines at its spaces. Only a word that is too long for any line is divided. */
final class LineBreaks {
    /** Where a line may end, the best first: after a space, a folder of a path, a part of a name, or any letter. */
    private static final List<Pattern> BREAKS = List.of(
            Pattern.compile("(?<= )(?![ %])"),
            Pattern.compile("(?<=[^/\\\\][/\\\\])(?=[^/\\\\ ])"),
            Pattern.compile("(?<=[\\p{L}\\p{N}][-_.,])(?=\\p{L})|(?<=[\\p{L}\\p{N}][-_])(?=\\p{N})"),
            Pattern.compile("\\b{g}"));

    private final Predicate<String> fits;
    private final List<String> lines = new ArrayList<>();
    private String line = "";

    private LineBreaks(Predicate<String> fits) {
        this.fits = fits;
    }

    /** The lines of a text, where {@code fits} says whether some words are short enough for one. */
    static List<String> of(String text, Predicate<String> fits) {
        LineBreaks breaks = new LineBreaks(fits);
        text.lines().forEach(paragraph -> {
            breaks.add(paragraph, 0);
            breaks.endLine();
        });
        return breaks.lines;
    }

    /** At most this many of the lines, ending in an ellipsis after a whole word if any are left out. */
    static List<String> cut(List<String> lines, int most, Predicate<String> fits) {
        if (lines.size() <= most) {
            return lines;
        }
        List<String> kept = new ArrayList<>(lines.subList(0, most - 1));
        kept.add(of(lines.get(most - 1) + " ", words -> fits.test(words + "…")).get(0) + "…");
        return kept;
    }

    private void add(String words, int rank) {
        if (fits.test((line + words).stripTrailing())) {
            line += words;
        } else if (rank == BREAKS.size() || fits.test(words.stripTrailing())) {
            if (!line.isBlank()) {
                endLine();
            }
            line = words;
        } else {
            BREAKS.get(rank).splitAsStream(words).forEach(part -> add(part, rank + 1));
        }
    }

    private void endLine() {
        lines.add(line.stripTrailing());
        line = "";
    }
}
