package dev.gemwright.editor.art;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable picture in a square that is one cell wide. Its marks are painted in order and cut off at the edge. */
public final class Drawing {
    /** The side of the square: coordinates are hundredths of a cell, from its top left corner. */
    public static final int SIZE = 100;

    /** Draws nothing. */
    public static final Drawing EMPTY = new Drawing(List.of());

    private final List<Mark> marks;
    // Drawings are cache keys that are looked up for every cell of every frame.
    private final int hash;
    private final Drawing body;
    private final Drawing badges;

    Drawing(List<Mark> marks) {
        this.marks = List.copyOf(marks);
        this.hash = marks.hashCode();
        List<Mark> plain = new ArrayList<>();
        List<Mark> raised = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Badge badge) {
                raised.addAll(badge.drawing().marks);
            } else {
                plain.add(mark);
            }
        }
        this.body = raised.isEmpty() ? this : new Drawing(plain);
        this.badges = marks.isEmpty() ? this : raised.isEmpty() ? EMPTY : new Drawing(raised);
    }

    /** These drawings on top of each other, the last in front. */
    public static Drawing stack(Drawing... drawings) {
        List<Mark> marks = new ArrayList<>();
        for (Drawing drawing : drawings) {
            marks.addAll(drawing.marks);
        }
        return new Drawing(marks);
    }

    /** What to paint, back to front. */
    public List<Mark> marks() {
        return marks;
    }

    public boolean isEmpty() {
        return marks.isEmpty();
    }

    /** The drawing without its badges. */
    public Drawing body() {
        return body;
    }

    /** The badges alone, which a board shows in front of everything else on the cell. */
    public Drawing badges() {
        return badges;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Drawing that && hash == that.hash && marks.equals(that.marks));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
