package dev.gemwright.editor.art.vector;

import dev.gemwright.editor.art.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture in a square, which is one cell wide unless it shows a piece with a larger {@link Footprint}. Its
 * marks are painted in order and cut off at the edge.
 */
public final class Drawing {
    /** The side of the square: coordinates are hundredths of it, from its top left corner. */
    public static final int SIZE = 100;

    /** Draws nothing. */
    public static final Drawing EMPTY = new Drawing(List.of());

    private final List<Mark> marks;
    // Drawings are cache keys that are looked up for every cell of every frame.
    private final int hash;
    private final Drawing body;
    private final Drawing badges;

    private final @Nullable Recipe recipe;

    /** How an {@link Art} made a drawing. It is no part of the drawing's value. */
    public record Recipe(Art art, Supplier<Drawing> redraw) {}

    public Drawing(List<Mark> marks) {
        this(marks, null);
    }

    public Drawing(List<Mark> marks, @Nullable Recipe recipe) {
        this.recipe = recipe;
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
        Recipe recipe = null;
        for (Drawing drawing : drawings) {
            marks.addAll(drawing.marks);
            if (drawing.recipe != null) {
                recipe = new Recipe(
                        drawing.recipe.art(),
                        () -> stack(Stream.of(drawings).map(Drawing::current).toArray(Drawing[]::new)));
            }
        }
        return new Drawing(marks, recipe);
    }

    /** The part round this point, enlarged to fill the square. */
    public Drawing enlarged(double x, double y, double scale) {
        double middle = SIZE / 2.0;
        return new Drawing(
                List.of(new Mark.Placed(this, middle + (middle - x) * scale, middle + (middle - y) * scale, scale, 0)),
                recipe == null ? null : new Recipe(recipe.art(), () -> current().enlarged(x, y, scale)));
    }

    /** The art that made it, whose skin may change. */
    public Optional<Art> source() {
        return Optional.ofNullable(recipe).map(Recipe::art);
    }

    /** The same subject as its art draws it now. */
    public Drawing current() {
        return recipe == null ? this : recipe.redraw().get();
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
