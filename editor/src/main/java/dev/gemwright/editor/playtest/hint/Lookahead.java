package dev.gemwright.editor.playtest.hint;

import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries moves on a scratch copy of a session's board. Answers are kept until that board changes. */
public final class Lookahead {

    private final PlaySession session;
    private final Map<Move, Optional<Forecast>> forecasts = new HashMap<>();
    private @Nullable List<PredictedMove> ranked;
    private @Nullable BoardSnapshot known;
    private @Nullable Board scratch;

    public Lookahead(PlaySession session) {
        this.session = session;
    }

    /** Every legal move, the best first. */
    public List<PredictedMove> moves() {
        forgetOtherBoards();
        if (ranked == null) {
            ranked = at(session.state()).findMoves();
        }
        return ranked;
    }

    public PathCheck pathAt(List<XY> cells) {
        return at(session.state()).pathAt(cells);
    }

    /** Whether the blocks would budge, even if only to bounce back. */
    public boolean budges(Move move) {
        return !at(session.state()).play(move).steps().isEmpty();
    }

    /** Whether the action is valid and would change a piece or the score. */
    public boolean wouldChange(Action action) {
        return at(session.state()).wouldChange(action);
    }

    /** What the move is sure to do; null if it is not legal. */
    public @Nullable Forecast forecast(Move move) {
        forgetOtherBoards();
        return forecasts.computeIfAbsent(move, this::tryOut).orElse(null);
    }

    private Optional<Forecast> tryOut(Move move) {
        Board board = at(session.state());
        MoveResult result = board.play(move);
        Scoring scoring = session.level().config().scoring();
        return result.valid()
                ? Optional.of(FirstRound.of(result.steps(), board.stepsBeforeRandomPick(), session.state(), scoring))
                : Optional.empty();
    }

    private void forgetOtherBoards() {
        if (!session.state().equals(known)) {
            known = session.state();
            forecasts.clear();
            ranked = null;
        }
    }

    private Board at(BoardSnapshot state) {
        if (scratch == null) {
            scratch = session.level().createBoard(session.seed());
        }
        scratch.restore(state);
        return scratch;
    }
}
