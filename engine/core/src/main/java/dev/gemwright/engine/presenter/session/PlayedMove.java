package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Move;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A move that was tried, with what it did and the board on both sides of it. */
public record PlayedMove(Move move, MoveResult result, BoardSnapshot before, BoardSnapshot after) {
    /** The reactions among these steps; of those that say the same, the first. */
    public static List<Step.React> distinctReactions(List<? extends Step> steps) {
        Map<List<Object>, Step.React> first = new LinkedHashMap<>();
        for (Step step : steps) {
            if (step instanceof Step.React react) {
                first.putIfAbsent(List.of(react.piece().name(), react.reaction()), react);
            }
        }
        return List.copyOf(first.values());
    }
}
