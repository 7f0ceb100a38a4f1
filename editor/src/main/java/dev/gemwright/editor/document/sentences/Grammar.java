package dev.gemwright.editor.document.sentences;

import java.util.List;

/** Lists and articles. */
final class Grammar {
    private Grammar() {}

    /** Such as "red, blue and green". */
    static String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** Such as "stays put, and takes 2 hits". */
    static String predicates(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + ", and " + items.get(last);
    }

    static String withArticle(String noun) {
        return (noun.matches("(?is)([aeiou8]|1[18]×).*") ? "an " : "a ") + noun;
    }

    static String cells(int width, int height) {
        return width + "×" + height + " cells";
    }

    /** The side of the square within a radius, such as "3×3". */
    static String square(int radius) {
        int side = 2 * radius + 1;
        return side + "×" + side;
    }
}
