package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import org.jspecify.annotations.Nullable;

/** A cut stone of one hue, lit from the top left; or a designer's picture in its place. */
public record GemArt(GemShape cut, Hue hue, @Nullable Bitmap bitmap) {
    /** Stands in for a colour that is still to be dealt. */
    public static final GemArt UNDEALT = new GemArt(GemShape.OCTAGON, new Hue(0xFF8E9AB8));

    public static final GemArt COLORLESS = new GemArt(GemShape.OCTAGON, new Hue(0xFF5B6070));

    /** Stands in where a drawing that takes a block's colour is given to a piece that has none. */
    public static final GemArt GOLDEN = new GemArt(GemShape.OCTAGON, Hue.GOLD);

    /** The flat top's size against the whole stone. */
    private static final double TABLE = 0.56;

    /** A picture leaves the margin that a stone does, so that a layer shows round it. */
    private static final double PICTURE = 0.9;

    public GemArt(GemShape cut, Hue hue) {
        this(cut, hue, null);
    }

    public static GemArt of(@Nullable Integer color) {
        if (color == null) {
            return UNDEALT;
        }
        return color < 0
                ? COLORLESS
                : new GemArt(
                        GemShape.of(GemColor.of(color)),
                        new Hue(GemColor.of(color).argb()));
    }

    public Drawing draw() {
        return draw(Drawing.EMPTY);
    }

    /** The stone with a pattern laid over its facets. */
    public Drawing draw(Drawing pattern) {
        if (bitmap != null) {
            return new DrawingBuilder()
                    .place(new DrawingBuilder().image(bitmap, pattern).done(), 50, 50, PICTURE)
                    .done();
        }
        Outline outline = cut.outline();
        double[] table = cut.corners(TABLE);
        Outline top = Outline.polygon(table);
        double middle = cut.middleY();
        DrawingBuilder info = facets(table, cut.corners(1.4))
                .fill(outline, Ink.radial(62, 84, 34, Hue.faded(hue.tone(0.35), 0.6), Hue.faded(hue.base(), 0)))
                .fill(top, Ink.linear(36, middle - 22, 62, middle + 22, hue.tone(-0.14), hue.base(), hue.tone(0.38)))
                .clip(
                        top,
                        new DrawingBuilder()
                                .fill(
                                        Outline.path(
                                                "M0 0 L100 0 L100 % Q45 % 0 %", middle - 16, middle - 14, middle + 30),
                                        Ink.down(middle - 24, middle + 14, 0x88FFFFFF, 0x20FFFFFF)))
                .stroke(top, Ink.down(middle - 22, middle + 22, 0xD0FFFFFF, 0x48FFFFFF), 1.3)
                .draw(pattern)
                .stroke(outline, Ink.linear(30, 10, 65, 90, 0xC0FFFFFF, 0x30FFFFFF, 0x18FFFFFF), 3);
        int glint = glint(table);
        Ink gleam = Ink.radial(table[glint], table[glint + 1], 11, 0xA0FFFFFF, 0x00FFFFFF);
        return Sketch.body(outline, Ink.solid(hue.base()), hue.edge())
                .clip(outline, info)
                .fill(Outline.circle(table[glint], table[glint + 1], 11), gleam)
                .fill(Shapes.sparkle(table[glint], table[glint + 1], 9), Hue.WHITE)
                .done();
    }

    /** The silhouette in white, which names the colour on a piece of another shape. */
    Drawing emblem() {
        if (bitmap != null) {
            return new DrawingBuilder()
                    .fill(Outline.circle(50, 50, 56), Hue.WHITE)
                    .draw(draw())
                    .done();
        }
        return new DrawingBuilder()
                .stroke(cut.outline(), hue.tone(-0.6), 13)
                .fill(cut.outline(), Ink.down(10, 90, Hue.WHITE, hue.tone(0.75)))
                .done();
    }

    private DrawingBuilder facets(double[] inner, double[] outer) {
        DrawingBuilder facets = new DrawingBuilder();
        Outline ridges = new Outline("");
        for (int i = 0; i < inner.length; i += 2) {
            int j = (i + 2) % inner.length;
            double dx = inner[j] - inner[i];
            double dy = inner[j + 1] - inner[i + 1];
            double light = (0.88 * dx - 0.48 * dy) / Math.hypot(dx, dy);
            double[] facet = {
                inner[i], inner[i + 1], outer[i], outer[i + 1], outer[j], outer[j + 1], inner[j], inner[j + 1]
            };
            facets.fill(Outline.polygon(facet), hue.tone(light * (light > 0 ? 0.42 : 0.55)));
            ridges = ridges.and(Outline.line(inner[i], inner[i + 1], outer[i], outer[i + 1]));
        }
        return facets.stroke(ridges, 0x38FFFFFF, 0.9);
    }

    /** The index of the table's corner that is nearest the light. */
    private static int glint(double[] table) {
        int best = 0;
        for (int i = 2; i < table.length; i += 2) {
            if (Math.hypot(table[i] - 22, table[i + 1] - 18) < Math.hypot(table[best] - 22, table[best + 1] - 18)) {
                best = i;
            }
        }
        return best;
    }
}
