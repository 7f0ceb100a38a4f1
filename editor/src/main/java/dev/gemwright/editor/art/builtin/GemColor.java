package dev.gemwright.editor.art.builtin;

import dev.gemwright.engine.check.analysis.ColorNames;
import java.util.List;

/** The ten block colours, in the order of their numbers in a level. */
public enum GemColor {
    RED(0xFFF0263F),
    BLUE(0xFF2583FF),
    GREEN(0xFF2BC43F),
    YELLOW(0xFFFFD21A),
    PURPLE(0xFFA443F5),
    ORANGE(0xFFFF7F14),
    CYAN(0xFF17DCD8),
    PINK(0xFFFF74C3),
    WHITE(0xFFE4E6F2),
    BROWN(0xFF96603A);

    private static final List<GemColor> ALL = List.of(values());

    private final int argb;

    GemColor(int argb) {
        this.argb = argb;
    }

    /** The colour with this number, which wraps round outside 0 to 9 so that a broken level can still be shown. */
    public static GemColor of(int color) {
        return ALL.get(Math.floorMod(color, ALL.size()));
    }

    public String displayName() {
        return ColorNames.ALL.get(ordinal());
    }

    /** The hue as {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }
}
