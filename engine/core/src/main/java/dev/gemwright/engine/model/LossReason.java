package dev.gemwright.engine.model;

import dev.gemwright.engine.internal.Internal;

/** Why a game was lost. Running out of moves or time is no {@code gameOver} in the journal. More reasons will be added. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public enum LossReason implements Keyword {
    /** A fuse ran out. */
    BOMB("A fuse ran out"),
    /** The board has no legal move. */
    NO_MOVES("No legal move"),
    /** The move limit was used up. */
    OUT_OF_MOVES("Out of moves"),
    /** The time limit was used up. */
    OUT_OF_TIME("Out of time"),
    /** A piece's reaction ended the game. */
    REACTION("A piece ended the game");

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
