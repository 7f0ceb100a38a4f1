package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.HashSet;
import java.util.List;

/** One move of a {@link Tutorial}, and what the player is shown before it. */
@AutoValue
public abstract class TutorialStep {
    TutorialStep() {}

    /** This move, with no text and no cells. */
    public static TutorialStep of(Move move) {
        return new AutoValue_TutorialStep(move, "", List.of());
    }

    /** The move to make: a swap, a tap, a path, a rotation or a shift. */
    public abstract Move move();

    /** The line to show; may be empty. */
    public abstract String text();

    /** The cells to highlight. */
    public abstract List<XY> cells();

    /** A copy with another {@link #move}. */
    public final TutorialStep withMove(Move move) {
        return new AutoValue_TutorialStep(move, text(), cells());
    }

    /** A copy with another {@link #text}. */
    public final TutorialStep withText(String text) {
        return new AutoValue_TutorialStep(move(), text, cells());
    }

    /** A copy with other {@link #cells}. */
    public final TutorialStep withCells(List<XY> cells) {
        return new AutoValue_TutorialStep(move(), text(), List.copyOf(cells));
    }

    /** Whether the player meant this step: a swap may go either way, and a path through its cells in any order. Then play {@link #move}. */
    public final boolean accepts(Move made) {
        if (move() instanceof Move.Swap swap) {
            return made.equals(swap) || made.equals(new Move.Swap(swap.b(), swap.a()));
        }
        if (move() instanceof Move.Path path && made instanceof Move.Path drawn) {
            return drawn.cells().size() == path.cells().size()
                    && new HashSet<>(drawn.cells()).equals(new HashSet<>(path.cells()));
        }
        return made.equals(move());
    }
}
