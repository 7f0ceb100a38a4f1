package dev.gemwright.editor.util;

import java.util.List;
import java.util.Locale;

/** Numbers, plurals and lists as the studio, the commands and the reports spell them. */
public final class Wording {
    private static final int FEW = 4;

    private Wording() {}

    /** Such as "4,000". */
    public static String number(long value) {
        return String.format(Locale.ENGLISH, "%,d", value);
    }

    /** Such as "1,234.5". */
    public static String decimal(double value) {
        return String.format(Locale.ENGLISH, "%,.1f", value);
    }

    /** A number with its noun, which must have a regular plural. */
    public static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** With a full stop, unless it ends in a mark already. */
    public static String stopped(String text) {
        return text.matches("(?s).*[.?!]") ? text : text + ".";
    }

    /** The first few items, and how many more there are. */
    public static String firstFew(List<String> items, String separator) {
        String first = String.join(separator, items.subList(0, Math.min(FEW, items.size())));
        return items.size() <= FEW ? first : first + separator + "and " + (items.size() - FEW) + " more";
    }
}
