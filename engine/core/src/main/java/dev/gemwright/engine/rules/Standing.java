package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;

/** How well a game stands, in the units of a {@link Glance}. Only the difference between two boards means anything. */
public final class Standing {
    /** A win, or a loss that more moves would not undo. */
    private static final double DECIDED = 200.0;

    /** Two specials side by side, as a share of their own worth. */
    private static final double COMBO = 0.4;

    /** All the specials on a board are never worth more than this, so that they get fired and not collected. */
    private static final double HOARD = 40.0;

    private final State state;
    private final Grid grid;
    private final Bands bands;
    private final Wants wants;

    /** Looks at this state, whose cells must keep their kinds and markers. */
    public Standing(State state) {
        this.state = state;
        grid = state.grid;
        bands = grid.geometry.bands;
        wants = new Wants(state);
    }

    /** The worth of the board as it is; more is better. */
    public double worth() {
        Progress progress = state.progress;
        wants.survey();
        double worth = 0;
        double held = 0;
        for (int band = 0; band < bands.count; band++) {
            for (long mask = grid.covered.mask(band) | grid.stuck.mask(band); mask != 0; mask &= mask - 1) {
                worth -= toClear(bands.first(band, mask));
            }
            long paired = grid.specials.around(band) & grid.movable(band);
            for (long mask = grid.specials.mask(band); mask != 0; mask &= mask - 1) {
                double special = wants.ofSpecial(grid.blocks[bands.first(band, mask)]);
                held += (paired & Long.lowestOneBit(mask)) != 0 ? (1 + COMBO) * special : special;
            }
        }
        worth += held * HOARD / (HOARD + held);
        if (grid.hasFuses || wants.ingredients() || state.config.merge() != null) {
            worth += ofLooseBlocks();
        }
        if (progress.outcome == Outcome.WON) {
            worth += DECIDED;
        } else if (progress.outcome == Outcome.LOST && progress.lossReason != LossReason.OUT_OF_MOVES) {
            worth -= DECIDED;
        }
        return worth - wants.owed();
    }

    /** The hits that a cell's pieces still take, beyond the last one of each, which its goal counts. */
    private double toClear(int cell) {
        double cost = 0;
        int overlay = grid.overlays[cell];
        if (overlay != Covers.NONE) {
            cost += ofPiece(cell, Covers.hp(overlay), state.goals.ofOverlay(overlay), wants.ofObstacle(cell));
        }
        long beneath = 0;
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            int layer = grid.layers.at(cell, depth);
            long counted = state.goals.ofLayer(layer);
            cost += ofPiece(cell, Covers.hp(layer), counted, wants.ofGoals(beneath & ~counted));
            beneath |= counted;
        }
        long block = grid.blocks[cell];
        if (Blocks.isBlocker(block)) {
            cost += ofPiece(cell, Blocks.hp(block), state.goals.ofBlock(block), wants.ofObstacle(cell));
        }
        return cost;
    }

    private double ofPiece(int cell, int hp, long counted, double perHit) {
        return hp * perHit + wants.ofGoals(counted) * (hp * wants.remoteness(cell) - 1);
    }

    private double ofLooseBlocks() {
        double worth = 0;
        for (int cell = 0; cell < grid.blocks.length; cell++) {
            long block = grid.blocks[cell];
            if (block != Blocks.NONE) {
                worth += Wants.BLOCK * Blocks.tier(block) * Blocks.tier(block) - Wants.ofFuse(grid.fuses[cell]);
                worth += Blocks.isIngredient(block) && wants.ingredients() ? Wants.STEP * wants.ways.headway(cell) : 0;
            }
        }
        return worth;
    }
}
