package dev.gemwright.editor.export.svg;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Builds one XML or HTML element. It escapes text and attributes to ASCII. */
public final class Tag {
    private static final int REPLACEMENT = 0xFFFD;

    private final String name;
    private final StringBuilder attributes = new StringBuilder();

    public Tag(String name) {
        this.name = name;
    }

    public Tag with(String key, String value) {
        attributes.append(' ').append(key).append("=\"").append(escape(value)).append('"');
        return this;
    }

    public Tag with(String key, double value) {
        return with(key, numbers(value));
    }

    public String empty() {
        return "<" + name + attributes + "/>";
    }

    public String around(String markup) {
        return "<" + name + attributes + ">" + markup + "</" + name + ">";
    }

    public String text(String text) {
        return around(escape(text));
    }

    /** To three places, with spaces between them. */
    static String numbers(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1000), 3)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            if (c >= ' ' && c <= '~' && "<>&\"'".indexOf(c) < 0) {
                escaped.append((char) c);
            } else {
                escaped.append("&#").append(fitsXml(c) ? c : REPLACEMENT).append(';');
            }
        });
        return escaped.toString();
    }

    // XML has no way to write most control characters, or half of a surrogate pair.
    private static boolean fitsXml(int c) {
        return c == '\t'
                || c == '\n'
                || c == '\r'
                || (c >= ' ' && c < 0xD800)
                || (c >= 0xE000 && c <= 0xFFFD)
                || c > 0xFFFF;
    }
}
