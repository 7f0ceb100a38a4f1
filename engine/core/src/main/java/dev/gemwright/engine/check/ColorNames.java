package dev.gemwright.engine.check;

import java.util.List;

/** What the studio calls the colours that a level file numbers. */
public final class ColorNames {
    private static final List<String> NAMES =
            List.of("red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", "white", "brown");

    private ColorNames() {}

    /** In lower case. A broken level's colour outside 0 to 9 goes by its number. */
    public static String of(int color) {
        return color >= 0 && color < NAMES.size() ? NAMES.get(color) : "colour " + color;
    }
}
