package dev.gemwright.editor.export;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.export.page.WebPage;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Pngs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a board's picture can be written as. */
public enum PictureFormat {
    PNG,
    SVG;

    /** No picture of a board is as large, so a larger file need not be read to tell that it is none. */
    private static final long LARGEST_BYTES = 256L << 20;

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

    /** Whether writing this file loses nothing: it is absent, empty, or a picture that Gemwright wrote and nobody has edited. */
    public boolean isFree(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            }
            long size = Files.size(file);
            return size == 0
                    || (this == SVG
                            ? WebPage.isFree(file)
                            : size <= LARGEST_BYTES && PngSeal.isOn(Files.readAllBytes(file)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The file of a picture at rest, with the seal by which {@link #isFree} knows it. Only an SVG keeps the title. */
    public byte[] bytes(Picture picture, Art art, int cellPixels, String title) {
        return switch (this) {
            case PNG -> PngSeal.add(Pngs.of(picture, art, cellPixels));
            case SVG ->
                WebPage.sealed(LevelSvg.of(picture, art, cellPixels, title)).getBytes(StandardCharsets.UTF_8);
        };
    }
}
