package dev.gemwright.editor.art.vector;

/** One element of a {@link Drawing}. Each has a direct counterpart in SVG. */
public sealed interface Mark {
    /** The inside of an outline, by the even-odd rule. */
    record Fill(Outline outline, Ink ink) implements Mark {}

    /** A line along an outline, with round ends and joins. */
    record Stroke(Outline outline, Ink ink, double width) implements Mark {}

    /** A few bold sans-serif letters, centred on a point. They may be a designer's own text. */
    record Label(String text, double x, double y, double size, Ink ink) implements Mark {}

    /** A drawing that is scaled, turned clockwise about its centre, and put with its centre on a point. */
    record Placed(Drawing drawing, double x, double y, double scale, double degrees) implements Mark {}

    /** The part of a drawing that lies inside an outline. */
    record Clipped(Drawing drawing, Outline outline) implements Mark {}

    /** A drawing that shows what is behind it, as a whole and not mark by mark. */
    record Faded(Drawing drawing, double opacity) implements Mark {}

    /** A designer's picture, fitted and centred in the square, with a pattern wherever the picture is opaque. */
    record Image(Bitmap bitmap, Drawing pattern) implements Mark {}

    /** A count or a sign that must stay readable whatever covers its piece. */
    record Badge(Drawing drawing) implements Mark {}
}
