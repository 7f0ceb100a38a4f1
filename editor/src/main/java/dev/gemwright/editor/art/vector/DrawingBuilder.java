package dev.gemwright.editor.art.vector;

import java.util.ArrayList;
import java.util.List;

/** Builds a {@link Drawing}. */
public final class DrawingBuilder {
    private final List<Mark> marks = new ArrayList<>();

    public DrawingBuilder fill(Outline outline, Ink ink) {
        return add(new Mark.Fill(outline, ink));
    }

    public DrawingBuilder fill(Outline outline, int argb) {
        return fill(outline, Ink.solid(argb));
    }

    public DrawingBuilder fill(String path, Ink ink) {
        return fill(new Outline(path), ink);
    }

    public DrawingBuilder fill(String path, int argb) {
        return fill(new Outline(path), argb);
    }

    public DrawingBuilder stroke(Outline outline, Ink ink, double width) {
        return add(new Mark.Stroke(outline, ink, width));
    }

    public DrawingBuilder stroke(Outline outline, int argb, double width) {
        return stroke(outline, Ink.solid(argb), width);
    }

    public DrawingBuilder stroke(String path, int argb, double width) {
        return stroke(new Outline(path), argb, width);
    }

    /** A filled shape with the dark edge that sets every piece off from its ground. */
    public DrawingBuilder solid(Outline outline, Ink ink, int edge) {
        return stroke(outline, edge, 4.5).fill(outline, ink);
    }

    /** A line with a dark edge on both sides. */
    public DrawingBuilder cord(Outline outline, int argb, int edge, double width) {
        return stroke(outline, edge, width + 4).stroke(outline, argb, width);
    }

    /** The shadow that a shape casts just below itself. */
    public DrawingBuilder shadow(Outline outline) {
        Drawing shade = new DrawingBuilder()
                .stroke(outline, 0x1A000010, 8)
                .stroke(outline, 0x30000010, 4.5)
                .fill(outline, 0x40000010)
                .done();
        return place(shade, 50, 53, 1);
    }

    public DrawingBuilder label(String text, double x, double y, double size, int argb) {
        return add(new Mark.Label(text, x, y, size, Ink.solid(argb)));
    }

    public DrawingBuilder image(Bitmap bitmap, Drawing pattern) {
        return add(new Mark.Image(bitmap, pattern));
    }

    public DrawingBuilder draw(Drawing drawing) {
        marks.addAll(drawing.marks());
        return this;
    }

    public DrawingBuilder place(Drawing drawing, double x, double y, double scale) {
        return place(drawing, x, y, scale, 0);
    }

    public DrawingBuilder place(Drawing drawing, double x, double y, double scale, double degrees) {
        return add(new Mark.Placed(drawing, x, y, scale, degrees));
    }

    public DrawingBuilder clip(Outline outline, DrawingBuilder inside) {
        return add(new Mark.Clipped(inside.done(), outline));
    }

    public DrawingBuilder faded(Drawing drawing, double opacity) {
        return add(new Mark.Faded(drawing, opacity));
    }

    public Drawing badge() {
        return new Drawing(List.of(new Mark.Badge(done())));
    }

    public Drawing done() {
        return new Drawing(marks);
    }

    private DrawingBuilder add(Mark mark) {
        marks.add(mark);
        return this;
    }
}
