package dev.gemwright.editor.design.pieces;

import java.util.List;

/** Lists that are short enough for a notice. */
final class ShortList {
    private static final int SHOWN = 4;

    private ShortList() {}

    static String of(List<String> items, String separator) {
        String first = String.join(separator, items.subList(0, Math.min(SHOWN, items.size())));
        return items.size() <= SHOWN ? first : first + separator + "and " + (items.size() - SHOWN) + " more";
    }
}
