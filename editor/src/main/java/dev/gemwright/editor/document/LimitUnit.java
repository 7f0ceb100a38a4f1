package dev.gemwright.editor.document;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import org.jspecify.annotations.Nullable;

/** What a level's limit counts, and how the studio, the commands and the reports say so. */
public enum LimitUnit {
    MOVES("move", "move limit", 1, 0, Limits.MAX_MOVES),
    SECONDS("second", "time limit", BoardConfig.SECONDS_PER_MOVE, 1, Limits.MAX_SECONDS);

    /** What a bot's move costs on a timed level. */
    public static final String CHARGE = BoardConfig.SECONDS_PER_MOVE + " s a move";

    /** Why there is no win rate by limit, where {@link Trial#showsOtherLimits} says so. */
    public static final String WITHHELD =
            "Pieces here add moves, but only under a move limit. Give the level one to see what each would win.";

    public final String noun;
    public final String limitName;

    /** How many of them one move of a bot takes. */
    public final int perMove;

    /** The lowest limit that a level can have. */
    public final int least;

    /** The highest limit that a level can have. */
    public final int most;

    LimitUnit(String noun, String limitName, int perMove, int least, int most) {
        this.noun = noun;
        this.limitName = limitName;
        this.perMove = perMove;
        this.least = least;
        this.most = most;
    }

    /** A level with no limit counts moves. */
    public static LimitUnit of(Level level) {
        return level.config().timeLimit() == null ? MOVES : SECONDS;
    }

    /** The level's limit in its own unit, or null if it has none. */
    public static @Nullable Integer limitOf(Level level) {
        return of(level) == SECONDS
                ? level.config().timeLimit()
                : level.config().moveLimit();
    }

    /** "Moves" or "Seconds". */
    public String heading() {
        return Wording.capital(noun) + "s";
    }

    /** Such as "20 moves" or "60 seconds". */
    public String counted(long count) {
        return Wording.counted(count, noun);
    }

    /** A figure where there is no room for the noun: "20" or "60 s". */
    public String brief(Object figure) {
        return figure + (this == SECONDS ? " s" : "");
    }

    /** What follows a bot's result: " at 3 s a move" on a timed level, and otherwise nothing. */
    public String pace() {
        return this == SECONDS ? " at " + CHARGE : "";
    }

    /** What a win bonus pays for. */
    public String eachLeft() {
        return this == SECONDS ? "every " + brief(perMove) + " left" : "each move left";
    }
}
