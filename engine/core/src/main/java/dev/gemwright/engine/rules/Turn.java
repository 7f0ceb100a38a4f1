package dev.gemwright.engine.rules;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.LossReason;

/** What every valid move or action goes through once its own part is done. */
final class Turn {
    /** The cells that the player moved, for the {@code levelAll} style. */
    final CellSet moved;

    private final State state;
    private final Progress progress;
    private final Rounds rounds;
    private final TurnTick tick;
    private final MoveFinder moves;
    private final Shuffler shuffler;
    private final Judge judge;
    private final Listener listener;
    private final boolean shuffles;
    private int firstNewId;

    Turn(
            State state,
            Rounds rounds,
            TurnTick tick,
            MoveFinder moves,
            Shuffler shuffler,
            Judge judge,
            Listener listener) {
        this.state = state;
        this.rounds = rounds;
        this.tick = tick;
        this.moves = moves;
        this.shuffler = shuffler;
        this.judge = judge;
        this.listener = listener;
        progress = state.progress;
        shuffles = state.config.autoShuffle();
        moved = new CellSet(state.geometry);
    }

    /** Changes no state, so it may come before the move is known to be valid. */
    void begin() {
        firstNewId = progress.nextId;
        moved.clear();
        rounds.begin();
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
        rounds.resolve(MatchEvent.Cause.MOVE);
        finish(state.config.autoTick());
    }

    void finishAction() {
        rounds.resolve(MatchEvent.Cause.ACTION);
        finish(false);
    }

    void finish(boolean ticks) {
        boolean bomb = ticks && tick.run(firstNewId);
        boolean deadlock = shuffles && !moves.exists() && !shuffler.shuffle();
        LossReason gameOver =
                progress.goalsDone() ? null : bomb ? LossReason.BOMB : deadlock ? LossReason.NO_MOVES : null;
        if (gameOver != null) {
            listener.gameOver(gameOver);
        }
        judge.rule(gameOver);
    }
}
