package dev.gemwright.editor.art;

import java.util.List;

/** The ten block colours, in the order of their numbers in a level. */
public enum GemColor {
    RED("Red", 0xFFF0263F),
    BLUE("Blue", 0xFF2583FF),
    GREEN("Green", 0xFF2BC43F),
    YELLOW("Yellow", 0xFFFFD21A),
    PURPLE("Purple", 0xFFA443F5),
    ORANGE("Orange", 0xFFFF7F14),
    CYAN("Cyan", 0xFF17DCD8),
    PINK("Pink", 0xFFFF74C3),
    WHITE("White", 0xFFE4E6F2),
    BROWN("Brown", 0xFF96603A);

    private static final List<GemColor> ALL = List.of(values());

    private final String displayName;
    private final int argb;

    GemColor(String displayName, int argb) {
        this.displayName = displayName;
        this.argb = argb;
    }

    /** The colour with this number, which wraps round outside 0 to 9 so that a broken level can still be shown. */
    public static GemColor of(int color) {
        return ALL.get(Math.floorMod(color, ALL.size()));
    }

    public String displayName() {
        return displayName;
    }

    /** The hue as {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }

    /** The hue as {@code #rrggbb}. */
    public String web() {
        return "#" + Integer.toHexString(argb).substring(2);
    }
}
