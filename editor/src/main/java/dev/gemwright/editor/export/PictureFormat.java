package dev.gemwright.editor.export;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Pngs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a board's picture can be written as. */
public enum PictureFormat {
    PNG,
    SVG;

    /** The format that a file's extension names, in any letter case. */
    public static Optional<PictureFormat> of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    /** The largest cell with which a picture and its rim stay within this many pixels a side. */
    public static int cellWithin(Picture picture, int side) {
        return side / (Math.max(picture.cols(), picture.rows()) + 1);
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** The file of a picture at rest. Only an SVG keeps the title. */
    public byte[] bytes(Picture picture, Art art, int cellPixels, String title) {
        return switch (this) {
            case PNG -> Pngs.of(picture, art, cellPixels);
            case SVG -> LevelSvg.of(picture, art, cellPixels, title).getBytes(StandardCharsets.UTF_8);
        };
    }
}
