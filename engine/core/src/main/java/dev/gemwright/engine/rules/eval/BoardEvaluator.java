package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;

/** How well a game stands, in the units of a {@link MoveEvaluator}. Only the difference between two boards means anything. */
public final class BoardEvaluator {
    /** A win, or a loss that more moves would not undo. */
    private static final double DECIDED = 200.0;

    /** Two specials side by side, as a share of their own worth. */
    private static final double COMBO = 0.4;

    /** All the specials on a board are never worth more than this, so that they get fired and not collected. */
    private static final double HOARD = 40.0;

    /** The share of what a piece gives on removal that counts against a board on which it still lies, as not all of it shows afterwards. */
    private static final double UNCLAIMED = 0.3;

    private final State state;
    private final Grid grid;
    private final Bands bands;
    private final GoalWeights weights;

    /** Looks at this game's board, whose cells must keep their kinds and markers. */
    public BoardEvaluator(Game game) {
        state = game.state;
        grid = state.grid;
        bands = grid.geometry.bands;
        weights = new GoalWeights(game);
    }

    /** The worth of the board as it is; more is better. */
    public double worth() {
        Progress progress = state.progress;
        weights.survey();
        double worth = 0;
        double held = 0;
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            for (long mask = band.covered | band.obstacles; mask != 0; mask &= mask - 1) {
                worth -= toClear(band.first(mask));
            }
            long paired = bands.around(band.above.specials, band.specials, band.below.specials) & band.movable();
            for (long mask = band.specials; mask != 0; mask &= mask - 1) {
                double special = weights.ofSpecial(grid.block(band.first(mask)));
                held += (paired & Long.lowestOneBit(mask)) != 0 ? (1 + COMBO) * special : special;
            }
        }
        worth += held * HOARD / (HOARD + held);
        if (weights.hasThreats() || weights.ingredients() || state.config.merge() != null) {
            worth += ofLooseBlocks();
        }
        worth += weights.intricate ? ofReactingPieces() : 0;
        if (progress.outcome == Outcome.WON) {
            worth += DECIDED;
        } else if (progress.outcome == Outcome.LOST
                && progress.lossReason != LossReason.OUT_OF_MOVES
                && progress.lossReason != LossReason.OUT_OF_TIME) {
            worth -= DECIDED;
        }
        return worth - weights.owed();
    }

    /** The hits that a cell's pieces still take, beyond the last one of each, which its goal counts. */
    private double toClear(int cell) {
        double cost = 0;
        long overlay = grid.overlays[cell];
        if (overlay != Covers.NONE) {
            cost += ofPiece(cell, Covers.hp(overlay), state.goals.ofType(overlay), weights.ofObstacle(cell));
        }
        long beneath = 0;
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            long layer = grid.layers.at(cell, depth);
            long counted = state.goals.ofType(layer);
            cost += ofPiece(
                    cell,
                    Covers.hp(layer),
                    counted,
                    weights.ofGoals(beneath & ~counted)
                            + (Covers.has(layer, HitFilters.ALL) ? weights.ofDigging(cell) : 0));
            beneath |= counted;
        }
        long block = grid.block(cell);
        if (Blocks.isBlocker(block)) {
            cost += ofPiece(cell, Blocks.hp(block), state.goals.ofBlock(block), weights.ofObstacle(cell));
        }
        return cost;
    }

    private double ofPiece(int cell, int hp, long counted, double perHit) {
        return hp * perHit + weights.ofGoals(counted) * (hp * weights.remoteness(cell) - 1);
    }

    private double ofReactingPieces() {
        double worth = 0;
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                long piece = grid.piece(cell, plane);
                worth += weights.reactions.ofStaying(piece)
                        - UNCLAIMED * weights.reactions.ofTrigger(piece, ReactionTrigger.REMOVED);
            }
        }
        return worth;
    }

    private double ofLooseBlocks() {
        double worth = 0;
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            long block = grid.block(cell);
            if (block != Blocks.NONE) {
                worth += GoalWeights.BLOCK * Blocks.tier(block) * Blocks.tier(block) - weights.ofThreat(block);
                worth += weights.wantsOut(block) ? GoalWeights.STEP * weights.distances.headway(cell) : 0;
            }
        }
        return worth;
    }
}
