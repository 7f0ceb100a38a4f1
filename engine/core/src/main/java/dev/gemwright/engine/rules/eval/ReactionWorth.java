package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.PackedReaction;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What each type of piece is worth for what its reactions lead to, in the units of {@link GoalWeights}. It goes by the
 * reactions alone, so a designer's own piece is valued like a built-in one.
 */
final class ReactionWorth {
    /** One more move. */
    private static final double MOVE = 2.5;

    /** A piece that an open goal wants, or brings nearer. */
    private static final double WANTED = 2.0;

    /** The share of a goal's count that having its piece on the board is worth. */
    private static final double SUPPLIED = 0.4;

    /** The turns for which a piece that is left alone is taken to go on acting. */
    private static final double TURNS_AHEAD = 3;

    private static final double LOSS = 60;

    private final State state;
    private final Grid grid;
    private final PieceTypes types;
    private final GoalWeights weights;

    /** By type, what each of its reactions does for the player each time. */
    private double[][] effects = new double[0][];

    /** By type, what a piece does for the player by staying; mostly less than 0. */
    private double[] staying = new double[0];

    /** By type, what one hit keeps from happening in this turn. */
    private double[] holdingBack = new double[0];

    /** A blast on one cell of this board, on average. */
    private double perCell;

    ReactionWorth(State state, GoalWeights weights) {
        this.state = state;
        this.weights = weights;
        grid = state.grid;
        types = state.types;
    }

    /** Values every type for the board as it is. What a reaction places has a lower number, and so comes first. */
    void survey() {
        if (effects.length < types.count()) {
            effects = new double[types.count()][];
            Arrays.setAll(effects, type -> new double[types.get(type).reactions.length]);
            staying = new double[effects.length];
            holdingBack = new double[effects.length];
        }
        // Cleared first, so that nothing depends on the board that was looked at before.
        for (double[] ofType : effects) {
            Arrays.fill(ofType, 0);
        }
        Arrays.fill(staying, 0);
        Arrays.fill(holdingBack, 0);
        if (types.reactions.isEmpty()) {
            return;
        }
        perCell = 0;
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            perCell += weights.ofPlainHit(cell, cell, HitFilters.BLAST) / grid.geometry.size;
        }
        for (int type = 0; type < effects.length; type++) {
            for (int i = 0; i < effects[type].length; i++) {
                value(type, i);
            }
        }
    }

    /** A hit with this bit and these colours of match on a piece that has this many hp. */
    double ofHit(long piece, int hp, int bit, int colors, boolean damages) {
        int type = Pieces.type(piece);
        if (type >= effects.length) {
            return 0;
        }
        double worth = damages ? holdingBack[type] - ofStaying(piece) / hp : 0;
        for (int i = 0; i < effects[type].length; i++) {
            PackedReaction reaction = types.get(type).reactions[i];
            Integer color = reaction.data.color();
            boolean named = (reaction.hits & bit) != 0;
            if (color != null && (colors >> color & 1) == 0) {
                continue;
            }
            if (reaction.data.when() == ReactionTrigger.HIT && (reaction.hits == 0 ? damages : named)) {
                worth += effects[type][i];
            } else if (reaction.data.when() == ReactionTrigger.REMOVED && damages && (reaction.hits == 0 || named)) {
                worth += effects[type][i] / hp;
            }
        }
        return worth;
    }

    /** What the piece's reactions to one trigger come to. */
    double ofTrigger(long piece, ReactionTrigger trigger) {
        int type = Pieces.type(piece);
        double worth = 0;
        for (int i = 0; type < effects.length && i < effects[type].length; i++) {
            worth += types.get(type).reactions[i].data.when() == trigger ? effects[type][i] : 0;
        }
        return worth;
    }

    /** What a piece will do by itself if it is left. */
    double ofStaying(long piece) {
        int type = Pieces.type(piece);
        double soon = Pieces.hasCounter(piece)
                ? ofTrigger(piece, ReactionTrigger.TIMER_ZERO) / Math.max(1, Pieces.counter(piece))
                : 0;
        return type < staying.length ? staying[type] + soon : 0;
    }

    private void value(int index, int which) {
        PieceType type = types.get(index);
        PackedReaction reaction = type.reactions[which];
        Reaction data = reaction.data;
        double worth = ofEffect(type, index, reaction);
        effects[index][which] = worth;
        Integer timer = type.block == null ? null : type.block.timer();
        if (data.when() == ReactionTrigger.TIMER_ZERO && timer != null) {
            staying[index] += worth * TURNS_AHEAD / timer;
            holdingBack[index] -= type.restartsItsTimer() ? worth / timer : 0;
        } else if (data.when() == ReactionTrigger.TURN_END) {
            // Those that act together do no more for being many.
            staying[index] += worth * (data.together() ? 1 / TURNS_AHEAD : TURNS_AHEAD) / data.every();
            holdingBack[index] -= data.undamaged() ? worth / data.every() : 0;
            String watched = data.unlessDamaged();
            for (int other = 0; watched != null && other < effects.length; other++) {
                holdingBack[other] -= types.get(other).piece.isCalled(watched) ? worth / data.every() : 0;
            }
        }
    }

    private double ofEffect(PieceType type, int index, PackedReaction reaction) {
        Reaction data = reaction.data;
        return switch (data.effect()) {
            case COUNT -> data.amount() * weights.ofGoals(state.goals.named(GoalType.COLLECT, data.kind()));
            case ADD_MOVES -> state.config.moveLimit() == null ? 0 : MOVE * data.amount();
            case ADD_SECONDS ->
                state.config.timeLimit() == null ? 0 : MOVE * data.amount() / BoardConfig.SECONDS_PER_MOVE;
            case LOSE -> -LOSS;
            case RESTART, RECOLOR -> 0;
            case PLACE_WANTED -> WANTED * cellsOf(type, data);
            case PLACE -> cellsOf(type, data) * ofTable(index, reaction);
            case ACTION ->
                cellsOf(type, data) * (data.where() == ReactionArea.GOAL ? 1 : 0)
                        + cellsOf(type, data) * perCell * reachOf(data.action());
            case DAMAGE ->
                data.where() == ReactionArea.KIND
                        ? ofDamageToAll(data.of())
                        : cellsOf(type, data) * (data.where() == ReactionArea.GOAL ? 1 : perCell);
        };
    }

    /** About how many cells it works on. One that goes by the cells cleared with it is valued for each. */
    private double cellsOf(PieceType type, Reaction data) {
        Integer picks = data.picks();
        double all = switch (data.where()) {
            case SELF, CLEARED_WITH -> 1;
            case BESIDE -> 2.0 * (type.width() + type.height());
            case RADIUS ->
                Math.min(
                        grid.geometry.size,
                        (type.width() + 2.0 * data.radius()) * (type.height() + 2.0 * data.radius()));
            case ANYWHERE, NEAREST, GOAL, KIND -> grid.geometry.size;
        };
        return picks == null ? all : Math.min(all, picks);
    }

    private double reachOf(@Nullable Action action) {
        double cells = grid.geometry.size;
        if (action instanceof Action.Blast blast) {
            return Math.min(cells, (2.0 * blast.radius() + 1) * (2.0 * blast.radius() + 1));
        }
        if (action instanceof Action.ClearRow || action instanceof Action.ClearColumn) {
            return Math.sqrt(cells);
        }
        if (action instanceof Action.ClearColor || action instanceof Action.ConvertAndFire) {
            return cells / state.config.colors();
        }
        if (action instanceof Action.Custom custom) {
            return custom.offsets().size();
        }
        return action instanceof Action.RandomClear random
                ? Math.min(cells, random.count())
                : action instanceof Action.Splat splat ? Math.min(cells, splat.count()) : 1;
    }

    private double ofDamageToAll(String kind) {
        double worth = 0;
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                long piece = grid.piece(cell, plane);
                if (types.of(piece).piece.isCalled(kind)) {
                    worth += weights.ofObstacle(cell)
                            + weights.ofGoals(state.goals.ofType(piece) | weights.layerGoals(cell));
                }
            }
        }
        return worth;
    }

    private double ofTable(int own, PackedReaction reaction) {
        if (reaction.pieces.length == 0) {
            return ofArrival(Pieces.ofType(own), 1);
        }
        double worth = 0;
        double total = 0;
        for (int row = 0; row < reaction.pieces.length; row++) {
            worth += reaction.weights[row]
                    * ofArrival(
                            reaction.pieces[row],
                            reaction.data.pieces().get(row).piece().hp());
            total += reaction.weights[row];
        }
        return worth / total;
    }

    private double ofArrival(long piece, int hp) {
        PieceType type = types.of(piece);
        long counted = state.goals.ofType(piece);
        double worth = weights.ofGoals(state.goals.ofLaying(piece))
                + SUPPLIED * weights.ofGoals(counted & ~state.goals.noneLeft)
                - hp * (double) Long.bitCount(counted & state.goals.noneLeft)
                + staying[Pieces.type(piece)]
                - weights.ofThreat(piece);
        if (type.special != null) {
            return worth + weights.ofSpecial(piece);
        }
        boolean obstructs = type.overlay != null || (type.block != null && type.block.kind() == BlockKind.BLOCKER);
        return worth - (obstructs ? hp * GoalWeights.OBSTACLE : 0);
    }
}
