package dev.gemwright.editor.ui;

import java.util.Locale;

/** Numbers and plurals as the whole studio spells them. */
public final class Wording {
    private Wording() {}

    /** Such as "4,000". */
    public static String number(long value) {
        return String.format(Locale.ENGLISH, "%,d", value);
    }

    /** A number with its noun, which must have a regular plural. */
    public static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
