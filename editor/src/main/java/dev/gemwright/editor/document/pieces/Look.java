package dev.gemwright.editor.document.pieces;

import java.util.Locale;
import java.util.Optional;

/** The colour or the picture that a designer gives a piece. */
public sealed interface Look {
    /** A colour, as {@code 0xRRGGBB}. */
    record Tint(int rgb) implements Look {
        /** Reads {@code #rrggbb}. */
        public static Optional<Tint> parse(String web) {
            return web.matches("#\\p{XDigit}{6}")
                    ? Optional.of(new Tint(Integer.parseInt(web.substring(1), 16)))
                    : Optional.empty();
        }

        public String web() {
            return String.format(Locale.ROOT, "#%06x", rgb);
        }
    }

    /** A PNG, by its path from the project's folder with {@code /} between the names. */
    record Png(String path) implements Look {}
}
