package dev.gemwright.engine.check.analysis;

import java.util.List;
import java.util.Locale;

/** What the studio calls the colours that a level file numbers. */
public final class ColorNames {
    /** As a label shows them, in the order of their numbers. */
    public static final List<String> ALL =
            List.of("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Cyan", "Pink", "White", "Brown");

    private ColorNames() {}

    /** In lower case. A broken level's colour outside 0 to 9 goes by its number. */
    public static String of(int color) {
        return color >= 0 && color < ALL.size() ? ALL.get(color).toLowerCase(Locale.ROOT) : "colour " + color;
    }
}
