package dev.gemwright.editor.players;

import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game that a tester played on the shared page.
 *
 * @param id random, so that a game counts once however often it is sent
 * @param level the level's id
 */
public record Attempt(
        String id,
        String level,
        String levelHash,
        long seed,
        Ending outcome,
        int seconds,
        int hints,
        int undos,
        List<Move> moves) {
    /** How an attempt ended. */
    public enum Ending implements Keyword {
        WON,
        LOST,
        /** The tester started again, which counts as a loss. */
        QUIT,
        /** The game was still open when the file was saved, so it does not count. */
        PLAYING
    }

    public long boostersUsed() {
        return moves.stream().filter(Move.Apply.class::isInstance).count();
    }

    public boolean hadHelp() {
        return hints > 0 || undos > 0 || boostersUsed() > 0;
    }

    Attempt forLevel(String levelId) {
        return new Attempt(id, levelId, levelHash, seed, outcome, seconds, hints, undos, moves);
    }

    PlayerCount count() {
        int wins = outcome == Ending.WON ? 1 : 0;
        return new PlayerCount(level, levelHash, outcome == Ending.PLAYING ? 0 : 1, wins, hadHelp() ? wins : 0);
    }

    /** Whether it says more than what is known of the same game. */
    boolean isNewsTo(@Nullable Attempt known) {
        return known == null
                || (known.outcome == Ending.PLAYING && (outcome != Ending.PLAYING || seconds > known.seconds));
    }
}
