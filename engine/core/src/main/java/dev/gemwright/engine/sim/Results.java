package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The statistics of a trial's games. Figures are as at the level's move limit unless they say otherwise. All are sums
 * of whole numbers, so they don't depend on which thread played which game. One that a {@link Simulation} hands out
 * never changes.
 */
public final class Results {
    /** The first games are kept one by one; beyond them memory stays flat. */
    public static final int RECORDED = 1_000;

    /** Of this many games, a bit says whether each was won. */
    public static final int MARKED = 1_000_000;

    final Trial trial;
    final BitSet wins = new BitSet();
    final List<GameRecord> records = new ArrayList<>();
    final Scores scores = new Scores();
    final Scores winningScores = new Scores();
    final long[] winsByMoves;
    final long[] losses = new long[LossReason.values().length];
    final long[] goalsUnmet;
    final long[] goalsLeft;
    final long[] leftInLosses;
    final long[] matched;
    long games;
    long moves;
    long blocksCleared;
    long shuffles;
    long gamesWithShuffle;

    /** The games that were still not won at the horizon. */
    long cutOff;

    Results(Trial trial) {
        this.trial = trial;
        winsByMoves = new long[trial.horizon() + 1];
        goalsUnmet = new long[trial.level().config().goals().size()];
        goalsLeft = new long[goalsUnmet.length];
        leftInLosses =
                new long[trial.level().config().cols() * trial.level().config().rows()];
        matched = new long[leftInLosses.length];
    }

    public Trial trial() {
        return trial;
    }

    public long games() {
        return games;
    }

    public Rate winRate() {
        return winRateAt(trial.limit());
    }

    /** The win rate that the level would have with another move limit, up to the horizon. */
    public Rate winRateAt(int limit) {
        return new Rate(
                Arrays.stream(winsByMoves, 0, Math.min(limit, trial.horizon()) + 1)
                        .sum(),
                games);
    }

    /** The games that took just this many moves to win, up to the horizon. */
    public long winsIn(int movesNeeded) {
        return winsByMoves[movesNeeded];
    }

    /** The games that were lost, and would have been won with two more moves. */
    public Rate nearMisses() {
        return new Rate(winRateAt(trial.limit() + 2).hits() - winRate().hits(), games);
    }

    public long losses(LossReason reason) {
        return losses[reason.ordinal()];
    }

    /** The lost games in which a goal, by its index, was not done. */
    public long goalUnmet(int goal) {
        return goalsUnmet[goal];
    }

    /** What a goal still asked for, summed over the lost games. */
    public long goalLeft(int goal) {
        return goalsLeft[goal];
    }

    /** The lost games that ended with a piece here that a goal still wanted. */
    public long leftInLosses(XY at) {
        return leftInLosses[index(at)];
    }

    /** How often this cell was in a match. */
    public long matched(XY at) {
        return matched[index(at)];
    }

    public Scores scores() {
        return scores;
    }

    public Scores winningScores() {
        return winningScores;
    }

    public long shuffles() {
        return shuffles;
    }

    public Rate gamesWithShuffle() {
        return new Rate(gamesWithShuffle, games);
    }

    /** All the moves that were played, past the limit too. */
    public long moves() {
        return moves;
    }

    /** All the blocks that were cleared, past the limit too. */
    public long blocksCleared() {
        return blocksCleared;
    }

    /** The first {@link #RECORDED} games, in order. */
    public List<GameRecord> records() {
        return Collections.unmodifiableList(records);
    }

    /** Which of the first games were won, up to {@link #MARKED}. The set is the caller's own. */
    public BitSet wins(int firstGames) {
        return wins.get(0, firstGames);
    }

    void addAll(Results other) {
        wins.or(other.wins);
        records.addAll(other.records);
        records.sort(Comparator.comparingLong(record -> (record.seed() - trial.seed()) & 0xFFFF_FFFFL));
        scores.addAll(other.scores);
        winningScores.addAll(other.winningScores);
        add(winsByMoves, other.winsByMoves);
        add(losses, other.losses);
        add(goalsUnmet, other.goalsUnmet);
        add(goalsLeft, other.goalsLeft);
        add(leftInLosses, other.leftInLosses);
        add(matched, other.matched);
        games += other.games;
        cutOff += other.cutOff;
        moves += other.moves;
        blocksCleared += other.blocksCleared;
        shuffles += other.shuffles;
        gamesWithShuffle += other.gamesWithShuffle;
    }

    private int index(XY at) {
        return at.y() * trial.level().config().cols() + at.x();
    }

    private static void add(long[] sums, long[] more) {
        Arrays.setAll(sums, i -> sums[i] + more[i]);
    }
}
