package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;

/** How the built-in drawings start. */
final class Sketch {
    private Sketch() {}

    /** A piece's main shape: solid, over its own shadow. */
    static DrawingBuilder body(Outline outline, Ink ink, int edge) {
        return new DrawingBuilder().shadow(outline).solid(outline, ink, edge);
    }

    /** A solid shape that casts no shadow. */
    static DrawingBuilder solid(Outline outline, Ink ink, int edge) {
        return new DrawingBuilder().solid(outline, ink, edge);
    }
}
