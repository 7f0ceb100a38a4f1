package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.StartBoard;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;

/** A level with no legal start, from its own seed or from others. */
final class NoDeal {
    private static final String CODE = "no-deal";
    private static final int MOST_SEEDS = 8;
    /** A big board gets fewer tries, so that checking stays quick. */
    private static final int CELLS_TO_DEAL = 1024;

    private NoDeal() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        Board board = analysis.deal().board();
        if (board != null && board.lossReason() == LossReason.NO_MOVES) {
            problems.error(CODE, "The placed blocks leave no legal move, so the level is lost at once.");
            return;
        }
        int tries = Math.min(MOST_SEEDS, CELLS_TO_DEAL / analysis.geometry.size());
        for (int i = 1; i <= tries && !Thread.currentThread().isInterrupted(); i++) {
            long seed = (analysis.config.seed() + i) & Limits.MAX_SEED;
            StartBoard other = StartBoard.of(analysis.level, seed);
            if (board != null && other.board() == null) {
                problems.warn(CODE, "Some seeds, such as " + seed + ", give no start: " + other.refusal() + ".");
                return;
            }
            if (board == null && other.board() != null) {
                problems.error(
                        CODE,
                        "The level's seed gives no start, though others do: "
                                + analysis.deal().refusal() + ".",
                        Fix.ofConfig("Use seed " + seed, config -> config.seed(seed)));
                return;
            }
        }
        if (board == null) {
            problems.error(CODE, "The board cannot be dealt: " + analysis.deal().refusal() + ".");
        }
    }
}
