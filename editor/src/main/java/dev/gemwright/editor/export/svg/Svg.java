package dev.gemwright.editor.export.svg;

import dev.gemwright.editor.art.vector.Drawing;
import java.util.List;

/** One drawing as SVG. */
public final class Svg {
    private Svg() {}

    /**
     * A whole file, {@link Drawing#SIZE} pixels square. Its ids are unique only within it, so a page should show it
     * as an image rather than inline it.
     */
    public static String of(Drawing drawing) {
        SvgWriter writer = new SvgWriter(List.of(drawing));
        return writer.file(Drawing.SIZE, Drawing.SIZE, "0 0 100 100", "", writer.paint(drawing));
    }
}
