package dev.gemwright.editor.draft;

/** Why a candidate is no draft. */
final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    final Cause cause;

    /** Each reason says what was wrong with most of the candidates of a brief, and what may help. */
    enum Cause {
        NO_ROOM("had no room for their pieces or for the first moves. Try a larger area, or other pieces."),
        PROBLEM("had a problem. "),
        TOO_HARD("were too hard even with the most moves. Allow more moves, or lower the target."),
        TOO_EASY("were too easy even with the fewest moves. Allow fewer moves, or raise the target."),
        OFF_TARGET("had no limit that is on target. Allow more moves."),
        LUCK(
                "did not reward skill: the random bot did nearly as well as the expert. Try a lower target, or other pieces."),
        ALIKE("looked like a level that is there already. Try more kinds of piece, or another size.");

        final String words;

        Cause(String words) {
            this.words = words;
        }
    }

    Rejection(Cause cause) {
        this(cause, "");
    }

    Rejection(Cause cause, String detail) {
        super(cause.words + detail, null, false, false);
        this.cause = cause;
    }
}
