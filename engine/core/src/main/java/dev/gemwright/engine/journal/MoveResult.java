package dev.gemwright.engine.journal;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import dev.gemwright.engine.model.LossReason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one move did. The board has already changed; a game only plays the steps back. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class MoveResult {
    MoveResult() {}

    /**
     * A result with these parts, each described at its getter.
     *
     * @hidden
     */
    @Internal
    public static MoveResult of(
            boolean valid,
            List<Step> steps,
            List<List<Change>> changes,
            List<Integer> region,
            Totals totals,
            List<GoalDelta> goalsDelta) {
        return new AutoValue_MoveResult(
                valid,
                List.copyOf(steps),
                changes.stream().map(List::copyOf).toList(),
                List.copyOf(region),
                totals,
                List.copyOf(goalsDelta));
    }

    /** Whether the move was played. If not, nothing changed, and any steps show it bouncing back. */
    public abstract boolean valid();

    /** The journal. */
    public abstract List<Step> steps();

    /** For each of the {@link #steps}, the pieces, points and goals that it changed, in the order of their changing. */
    public abstract List<List<Change>> changes();

    /** The index, {@code y * cols + x}, of every cell that the steps touch, in ascending order. */
    public abstract List<Integer> region();

    /** The move's counters. */
    public abstract Totals totals();

    /** The goals that the move advanced, in the level's order. */
    public abstract List<GoalDelta> goalsDelta();

    /** The fuse or deadlock that ended the game in this move, or null. */
    public final @Nullable LossReason gameOver() {
        List<Step> steps = steps();
        return !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Step.GameOver over ? over.reason() : null;
    }
}
