package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.turn.Game;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One random level, played on a board and on a silent game at once, with every invariant checked on the way. */
final class RandomGame {
    private static final int MOVES = 10;

    /** A level that never comes to rest shows all it has in one move, and would take most of a run's time. */
    private static final int RUNAWAY_DEPTH = 50;

    private final Dice dice;
    private final RandomLevel level;
    private final Board board;
    private final Game silent;
    private final List<Move> moves = new ArrayList<>();
    private final List<MoveResult> results = new ArrayList<>();

    /** The position before each move, and after the last. */
    private final List<BoardSnapshot> snapshots = new ArrayList<>();

    RandomGame(long seed) {
        dice = new Dice(seed);
        level = RandomLevel.next(dice);
        board = level.board();
        silent = level.game(RulesListener.SILENT);
        board.setBoosters(dice.listOf(0, 2, () -> Booster.of(level.pieces().action(90), dice.between(0, 2))));
        silent.state.progress.boosters = board.boosters();
        snapshots.add(board.snapshot());
    }

    List<MoveResult> play() throws FormatException {
        int searchedAt = dice.between(0, MOVES - 1);
        for (int turn = 0; turn < MOVES; turn++) {
            if (turn == searchedAt) {
                new BruteForce(board, snapshots.get(turn), silent.state).check();
            }
            if (playOne().totals().chainDepth() > RUNAWAY_DEPTH) {
                break;
            }
        }
        requireSamePieces(snapshots.get(moves.size()));
        replay(dice.percent(35) ? level.otherBoard() : board, dice.between(0, moves.size() - 1), dice.percent(30));
        return results;
    }

    @Override
    public String toString() {
        return "after " + moves + " on\n" + board.debugGrid() + "\n" + level.config();
    }

    private MoveResult playOne() {
        BoardSnapshot before = snapshots.get(moves.size());
        MoveList legal = silent.legalMoves();
        boolean listed = legal.size() > 0 && dice.percent(60);
        int packed = listed ? legal.get(dice.between(0, legal.size() - 1)) : 0;
        Move move = listed ? legal.unpack(packed) : new RandomMoves(dice, level.pieces()).next();
        moves.add(move);
        MoveResult result = board.play(move);
        BoardSnapshot after = board.snapshot();
        results.add(result);
        snapshots.add(after);

        Require.equal(listed ? silent.play(packed) : silent.play(move), result.valid(), "the silent game's verdict");
        requireSameProgress(after);
        new JournalAudit(level.config(), before, result).leadsTo(after);
        new ChangesAudit(before).follow(move, result, after);
        new Accounts(level.config()).check(before, result, after);
        if (result.valid()) {
            new Ending(level.config(), before, move, result, after)
                    .check(silent.legalMoves().size() > 0);
        } else {
            Require.that(!listed, "a listed move is valid", move);
            Require.equal(after, before, "the board after an invalid move");
        }
        return result;
    }

    private void requireSameProgress(BoardSnapshot snapshot) {
        Progress progress = silent.state.progress;
        Require.equal(progress.rng.state(), snapshot.rng(), "the silent stream");
        Require.equal(progress.score, snapshot.score(), "the silent score");
        Require.equal(progress.nextId, snapshot.nextId(), "the silent game's next id");
        Require.equal(
                progress.movesLeft,
                Objects.requireNonNullElse(snapshot.movesLeft(), Progress.UNLIMITED),
                "the silent moves left");
        Require.equal(progress.moveCount, snapshot.moveCount(), "the silent moves");
        Require.equal(silent.state.counters(), snapshot.counters(), "the silent counters");
        Require.equal(progress.boosters, snapshot.boosters(), "the silent boosters");
        Require.equal(silent.outcomes.outcome(), snapshot.outcome(), "the silent outcome");
        Require.equal(silent.outcomes.lossReason(), snapshot.lossReason(), "the silent loss");
        Require.equal(silent.state.damagedOverlays(), snapshot.damagedOverlays(), "the silent damage");
        for (int goal = 0; goal < snapshot.goals().size(); goal++) {
            Require.equal(progress.remaining(goal), snapshot.goals().get(goal).remaining(), "a silent goal");
        }
    }

    private void requireSamePieces(BoardSnapshot snapshot) {
        for (int cell = 0; cell < snapshot.grid().size(); cell++) {
            Require.sameBlock(silent.state, cell, snapshot.grid().get(cell));
            Require.equal(silent.state.overlay(cell), snapshot.overlays().get(cell), "a silent overlay");
            Require.equal(silent.state.cell(cell), snapshot.cells().get(cell), "a silent cell");
        }
    }

    private void replay(Board target, int from, boolean throughJson) throws FormatException {
        BoardSnapshot saved = snapshots.get(from);
        if (throughJson) {
            byte[] file = SavedGameFormat.write(saved).getBytes(StandardCharsets.UTF_8);
            saved = SavedGameFormat.parse(file, "saved.json").value();
            Require.equal(saved, snapshots.get(from), "a saved game");
        }
        target.restore(saved);
        for (int turn = from; turn < moves.size(); turn++) {
            Require.equal(target.play(moves.get(turn)), results.get(turn), "a replayed move");
        }
        Require.equal(target.snapshot(), snapshots.get(moves.size()), "the end of a replay");
    }
}
