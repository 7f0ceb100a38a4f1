package dev.gemwright.editor.cli;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** A game for people: the first board, a line for each move, the last board and the outcome. */
final class TextReport implements GameReport {
    private final PrintWriter out;
    private final Board game;
    private int played;

    TextReport(PrintWriter out, String title, Board board) {
        this.out = out;
        game = board;
        out.println(title);
        printGrid(board);
    }

    @Override
    public void move(Move move, MoveResult result) {
        Totals totals = result.totals();
        String effect = result.valid() ? totals.blocksCleared() + " cleared, +" + totals.score() : "invalid";
        if (result.valid() && (move instanceof Move.Elapse || move instanceof Move.AddSeconds)) {
            effect = game.millisLeft() == null ? "there is no time limit" : timeLeft(game);
        }
        for (Step step : result.steps()) {
            effect += step instanceof Step.WinBonus bonus ? ", of which " + bonus.points() + " is the win bonus" : "";
        }
        out.println(String.format(Locale.ROOT, "%4d. %-20s %s", ++played, describe(move), effect));
    }

    @Override
    public void end(Board board) {
        if (played > 0) {
            printGrid(board);
        }
        LossReason reason = board.lossReason();
        out.println("Outcome: " + board.outcome().keyword()
                + (reason == null ? "" : " (" + reason.words().toLowerCase(Locale.ROOT) + ")"));
        out.println("Score:   " + board.score());
        out.println("Moves:   " + board.moveCount() + " made"
                + (board.movesLeft() == null ? "" : ", " + board.movesLeft() + " left"));
        if (board.millisLeft() != null) {
            out.println("Time:    " + timeLeft(board));
        }
        for (GoalState goal : board.goals()) {
            GoalDef def = goal.def();
            String color = def.type() == GoalType.CLEAR_COLOR ? " (" + ColorNames.of(def.color()) + ")" : "";
            out.println("Goal:    " + goal.id() + color + ", "
                    + (def.type() == GoalType.CLEAR_ALL
                            ? goal.remaining() + " left"
                            : (goal.target() - goal.remaining()) + " of " + goal.target()));
        }
    }

    private void printGrid(Board board) {
        out.println();
        board.debugGrid().lines().forEach(row -> out.println("  " + String.join(" ", row.split("", 0))));
        out.println();
    }

    private static String timeLeft(Board board) {
        return seconds(Objects.requireNonNull(board.millisLeft())) + " left";
    }

    private static String seconds(int millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }

    private static String describe(Move move) {
        if (move instanceof Move.Swap swap) {
            return "swap " + swap.a() + " " + swap.b();
        } else if (move instanceof Move.Tap tap) {
            return "tap " + tap.at();
        } else if (move instanceof Move.Path path) {
            return "path " + path.cells().stream().map(XY::toString).collect(Collectors.joining(" "));
        } else if (move instanceof Move.Rotate rotate) {
            return "rotate " + rotate.at() + " " + rotate.dir().keyword();
        } else if (move instanceof Move.ShiftRow shift) {
            return "shift row " + shift.row() + " by " + shift.by();
        } else if (move instanceof Move.ShiftColumn shift) {
            return "shift column " + shift.col() + " by " + shift.by();
        } else if (move instanceof Move.Apply apply) {
            return apply.action().type();
        } else if (move instanceof Move.AddMoves add) {
            return "add " + add.count() + " moves";
        } else if (move instanceof Move.Elapse elapse) {
            return "take " + seconds(elapse.millis());
        } else if (move instanceof Move.AddSeconds add) {
            return "add " + add.seconds() + " s";
        }
        return "end turn";
    }
}
