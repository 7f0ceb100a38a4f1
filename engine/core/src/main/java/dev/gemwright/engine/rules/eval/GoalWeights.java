package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.mechanic.Mechanics;
import dev.gemwright.engine.rules.state.GoalIndex;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.Arrays;
import java.util.List;

/**
 * What a player wants of a board, in units of one hit on a piece that a goal counts. It reads only what a player sees:
 * neither the board's stream nor the moves left.
 */
final class GoalWeights {
    /** Any block that clears. */
    static final double BLOCK = 0.03;

    /** A hit on a blocker or an overlay, wanted by a goal or not. */
    static final double OBSTACLE = 0.4;

    /** The same, on top, for each ingredient that it holds up. */
    private static final double IN_THE_WAY = 0.85;

    /** One cell of an ingredient's way to an exit. */
    static final double STEP = 1.2;

    // What a goal counts: a block of its colour, a special fired, and the points of one block.
    private static final double COLOR = 0.5;
    private static final double FIRING = 4.0;
    private static final double COMBO = 24;
    private static final double ITEM = 4;
    private static final double SCORED_BLOCK = 0.3;

    /** What a piece is worth on top in a cell that no line of three passes through. */
    private static final double REMOTE = 1.5;

    // A special that waits on the board.
    private static final double LINE = 2.5;
    private static final double BLAST = 2.5;
    private static final double COLOR_CLEAR = 6.0;

    /** Its share of that where only colours count, as most of what it hits is of another. */
    private static final double FOR_COLORS = 0.4;

    final ExitDistances distances;
    final ReactionWorth reactions;

    /** Whether a hit needs more than {@link #ofPlainHit}. */
    boolean intricate;

    private final State state;
    private final Grid grid;
    private final Mechanics mechanics;
    private final Progress progress;
    private final GoalIndex goals;
    private final double[] perCount;
    private final long[] combosWith = new long[SpecialKind.values().length];
    private final double[] remoteness;
    private final double perPoint;
    private final double specialScale;
    private final boolean hasGoals;

    /** For each cell, how many wanted ingredients have yet to pass it. */
    private final int[] traffic;

    /** For each cell, what one hit on its layers does for the items under it. */
    private final double[] overItems;

    GoalWeights(Game game) {
        state = game.state;
        mechanics = game.mechanics;
        grid = state.grid;
        progress = state.progress;
        goals = state.goals;
        distances = new ExitDistances(grid.geometry, grid.topology);
        perPoint = SCORED_BLOCK / Math.max(1, state.config.scoring().perBlock());
        List<GoalDef> defs = state.config.goals();
        hasGoals = !defs.isEmpty();
        boolean colorsOnly = hasGoals && defs.stream().allMatch(goal -> goal.type() == GoalType.CLEAR_COLOR);
        specialScale = colorsOnly ? FOR_COLORS : 1;
        perCount = new double[defs.size()];
        for (int goal = 0; goal < perCount.length; goal++) {
            perCount[goal] = switch (defs.get(goal).type()) {
                case SCORE -> perPoint;
                case CLEAR_COLOR -> COLOR;
                case CLEAR_TAGGED, CLEAR_LAYER, CLEAR_OVERLAY, CLEAR_ALL, COLLECT, COVER_CELLS -> 1;
                case UNCOVER_ITEMS -> ITEM;
                case INGREDIENTS, EXIT_TAGGED -> STEP * (distances.longest + 2);
                case FIRE_SPECIALS -> FIRING;
                case FIRE_SPECIAL -> 2 * FIRING;
                case FIRE_COMBO -> COMBO;
            };
        }
        for (SpecialKind one : SpecialKind.values()) {
            for (SpecialKind other : SpecialKind.values()) {
                combosWith[one.ordinal()] |= goals.ofCombo(one, other);
            }
        }
        traffic = new int[grid.geometry.size];
        overItems = new double[traffic.length];
        reactions = new ReactionWorth(state, this);
        remoteness = new double[grid.geometry.size];
        for (int cell = 0; cell < remoteness.length; cell++) {
            double missing = 1 - (linesThrough(cell, 1, 0) + linesThrough(cell, 0, 1)) / 6.0;
            remoteness[cell] = 1 + REMOTE * missing;
        }
    }

    /** Takes in the ingredients' ways, the items and the reactions, which {@link #ofHit} and {@link #ofObstacle} go by until the next call. */
    void survey() {
        state.grid.catchUp();
        mechanics.wireNewOnes();
        intricate = state.types.hasIntricate || grid.topology.hasWalls || grid.topology.items.length > 0;
        if (goals.ingredients != 0) {
            traceIngredients();
        }
        if (intricate) {
            findItems();
            reactions.survey();
        }
    }

    private void findItems() {
        Arrays.fill(overItems, 0);
        for (int corner : grid.topology.items) {
            HiddenItem item = grid.cells.get(corner).item();
            int cells = item == null ? 0 : item.width() * item.height();
            for (int i = 0; item != null && i < cells; i++) {
                int cell = grid.geometry.step(corner, i % item.width(), i / item.width());
                if (cell != Geometry.NOWHERE) {
                    overItems[cell] += ofGoals(goals.named(GoalType.UNCOVER_ITEMS, item.kind())) / Math.sqrt(cells) / 2;
                }
            }
        }
    }

    /** One hit on a layer of this cell, for the items under it. */
    double ofDigging(int cell) {
        return overItems[cell] * remoteness[cell];
    }

    private void traceIngredients() {
        Arrays.fill(traffic, 0);
        for (int cell = 0; cell < traffic.length && ingredients(); cell++) {
            if (wantsOut(grid.block(cell))) {
                for (int on = distances.next[cell]; on != Geometry.NOWHERE; on = distances.next[on]) {
                    traffic[on]++;
                }
            }
        }
    }

    /** Whether an open goal counts ingredients. */
    boolean ingredients() {
        return (goals.ingredients & progress.openGoals) != 0;
    }

    /** Whether this is an ingredient that an open goal counts. */
    boolean wantsOut(long block) {
        return Blocks.isIngredient(block) && (goals.ofExit(block) & progress.openGoals) != 0;
    }

    /** What the goals still ask for or, if there are none, the score as a debt that is paid off. */
    double owed() {
        double owed = hasGoals ? 0 : -perPoint * progress.score;
        for (int goal = 0; goal < perCount.length; goal++) {
            owed += perCount[goal] * progress.remaining(goal);
        }
        return owed;
    }

    /** One count towards each of these goals that is open. */
    double ofGoals(long counted) {
        double worth = 0;
        for (long open = counted & progress.openGoals; open != 0; open &= open - 1) {
            worth += perCount[Long.numberOfTrailingZeros(open)];
        }
        return worth;
    }

    /** A hit with this bit on a cell, were the block of the cell {@code from} in it. {@code colors} has a bit for each colour of match behind it. */
    double ofHit(int cell, int from, int bit, int colors) {
        return intricate ? ofIntricateHit(cell, from, bit, colors) : ofPlainHit(cell, from, bit);
    }

    private double ofIntricateHit(int cell, int from, int bit, int colors) {
        long overlay = grid.overlays[cell];
        double worth = reactions.ofHit(overlay, Covers.hp(overlay), bit, colors, Covers.has(overlay, bit));
        worth += Covers.has(overlay, bit) ? ofOverlayHit(cell) : 0;
        long block = grid.block(grid.anchor(from));
        BlockInit traits = state.types.traits(block);
        boolean reached = block != Blocks.NONE && !Covers.has(overlay, Covers.ABSORBS);
        boolean damaged = reached && (Blocks.hurtBy(block) & bit) != 0 && answers(traits, colors);
        long layer = grid.layers.top(cell);
        CellLayer cover = state.types.of(layer).layer;
        if (cover != null && Covers.has(layer, bit)) {
            double ofLayer =
                    ofLayerHit(cell) + ofDigging(cell) + reactions.ofHit(layer, Covers.hp(layer), bit, colors, true);
            boolean kept = traits.shieldsLayers() || (cover.onlyWhenCleared() && (!damaged || Blocks.isBlocker(block)));
            // A hit on what keeps the layer from it is a step towards it.
            worth += !kept ? ofLayer : damaged ? ofLayer / 2 : 0;
        }
        double ofBlock = (reached ? reactions.ofHit(block, Blocks.hp(block), bit, colors, damaged) : 0)
                + (damaged ? ofBlockHit(cell, block, 0) : 0);
        // The other cells of one that takes a single hit add little.
        return worth
                + (traits.oncePerRound() ? ofBlock / Math.sqrt((double) traits.width() * traits.height()) : ofBlock);
    }

    private static boolean answers(BlockInit traits, int colors) {
        boolean any = colors == 0 || traits.colors().isEmpty();
        for (int i = 0; i < traits.colors().size(); i++) {
            any |= (colors >> traits.colors().get(i) & 1) != 0;
        }
        return any;
    }

    /** What a block that clears in this cell sets off in its covers, for each cell that clears with it. */
    double ofClearingOn(int cell) {
        double worth = 0;
        for (int plane = 0; plane < grid.planes(cell); plane++) {
            worth += plane == Grid.BLOCK
                    ? 0
                    : reactions.ofTrigger(grid.piece(cell, plane), ReactionTrigger.BLOCK_CLEARED);
        }
        return worth;
    }

    /** As {@link #ofHit}, with no regard to reactions or bodies. */
    double ofPlainHit(int cell, int from, int bit) {
        double worth = 0;
        long overlay = grid.overlays[cell];
        if (Covers.has(overlay, bit)) {
            worth += ofOverlayHit(cell);
        }
        long layer = grid.layers.top(cell);
        if (Covers.has(layer, bit)) {
            worth += ofLayerHit(cell);
        }
        long block = grid.block(from);
        if ((Blocks.hurtBy(block) & bit) == 0 || Covers.has(overlay, Covers.ABSORBS)) {
            return worth;
        }
        return ofBlockHit(cell, block, worth);
    }

    private double ofOverlayHit(int cell) {
        return ofObstacle(cell) + ofGoals(goals.ofType(grid.overlays[cell])) * remoteness[cell];
    }

    private double ofLayerHit(int cell) {
        return ofGoals(layerGoals(cell)) * remoteness[cell];
    }

    /** Adds to a worth. */
    private double ofBlockHit(int cell, long block, double worth) {
        double wanted = ofGoals(goals.ofBlock(block)) + ofThreat(block);
        if (Blocks.isBlocker(block)) {
            return worth + ofObstacle(cell) + wanted * remoteness[cell];
        }
        boolean scores = !hasGoals || (goals.score & progress.openGoals) != 0;
        return worth + wanted + (scores ? SCORED_BLOCK : BLOCK) + STEP * traffic[cell];
    }

    /** A hit on a blocker or an overlay in this cell, goals aside. */
    double ofObstacle(int cell) {
        return OBSTACLE + IN_THE_WAY * traffic[cell];
    }

    /** The goals that count one of the cell's layers, for the top one is in the way of the rest. */
    long layerGoals(int cell) {
        long counted = 0;
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            counted |= goals.ofType(grid.layers.at(cell, depth));
        }
        return counted;
    }

    /** How much more a goal's piece is worth here than in the open, where it will sooner be hit by chance. */
    double remoteness(int cell) {
        return remoteness[cell];
    }

    /** Being rid of a block, for the harm that it would do. */
    double ofThreat(long block) {
        return Pieces.hasCounter(block) ? mechanics.threatOf(block) : 0;
    }

    /** Whether any block of this game can do harm. */
    boolean hasThreats() {
        return mechanics.hasThreats();
    }

    /** Having the special of this block on the board. */
    double ofSpecial(long block) {
        SpecialKind kind = state.types.specialOf(block).kind();
        return ofGoals(goals.ofFiring(kind)) / 2
                + ofKeeping(kind)
                + specialScale
                        * switch (kind) {
                            case ROW_CLEAR, COL_CLEAR, SEEKER -> LINE;
                            case BLAST, CUSTOM -> BLAST;
                            case COLOR_CLEAR -> COLOR_CLEAR;
                        };
    }

    /** Having a special of this kind, for the combos that open goals ask for. */
    double ofKeeping(SpecialKind kind) {
        return ofGoals(combosWith[kind.ordinal()]) / 3;
    }

    private int linesThrough(int cell, int dx, int dy) {
        int reach = 0;
        for (int side = -1; side <= 1; side += 2) {
            for (int far = 1; far <= 2 && isSolid(grid.geometry.step(cell, side * far * dx, side * far * dy)); far++) {
                reach++;
            }
        }
        return Math.max(0, reach - 1);
    }

    private boolean isSolid(int cell) {
        return cell != Geometry.NOWHERE && grid.topology.solid.has(cell);
    }
}
