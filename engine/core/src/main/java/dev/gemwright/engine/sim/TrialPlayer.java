package dev.gemwright.engine.sim;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays a trial's games on one thread, and counts what happens in them. */
final class TrialPlayer implements RulesListener {
    final Results results;

    private final Trial trial;
    private final BotRunner runner;
    private final Progress progress;
    private final @Nullable BoosterUser boosters;
    private boolean withinLimit;
    private boolean shuffled;
    /** The least limit that allows all that has been played. */
    private int needed;

    TrialPlayer(Trial trial) {
        this.trial = trial;
        results = new Results(trial);
        runner = new BotRunner(trial.level(), trial.bot(), this);
        progress = runner.game.state.progress;
        boosters = trial.boosters().isEmpty() ? null : new BoosterUser(runner, trial.boosters());
    }

    /** Plays the game of this number, unless its thread is interrupted first. */
    void play(long number) {
        long seed = (trial.seed() + number) & Limits.MAX_SEED;
        int limit = trial.limit();
        runner.deal(seed);
        if (boosters != null) {
            boosters.newGame();
        }
        needed = 0;
        long shufflesBefore = results.shuffles;

        // The game has the level's own moves until they run out, so that the win bonus is the real one.
        withinLimit = true;
        playOn();
        withinLimit = false;
        long score = progress.score;
        int movesLeft = progress.movesToSpare();
        LossReason loss = runner.game.outcomes.outcome() == Outcome.WON
                ? null
                : Objects.requireNonNullElse(
                        runner.game.outcomes.lossReason(),
                        trial.isTimed() ? LossReason.OUT_OF_TIME : LossReason.OUT_OF_MOVES);
        results.scores.add(score);
        if (loss == null) {
            results.winningScores.add(score);
        } else {
            countLoss(loss);
        }

        if (isCutOff() && trial.horizon() > limit) {
            runner.grant(trial.horizon() - limit);
            if (limit > 0) {
                endTurn();
            }
            playOn();
        }
        boolean won = runner.game.outcomes.outcome() == Outcome.WON;
        if (won) {
            results.winsByMoves[needed]++;
        } else if (runner.movesLeft() == 0) {
            results.cutOff++;
        }
        if (won && needed <= limit && number < Results.MARKED) {
            results.wins.set((int) number);
        }
        results.games++;
        results.moves += progress.moveCount;
        results.gamesWithShuffle += results.shuffles > shufflesBefore ? 1 : 0;
        if (number < Results.RECORDED) {
            results.records.add(new GameRecord(seed, won ? needed : GameRecord.NEVER, movesLeft, score, loss));
        }
    }

    private boolean isCutOff() {
        LossReason loss = runner.game.outcomes.lossReason();
        return loss == LossReason.OUT_OF_MOVES || loss == LossReason.OUT_OF_TIME || runner.isPlaying();
    }

    private void playOn() {
        while (runner.mayMove()) {
            shuffled = false;
            needed = Math.max(needed, runner.limitNeeded());
            if (boosters != null) {
                boosters.spendIfDue();
            }
            if (boosters == null || runner.mayMove()) {
                runner.move(null);
                endTurn();
            }
        }
    }

    /** A level allows the end of a turn only while it has a move left. */
    private void endTurn() {
        int limit = runner.limitNeeded();
        if (runner.movesLeft() > 0 && runner.endTurn()) {
            needed = Math.max(needed, limit);
        }
    }

    @Override
    public void matching(Groups groups, int depth, MatchEvent.Cause cause) {
        Bands bands = runner.game.state.geometry.bands;
        for (int band = 0; withinLimit && band < bands.count; band++) {
            for (long mask = groups.all.mask(band); mask != 0; mask &= mask - 1) {
                results.matched[bands.first(band, mask)]++;
            }
        }
    }

    @Override
    public boolean followsBlocks() {
        return false;
    }

    @Override
    public void cleared(int blocks) {
        results.blocksCleared += blocks;
    }

    @Override
    public void relocated(int from, int to) {
        results.shuffles += withinLimit && !shuffled ? 1 : 0;
        shuffled = true;
    }

    private void countLoss(LossReason reason) {
        results.losses[reason.ordinal()]++;
        for (int goal = 0; goal < results.goalsUnmet.length; goal++) {
            results.goalsUnmet[goal] += progress.remaining(goal) > 0 ? 1 : 0;
            results.goalsLeft[goal] += progress.remaining(goal);
        }
        State state = runner.game.state;
        state.grid.catchUp();
        for (int cell = 0; results.goalsUnmet.length > 0 && cell < results.leftInLosses.length; cell++) {
            results.leftInLosses[cell] += state.holdsGoalPiece(cell) ? 1 : 0;
        }
    }
}
