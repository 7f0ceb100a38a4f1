package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.match.MoveValidator;
import dev.gemwright.engine.rules.match.SpecialSpawns;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.Arrays;

/** What a move does for the goals at first sight: its own matches and the specials in them, but no fall or cascade. */
public final class MoveEvaluator {
    private static final int BEAM = HitFilters.bit(HitType.BEAM);

    /** What a seeker's one hit is taken to be worth. */
    private static final double SOUGHT = 2.0;

    /** The share of the board that a colour turned into specials is taken to hit. */
    private static final double CONVERTED = 0.7;

    /** The share of a first blast that a second one, after the fall, is taken to be worth. */
    private static final double SECOND_BLAST = 0.6;

    /** The bottom row over the top one, as more falls after a low match. */
    private static final double DEPTH = 0.5;

    private final State state;
    private final Grid grid;
    private final Geometry geometry;
    private final MoveValidator validator;
    private final MatchFinder finder;
    private final SpecialSpawns spawns;
    private final GoalWeights weights;
    private final Ring ring;
    private final Groups group;
    private final int[] path;

    /** For each cell, the cell whose block the move brings there. */
    private final int[] sources;

    private final boolean merges;
    private final int colors;

    /** How many times its area a blast is taken to hit. */
    private final double blasts;

    private final boolean net;
    private boolean striking;

    /** Looks at this game's board, whose cells must keep their kinds and markers. */
    public MoveEvaluator(Game game) {
        this(game, false);
    }

    private MoveEvaluator(Game game, boolean net) {
        this.net = net;
        state = game.state;
        grid = state.grid;
        geometry = state.geometry;
        validator = game.validator;
        finder = new MatchFinder(state);
        spawns = new SpecialSpawns(state);
        weights = new GoalWeights(game);
        ring = new Ring(grid);
        group = new Groups(geometry, grid.keys());
        path = new int[geometry.size + 1];
        sources = new int[geometry.size];
        Arrays.setAll(sources, cell -> cell);
        merges = state.config.merge() != null;
        colors = Math.max(1, state.config.dealtColors().size());
        blasts = state.config.blastsFireTwice() ? SECOND_BLAST + 1 : 1;
    }

    /** An evaluator that charges a move for the specials that it spends, so that it can be added to a {@link BoardEvaluator}. */
    public static MoveEvaluator netOfSpecials(Game game) {
        return new MoveEvaluator(game, true);
    }

    /** Takes in the board. Call it after each change, before {@link #worth}. */
    public void survey() {
        weights.survey();
    }

    /** What one of the board's legal moves is worth, in hits on pieces that a goal counts. */
    public double worth(MoveList list, int move) {
        int cell = MoveList.cell(move);
        int argument = MoveList.argument(move);
        striking = false;
        double low = DEPTH * geometry.y(cell) / geometry.rows;
        switch (MoveList.kind(move)) {
            case MoveList.SWAP -> {
                ring.ofPair(cell, argument);
                return low
                        + ofTurn()
                        + ofBeingSwapped(cell)
                        + ofBeingSwapped(argument)
                        + (validator.swapFires(cell, argument) ? ofFiringSwap(cell, argument) : 0);
            }
            case MoveList.TAP -> {
                if (validator.tapFires(cell)) {
                    int partner = validator.tapPartner(cell);
                    return low
                            + (partner == Geometry.NOWHERE
                                    ? ofFiring(cell, grid.block(cell))
                                    : ofFiringSwap(partner, cell));
                }
                grid.catchUp();
                group.clear();
                group.addFlood(cell, false);
                return low + ofGroups(group);
            }
            case MoveList.PATH -> {
                int drawn = list.copyPath(move, path);
                validator.groupOfPath(group, path, drawn, validator.judgePath(path, drawn));
                return low + ofGroups(group);
            }
            case MoveList.ROTATE -> ring.ofSquare(cell, MoveList.rotation(move));
            case MoveList.SHIFT_ROW -> ring.ofLine(Step.Axis.ROW, geometry.y(cell), argument);
            default -> ring.ofLine(Step.Axis.COL, geometry.x(cell), argument);
        }
        return low + ofTurn();
    }

    /** Whether the move last weighed catches the eye: it makes or fires a special, or clears a block that counts down. */
    public boolean isStriking() {
        return striking;
    }

    /** How many cells lie between the places at which two moves begin, a diagonal step counting as one. */
    public int distance(int move, int other) {
        int a = MoveList.cell(move);
        int b = MoveList.cell(other);
        return Math.max(Math.abs(geometry.x(a) - geometry.x(b)), Math.abs(geometry.y(a) - geometry.y(b)));
    }

    private double ofBeingSwapped(int cell) {
        return validator.reactsToSwap(cell)
                ? weights.reactions.ofTrigger(grid.block(cell), ReactionTrigger.SWAPPED)
                : 0;
    }

    private double ofTurn() {
        double worth = 0;
        for (int i = 0; i < ring.size; i++) {
            int from = ring.cells[i];
            int to = ring.destination(i);
            sources[to] = from;
            if (weights.wantsOut(grid.block(from))) {
                worth += GoalWeights.STEP * (weights.distances.headway(to) - weights.distances.headway(from));
            }
        }
        worth += ofGroups(finder.predict(ring));
        for (int i = 0; i < ring.size; i++) {
            sources[ring.cells[i]] = ring.cells[i];
        }
        return worth;
    }

    private double ofGroups(Groups groups) {
        double worth = 0;
        CellSet matched = groups.all;
        for (int i = 0; i < groups.cellCount(); i++) {
            int cell = groups.cellOfAll(i);
            long block = grid.block(sources[cell]);
            worth += weights.ofHit(cell, sources[cell], HitFilters.MATCH, 1 << Blocks.color(block))
                    + GoalWeights.BLOCK * Blocks.tier(block);
            worth += Blocks.isSpecial(block) ? ofFiring(cell, block) : 0;
            striking |= Pieces.hasCounter(block);
        }
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            long splashed = matched.around(band.index) & ~matched.mask(band.index) & (band.obstacles | band.covered);
            for (; splashed != 0; splashed &= splashed - 1) {
                int cell = band.first(splashed);
                int colors = weights.intricate ? colorsBeside(cell, matched) : 1;
                worth += colors == 0 ? 0 : weights.ofHit(cell, sources[cell], HitFilters.ADJACENT, colors);
            }
        }
        for (int index = 0; index < groups.count() && weights.intricate; index++) {
            worth += ofSpreading(groups, index);
        }
        for (int index = 0; index < groups.count() && !merges; index++) {
            long special = spawns.of(groups, index);
            if (special != 0) {
                striking = true;
                worth += weights.ofSpecial(special);
            }
        }
        return worth;
    }

    /** The colours of the matched cells whose adjacent hit reaches this one. */
    private int colorsBeside(int cell, CellSet matched) {
        int found = 0;
        for (int which = 0; which < 4; which++) {
            int other = geometry.neighbour(cell, which);
            if (other != Geometry.NOWHERE && matched.has(other) && !grid.topology.isWalled(other, cell)) {
                found |= 1 << Blocks.color(grid.block(sources[other]));
            }
        }
        return found;
    }

    /** What the covers under some of a group's cells do to its other cells. */
    private double ofSpreading(Groups groups, int index) {
        double most = 0;
        int bare = 0;
        for (int i = 0; i < groups.size(index); i++) {
            double worth = weights.ofClearingOn(groups.cell(index, i));
            most = Math.abs(worth) > Math.abs(most) ? worth : most;
            bare += worth == 0 ? 1 : 0;
        }
        return most * bare;
    }

    private double ofFiring(int cell, long block) {
        striking = true;
        SpecialDef special = state.types.specialOf(block);
        return ofSpending(block)
                + switch (special.kind()) {
                    case ROW_CLEAR -> ofBox(cell, geometry.cols, 0, BEAM);
                    case COL_CLEAR -> ofBox(cell, 0, geometry.rows, BEAM);
                    case BLAST -> blasts * ofBox(cell, special.radius(), special.radius(), HitFilters.BLAST);
                    case CUSTOM -> ofBox(cell, special.radius(), special.radius(), HitFilters.BLAST);
                    case COLOR_CLEAR -> ofBoard(cell) / colors;
                    case SEEKER ->
                        SOUGHT * state.config.seekerTargets()
                                + (state.config.seekersHitNeighbors()
                                        ? ofBox(cell, 1, 0, HitFilters.BLAST) + ofBox(cell, 0, 1, HitFilters.BLAST)
                                        : 0);
                };
    }

    /** Goes by the default combos; a level's own are taken to be as strong. */
    private double ofFiringSwap(int a, int b) {
        striking = true;
        long one = grid.block(a);
        long other = grid.block(b);
        double spent = ofSpending(one) + ofSpending(other);
        if (!Blocks.isSpecial(one) || !Blocks.isSpecial(other)) {
            if (validator.swapsColorClear(a, b)) {
                return spent + ofColor(Blocks.color(Blocks.isSpecial(one) ? other : one));
            }
            return Blocks.isSpecial(one) ? ofFiring(b, one) : ofFiring(a, other);
        }
        double combo = weights.ofGoals(state.goals.ofCombo(
                state.types.specialOf(one).kind(), state.types.specialOf(other).kind()));
        spent += combo;
        int colorClears = count(one, other, SpecialKind.COLOR_CLEAR);
        int bombs = count(one, other, SpecialKind.BLAST);
        int lines = count(one, other, SpecialKind.ROW_CLEAR) + count(one, other, SpecialKind.COL_CLEAR);
        if (colorClears > 0) {
            return spent + ofBoard(b) * (colorClears == 2 ? 1 : CONVERTED);
        } else if (bombs == 2) {
            int radius = state.types.specialOf(one).radius()
                    + state.types.specialOf(other).radius();
            return spent + blasts * ofBox(b, radius, radius, HitFilters.BLAST);
        } else if (lines + bombs == 2) {
            return spent + ofBox(b, geometry.cols, bombs, BEAM) + ofBox(b, bombs, geometry.rows, BEAM);
        }
        return combo + ofFiring(b, one) + ofFiring(a, other);
    }

    private double ofSpending(long block) {
        if (!Blocks.isSpecial(block)) {
            return 0;
        }
        SpecialKind kind = state.types.specialOf(block).kind();
        return weights.ofGoals(state.goals.ofFiring(kind)) - (net ? weights.ofSpecial(block) : weights.ofKeeping(kind));
    }

    private int count(long one, long other, SpecialKind kind) {
        return (state.types.specialOf(one).kind() == kind ? 1 : 0)
                + (state.types.specialOf(other).kind() == kind ? 1 : 0);
    }

    private double ofColor(int color) {
        double worth = 0;
        for (int cell = 0; cell < geometry.size; cell++) {
            if (Blocks.color(grid.block(cell)) == color && Blocks.isMatchable(grid.block(cell))) {
                worth += weights.ofHit(cell, cell, HitFilters.BLAST, 0);
            }
        }
        return worth;
    }

    private double ofBoard(int centre) {
        return ofBox(centre, geometry.cols, geometry.rows, HitFilters.BLAST);
    }

    /** A hit on every cell this far across and down from the centre, or nearer. */
    private double ofBox(int centre, int across, int down, int bit) {
        int left = Math.max(0, geometry.x(centre) - across);
        int right = Math.min(geometry.cols - 1, geometry.x(centre) + across);
        int bottom = Math.min(geometry.rows - 1, geometry.y(centre) + down);
        double worth = 0;
        double spreads = weights.intricate ? weights.ofClearingOn(centre) : 0;
        for (int y = Math.max(0, geometry.y(centre) - down); y <= bottom; y++) {
            for (int cell = y * geometry.cols + left; cell <= y * geometry.cols + right; cell++) {
                worth += weights.ofHit(cell, sources[cell], bit, 0);
                worth += spreads != 0 && weights.ofClearingOn(cell) == 0 ? spreads : 0;
            }
        }
        return worth;
    }
}
