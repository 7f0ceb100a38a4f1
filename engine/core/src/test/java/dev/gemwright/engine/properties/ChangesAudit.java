package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Move;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A viewer that follows the blocks that travel or leave, and takes all else from the changes, ends on the real board. */
final class ChangesAudit {
    private static final Set<String> TRAVELS =
            Set.of("swap", "swapBack", "rotate", "shift", "conveyor", "shuffle", "fall", "clear", "ingredientExit");

    private final Picture picture;
    private final Map<String, Long> remaining = new HashMap<>();
    private Integer millisLeft;
    private long score;
    private Change.Moves moves;

    ChangesAudit(BoardSnapshot before) {
        picture = new Picture(before);
        millisLeft = before.millisLeft();
        before.goals().forEach(goal -> remaining.put(goal.id(), goal.remaining()));
        score = before.score();
        moves = new Change.Moves(before.moveCount(), before.movesLeft());
    }

    void follow(Move move, MoveResult result, BoardSnapshot after) {
        Require.equal(result.changes().size(), result.steps().size(), "the lists of changes");
        Presenter presenter = new Presenter(picture);
        for (int i = 0; i < result.steps().size(); i++) {
            if (TRAVELS.contains(result.steps().get(i).type())) {
                presenter.apply(result.steps().get(i));
            }
            result.changes().get(i).forEach(this::apply);
        }
        for (int cell = 0; cell < picture.blocks.length; cell++) {
            Require.that(picture.agrees(cell, after), "the changes give the board's pieces", picture.place(cell));
            Require.equal(
                    picture.cells.get(cell).toBuilder()
                            .layers(picture.layers.get(cell))
                            .build(),
                    after.cells().get(cell),
                    "a cell by the changes");
        }
        Require.equal(score, after.score(), "the score by the changes");
        after.goals()
                .forEach(goal -> Require.equal(remaining.get(goal.id()), goal.remaining(), "a goal by the changes"));
        if (!(move instanceof Move.AddMoves || move instanceof Move.AddSeconds || move instanceof Move.Elapse)) {
            Require.equal(millisLeft, after.millisLeft(), "the time by the changes");
            Require.equal(moves, new Change.Moves(after.moveCount(), after.movesLeft()), "the moves by the changes");
        }
    }

    private void apply(Change change) {
        picture.set(change);
        if (change instanceof Change.Time time) {
            millisLeft = time.millisLeft();
        } else if (change instanceof Change.Points points) {
            score += points.amount();
        } else if (change instanceof Change.Goal goal) {
            remaining.merge(goal.id(), -goal.amount(), Long::sum);
        } else if (change instanceof Change.Moves made) {
            moves = made;
        }
    }
}
