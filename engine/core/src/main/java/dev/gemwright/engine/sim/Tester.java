package dev.gemwright.engine.sim;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.Groups;
import dev.gemwright.engine.rules.Listener;
import dev.gemwright.engine.rules.Progress;
import dev.gemwright.engine.rules.State;
import org.jspecify.annotations.Nullable;

/** Plays a trial's games on one thread, and counts what happens in them. */
final class Tester implements Listener {
    final Results results;

    private final Trial trial;
    private final Seat seat;
    private final Progress progress;
    private boolean withinLimit;
    private boolean shuffled;

    Tester(Trial trial) {
        this.trial = trial;
        results = new Results(trial);
        seat = new Seat(trial.level(), trial.bot(), this);
        progress = seat.game.state.progress;
    }

    /** Plays the game of this number, unless its thread is interrupted first. */
    void play(long number) {
        long seed = (trial.seed() + number) & Limits.MAX_SEED;
        int limit = trial.limit();
        seat.deal(seed);
        progress.movesLeft = trial.horizon();
        withinLimit = true;
        long shufflesBefore = results.shuffles;
        // With only the level's moves, the game would be over before the end of its last turn.
        boolean turnEnded = false;
        while (progress.moveCount < limit && goesOn()) {
            shuffled = false;
            seat.move(null);
            turnEnded = progress.moveCount < limit && seat.endTurn();
        }
        withinLimit = false;
        long score = progress.score;
        LossReason loss = judgeAtLimit();
        results.scores.add(score);
        if (loss == null) {
            results.winningScores.add(score);
        } else {
            countLoss(loss);
        }
        if (progress.moveCount == limit && limit > 0) {
            turnEnded = seat.endTurn();
        }
        while (goesOn()) {
            seat.move(null);
            turnEnded = seat.endTurn();
        }
        int needed =
                seat.game.judge.outcome() == Outcome.WON ? progress.moveCount + (turnEnded ? 1 : 0) : GameRecord.NEVER;
        if (needed != GameRecord.NEVER) {
            results.winsByMoves[needed]++;
        } else if (progress.moveCount >= trial.horizon()) {
            results.cutOff++;
        }
        results.games++;
        results.moves += progress.moveCount;
        results.gamesWithShuffle += results.shuffles > shufflesBefore ? 1 : 0;
        if (number < Results.RECORDED) {
            results.records.add(new GameRecord(seed, needed, score, loss));
        }
    }

    @Override
    public void matching(Groups groups, int depth, MatchEvent.Cause cause) {
        for (int i = 0; withinLimit && i < groups.cellCount(); i++) {
            results.matched[groups.cellOfAll(i)]++;
        }
    }

    @Override
    public void clearing(int cell, HitType cause) {
        results.blocksCleared++;
    }

    @Override
    public void relocated(int from, int to) {
        results.shuffles += withinLimit && !shuffled ? 1 : 0;
        shuffled = true;
    }

    private boolean goesOn() {
        return seat.isPlaying() && !Thread.currentThread().isInterrupted();
    }

    private @Nullable LossReason judgeAtLimit() {
        if (seat.game.judge.outcome() == Outcome.WON) {
            return null;
        }
        LossReason reason = seat.game.judge.lossReason();
        // At the limit, only a shuffle that failed outranks the want of moves.
        boolean stuckAtLimit = reason == LossReason.NO_MOVES
                && progress.moveCount == trial.limit()
                && !trial.level().config().autoShuffle();
        return reason == null || stuckAtLimit ? LossReason.OUT_OF_MOVES : reason;
    }

    private void countLoss(LossReason reason) {
        results.losses[reason.ordinal()]++;
        for (int goal = 0; goal < results.goalsUnmet.length; goal++) {
            results.goalsUnmet[goal] += progress.remaining(goal) > 0 ? 1 : 0;
            results.goalsLeft[goal] += progress.remaining(goal);
        }
        State state = seat.game.state;
        for (int cell = 0; results.goalsUnmet.length > 0 && cell < results.leftInLosses.length; cell++) {
            results.leftInLosses[cell] += state.holdsGoalPiece(cell) ? 1 : 0;
        }
    }
}
