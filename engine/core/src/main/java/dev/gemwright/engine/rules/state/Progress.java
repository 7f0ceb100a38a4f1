package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The counters of one game: everything that play depends on and that is not on the grid. */
public final class Progress {
    /** The {@link #movesLeft} or {@link #millisLeft} of a game with no such limit. */
    public static final int UNLIMITED = -1;

    /** The board's random stream. */
    public final Rng rng;

    public long score;
    public int moveCount;
    public int movesLeft;
    public int millisLeft;
    public final RuleCounters counters;
    public int nextId = 1;
    public List<Booster> boosters = List.of();

    /** The outcome that a move brought about, which stays; playing until one does. */
    public Outcome outcome = Outcome.PLAYING;

    public @Nullable LossReason lossReason;

    /** The overlay kinds that were damaged since the last turn tick. */
    public final BitSet damagedKinds = new BitSet();

    /** One bit for each goal that is not done. */
    public long openGoals;

    private final long[] remaining;

    Progress(BoardConfig config, RuleCounters counters) {
        this.counters = counters;
        Integer seconds = config.timeLimit();
        millisLeft = seconds == null ? UNLIMITED : 1000 * seconds;
        rng = new Rng(config.seed());
        movesLeft = Objects.requireNonNullElse(config.moveLimit(), UNLIMITED);
        remaining = new long[config.goals().size()];
        for (int goal = 0; goal < remaining.length; goal++) {
            setRemaining(goal, config.goals().get(goal).count());
        }
    }

    /** The moves that a win bonus is for, whichever limit the game has. */
    public int movesToSpare() {
        return Math.max(0, Math.max(movesLeft, millisLeft / (1000 * BoardConfig.SECONDS_PER_MOVE)));
    }

    /** Adds to the moves left, if there is a limit. */
    public void addMoves(int count) {
        movesLeft = plus(movesLeft, count);
    }

    /** Adds to the time left, or takes from it, if there is a limit. */
    public void addMillis(long millis) {
        millisLeft = plus(millisLeft, millis);
    }

    private static int plus(int left, long more) {
        return left == UNLIMITED ? left : (int) Math.max(0, Math.min(left + more, Integer.MAX_VALUE));
    }

    /** The count that a goal still needs. */
    public long remaining(int goal) {
        return remaining[goal];
    }

    /** Sets the count that a goal still needs. */
    public void setRemaining(int goal, long count) {
        remaining[goal] = count;
        openGoals = count > 0 ? openGoals | 1L << goal : openGoals & ~(1L << goal);
    }

    /** Counts one for each of these goals that is open. */
    public void advance(long goals) {
        advance(goals, 1);
    }

    public void advance(long goals, int amount) {
        for (long open = goals & openGoals; open != 0; open &= open - 1) {
            int goal = Long.numberOfTrailingZeros(open);
            setRemaining(goal, Math.max(0, remaining[goal] - amount));
        }
    }

    /** Whether there are goals and all are done. */
    public boolean goalsDone() {
        return remaining.length > 0 && openGoals == 0;
    }

    void copyFrom(Progress other) {
        rng.seed(other.rng.state());
        score = other.score;
        moveCount = other.moveCount;
        movesLeft = other.movesLeft;
        millisLeft = other.millisLeft;
        counters.copyFrom(other.counters);
        nextId = other.nextId;
        boosters = other.boosters;
        outcome = other.outcome;
        lossReason = other.lossReason;
        damagedKinds.clear();
        damagedKinds.or(other.damagedKinds);
        openGoals = other.openGoals;
        System.arraycopy(other.remaining, 0, remaining, 0, remaining.length);
    }
}
