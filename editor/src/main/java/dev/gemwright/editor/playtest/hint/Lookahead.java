package dev.gemwright.editor.playtest.hint;

import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries moves on a scratch copy of a session's board. Answers are kept until that board changes. */
public final class Lookahead {
    /** A move is tried with this many random streams, none of them the game's, so no real pick can leak. */
    private static final int ROLLS = 16;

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

    /** What the move is sure to do; null if it is not legal. */
    public @Nullable Forecast forecast(Move move) {
        forgetOtherBoards();
        return forecasts.computeIfAbsent(move, this::roll).orElse(null);
    }

    private Optional<Forecast> roll(Move move) {
        List<MoveResult> results = new ArrayList<>();
        for (long i = 1; i <= ROLLS; i++) {
            long stream = (i * 0x9E3779B9L) & 0xFFFFFFFFL;
            MoveResult result =
                    at(session.state().toBuilder().rng(stream).build()).play(move);
            if (!result.valid()) {
                return Optional.empty();
            }
            results.add(result);
        }
        Forecast sure = shared(results, cell -> true);
        if (!sure.random()) {
            return Optional.of(sure);
        }
        // Every roll may have been lucky in a different cell, so count only the cells that they all hit.
        return Optional.of(sure.sharedWith(shared(
                results, cell -> sure.cleared().contains(cell) || sure.damaged().contains(cell))));
    }

    private Forecast shared(List<MoveResult> results, Predicate<XY> counted) {
        Scoring scoring = session.level().config().scoring();
        return results.stream()
                .map(result -> FirstRound.of(result.steps(), session.state(), scoring, counted))
                .reduce(Forecast::sharedWith)
                .orElseThrow();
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
