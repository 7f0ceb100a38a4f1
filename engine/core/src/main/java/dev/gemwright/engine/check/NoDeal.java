package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.StartBoard;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import java.util.List;

/** A level with no legal start, from its own seed or from others. */
final class NoDeal {
    private static final String CODE = "no-deal";
    private static final int MOST_SEEDS = 8;
    /** A big board gets fewer tries, so that checking stays quick. */
    private static final int CELLS_TO_DEAL = 1024;

    private NoDeal() {}

    static List<Problem> check(LevelAnalysis analysis) {
        Board board = analysis.deal().board();
        if (board != null && board.lossReason() == LossReason.NO_MOVES) {
            return List.of(Problem.error(CODE, "The placed blocks leave no legal move, so the level is lost at once."));
        }
        int tries = Math.min(MOST_SEEDS, CELLS_TO_DEAL / analysis.geometry.size());
        for (int i = 1; i <= tries && !Thread.currentThread().isInterrupted(); i++) {
            long seed = (analysis.config.seed() + i) & Limits.MAX_SEED;
            StartBoard other = StartBoard.of(analysis.level, seed);
            if (board != null && other.board() == null) {
                return List.of(Problem.warning(
                        CODE, "Some seeds, such as " + seed + ", give no start: " + other.refusal() + "."));
            }
            if (board == null && other.board() != null) {
                return List.of(Problem.error(
                        CODE,
                        "The level's seed gives no start, though others do: "
                                + analysis.deal().refusal() + ".",
                        Fix.ofConfig("Use seed " + seed, config -> config.seed(seed))));
            }
        }
        return board != null
                ? List.of()
                : List.of(Problem.error(
                        CODE, "The board cannot be dealt: " + analysis.deal().refusal() + "."));
    }
}
