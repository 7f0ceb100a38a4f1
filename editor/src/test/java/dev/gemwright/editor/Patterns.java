package dev.gemwright.editor;

import java.util.List;
import java.util.regex.Pattern;

/** Searches the text of pages. */
public final class Patterns {
    private Patterns() {}

    /** The first group of each match. */
    public static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
