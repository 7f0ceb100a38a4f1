package dev.gemwright.editor.design.pieces;

import java.util.List;

/** Lists that are short enough for a notice. */
final class Few {
    private static final int SHOWN = 4;

    private Few() {}

    static String of(List<String> items, String separator) {
        String first = String.join(separator, items.subList(0, Math.min(SHOWN, items.size())));
        return items.size() <= SHOWN ? first : first + separator + "and " + (items.size() - SHOWN) + " more";
    }
}
