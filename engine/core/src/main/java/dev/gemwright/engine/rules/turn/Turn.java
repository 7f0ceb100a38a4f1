package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.mechanic.BoardOperations;
import dev.gemwright.engine.rules.mechanic.Mechanics;
import dev.gemwright.engine.rules.refill.Shuffler;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;

/** What every valid move or action goes through once its own part is done. */
final class Turn {
    /** The cells that the player moved, for the {@code levelAll} style. */
    final CellSet moved;

    private final State state;
    private final Progress progress;
    private final Rounds rounds;
    private final Mechanics mechanics;
    private final BoardOperations board;
    private final MoveFinder moves;
    private final Shuffler shuffler;
    private final OutcomeRules outcomes;
    private final RulesListener listener;
    private final boolean shuffles;
    final TutorialSeeds seeds;
    private int firstNewId;

    Turn(
            State state,
            Rounds rounds,
            Mechanics mechanics,
            BoardOperations board,
            MoveFinder moves,
            Shuffler shuffler,
            OutcomeRules outcomes,
            RulesListener listener) {
        this.state = state;
        this.rounds = rounds;
        this.mechanics = mechanics;
        this.board = board;
        this.moves = moves;
        this.shuffler = shuffler;
        this.outcomes = outcomes;
        this.listener = listener;
        progress = state.progress;
        shuffles = state.config.autoShuffle();
        moved = new CellSet(state.geometry);
        seeds = new TutorialSeeds(state);
    }

    /** Changes no state, so it may come before the move is known to be valid. */
    void begin() {
        firstNewId = progress.nextId;
        moved.clear();
        rounds.begin();
        board.takeLoss();
    }

    /** Takes the matches that a swap left, with its cells as their pivots. */
    void takeSwapMatches(int a, int b) {
        moved.add(a);
        moved.add(b);
        rounds.takeMatches(moved);
        rounds.groups.preferPivot(a);
        rounds.groups.preferPivot(b);
    }

    void finishMove() {
        progress.moveCount++;
        if (progress.movesLeft > 0) {
            progress.movesLeft--;
        }
        listener.progressed(Geometry.NOWHERE);
        rounds.resolve(MatchEvent.Cause.MOVE);
        finish(state.config.autoTick());
        seeds.moveEnded();
    }

    void finishAction() {
        rounds.resolve(MatchEvent.Cause.ACTION);
        finish(false);
    }

    void finish(boolean ticks) {
        recountGoals();
        if (ticks) {
            mechanics.turnEnded(firstNewId);
            progress.damagedKinds.clear();
            recountGoals();
        }
        LossReason loss = board.takeLoss();
        boolean deadlock = shuffles && !moves.exists() && !shuffler.shuffle();
        LossReason gameOver = progress.goalsDone() ? null : loss != null ? loss : deadlock ? LossReason.NO_MOVES : null;
        if (gameOver != null) {
            listener.gameOver(gameOver);
        }
        outcomes.rule(gameOver);
    }

    private void recountGoals() {
        if (state.recountGoals()) {
            listener.progressed(Geometry.NOWHERE);
        }
    }
}
