package dev.gemwright.editor.tools.replay;

import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.gesture.Lane;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Edits of a level's tutorial. */
public final class Tutorials {
    private Tutorials() {}

    /** Why the moves that are on this board cannot be a tutorial; empty if they can. */
    public static String refusal(PlaySession game) {
        List<Move> moves = game.moves().subList(0, game.position());
        if (moves.isEmpty()) {
            return "Play the opening moves first.";
        }
        if (moves.size() > Limits.MAX_TUTORIAL_STEPS) {
            return "A tutorial has at most " + Limits.MAX_TUTORIAL_STEPS + " moves.";
        }
        return moves.stream().allMatch(Tutorial::canTeach)
                ? ""
                : "A tutorial cannot use a booster, End turn or extra moves.";
    }

    /** The moves that are on the board of a level with no tutorial. Each step highlights the cells that it moves and first clears. */
    public static Tutorial record(PlaySession game) {
        PlaySession again = new PlaySession(game.level(), game.seed());
        List<TutorialStep> steps = new ArrayList<>();
        for (Move move : game.moves().subList(0, game.position())) {
            Set<XY> cells = new TreeSet<>(
                    Objects.requireNonNull(again.lookahead().forecast(move)).cleared());
            cells.addAll(cellsOf(move, again.state()));
            steps.add(TutorialStep.of(move).withCells(List.copyOf(cells)));
            again.play(move);
        }
        return Tutorial.of(game.seed(), steps);
    }

    public static Level set(Level level, Tutorial tutorial) {
        return LevelSettings.configure(
                level, config -> config.tutorial(tutorial.steps().isEmpty() ? Tutorial.NONE : tutorial));
    }

    public static Level change(Level level, UnaryOperator<List<TutorialStep>> change) {
        Tutorial old = level.config().tutorial();
        return set(level, Tutorial.of(old.seed(), change.apply(old.steps())));
    }

    /** The step with this cell highlighted if it was not, and the other way round. */
    public static TutorialStep toggle(TutorialStep step, XY cell) {
        Set<XY> cells = new TreeSet<>(step.cells());
        if (!cells.remove(cell)) {
            cells.add(cell);
        }
        return step.withCells(List.copyOf(cells));
    }

    public static Level withMovesOnly(Level level) {
        return set(level, level.config().tutorial().movesOnly());
    }

    private static List<XY> cellsOf(Move move, BoardSnapshot board) {
        Lane lane = Lane.of(board, move);
        if (lane != null) {
            return IntStream.range(0, lane.size()).mapToObj(lane::cell).toList();
        }
        if (move instanceof Move.Rotate turn) {
            return List.of(
                    turn.at(),
                    turn.at().plus(1, 0),
                    turn.at().plus(0, 1),
                    turn.at().plus(1, 1));
        }
        return move instanceof Move.Swap swap
                ? List.of(swap.a(), swap.b())
                : move instanceof Move.Tap tap ? List.of(tap.at()) : List.of();
    }
}
