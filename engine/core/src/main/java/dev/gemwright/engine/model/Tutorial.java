package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level's opening moves, through which the player is led. The board is dealt from the tutorial's own seed, and the game's seed takes
 * over after its last move. A board does not refuse other moves; the game does, by asking for the {@link #step}.
 */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class Tutorial {
    /** No tutorial. */
    public static final Tutorial NONE = of(1, List.of());

    Tutorial() {}

    /** These steps, on the board that this seed deals. */
    public static Tutorial of(long seed, List<TutorialStep> steps) {
        return new AutoValue_Tutorial(seed & Limits.MAX_SEED, List.copyOf(steps));
    }

    /**
     * Whether a move can be a step: one that counts against the move limit.
     *
     * @hidden
     */
    @Internal
    public static boolean canTeach(Move move) {
        return move instanceof Move.Swap
                || move instanceof Move.Tap
                || move instanceof Move.Path
                || move instanceof Move.Rotate
                || move instanceof Move.ShiftRow
                || move instanceof Move.ShiftColumn;
    }

    /** The seed of the deal and of the steps' refills. With no steps it is not used. */
    public abstract long seed();

    /** The steps, first to last. */
    public abstract List<TutorialStep> steps();

    /** The step that is due after this many moves, or null if the tutorial is over. */
    public final @Nullable TutorialStep step(int moveCount) {
        return moveCount < steps().size() ? steps().get(moveCount) : null;
    }

    /**
     * The part that bears on play, so that a translated text changes no hash.
     *
     * @hidden
     */
    @Internal
    public final Tutorial movesOnly() {
        List<TutorialStep> bare = new ArrayList<>();
        steps().forEach(step -> bare.add(TutorialStep.of(step.move())));
        return of(seed(), bare);
    }
}
