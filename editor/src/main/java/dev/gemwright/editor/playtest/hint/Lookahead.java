package dev.gemwright.editor.playtest.hint;

import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        BoardSnapshot now = session.state();
        Forecast sure = null;
        for (long i = 1; i <= ROLLS; i++) {
            MoveResult result = at(now.toBuilder()
                            .rng(i * 0x9E3779B9L & 0xFFFFFFFFL)
                            .build())
                    .play(move);
            if (!result.valid()) {
                return Optional.empty();
            }
            Forecast one =
                    FirstRound.of(result.steps(), now, session.level().config().scoring());
            sure = sure == null ? one : sure.sharedWith(one);
        }
        return Optional.ofNullable(sure);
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
