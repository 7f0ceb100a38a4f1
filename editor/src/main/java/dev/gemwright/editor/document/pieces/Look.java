package dev.gemwright.editor.document.pieces;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The colour, the drawing or the pictures that a designer gives a piece. */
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
    record Png(String path) implements Look {
        @Override
        public List<Png> pngs() {
            return List.of(this);
        }
    }

    /** A PNG for each hp, from 1. The last also stands for any more hp. */
    record Stages(List<Png> pngs) implements Look {
        public Stages {
            pngs = List.copyOf(pngs);
        }
    }

    /** The built-in drawing of this name, in its own colours or in one of the designer's. */
    record Drawn(String name, @Override @Nullable Tint tint) implements Look {}

    /** Its pictures, by hp from 1. */
    default List<Png> pngs() {
        return List.of();
    }

    /** Its colour, if it has one. */
    default @Nullable Tint tint() {
        return this instanceof Tint tint ? tint : null;
    }

    /** The look of these pictures, by hp from 1; none if there are none. */
    static @Nullable Look of(List<Png> pngs) {
        return pngs.isEmpty() ? null : pngs.size() == 1 ? pngs.get(0) : new Stages(pngs);
    }

    /** The look of a built-in drawing and a colour, either of which may be missing. */
    static @Nullable Look of(@Nullable String drawing, @Nullable Tint tint) {
        return drawing == null ? tint : new Drawn(drawing, tint);
    }

    /** The lowest version of a project file that can hold it. */
    default int version() {
        return this instanceof Stages || this instanceof Drawn ? 2 : 1;
    }
}
