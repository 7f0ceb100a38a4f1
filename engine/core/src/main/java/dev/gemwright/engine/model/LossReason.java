package dev.gemwright.engine.model;

import dev.gemwright.engine.internal.Internal;

/** Why a game was lost. The journal's {@code gameOver} is one of the first two. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public enum LossReason implements Keyword {
    /** A fuse ran out. */
    BOMB("A fuse ran out"),
    /** The board has no legal move. */
    NO_MOVES("No legal move"),
    /** The move limit was used up. */
    OUT_OF_MOVES("Out of moves");

    private final String words;

    LossReason(String words) {
        this.words = words;
    }

    /**
     * The reason as the studio, the commands and the reports name it.
     *
     * @hidden
     */
    @Internal
    public String words() {
        return words;
    }
}
