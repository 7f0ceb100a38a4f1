package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.RuleCounters;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;
import java.util.Objects;

/** Decides when a spawner gives a piece of its queue or of a drop rule, in place of a usual block. */
final class Drops {
    /** What {@link #next} gives when the spawner is to make a usual block. */
    static final long USUAL = -1;

    private final State state;
    private final Grid grid;
    private final RuleCounters counters;
    private final Supply supply;
    private final RulesListener listener;
    private final Rule[] rules;

    /** For each type of block, the rules that count it as their piece. */
    private long[] rulesByType = new long[0];

    private boolean counted;

    /** A rule with its packed blocks, its counters, and how many of its pieces are on the board. */
    private final class Rule {
        final DropRule data;
        final Supply.Packed[] blocks;
        final int dropped;
        final int blocksSince;
        final int lastMove;
        int onBoard;

        Rule(DropRule data) {
            this.data = data;
            blocks = data.blocks().stream().map(supply::pack).toArray(Supply.Packed[]::new);
            dropped = counters.slot("dropped:" + data.name());
            blocksSince = counters.slot("blocksSinceDrop:" + data.name());
            lastMove = counters.slot("moveOfDrop:" + data.name());
        }
    }

    Drops(State state, Supply supply, RulesListener listener) {
        this.state = state;
        this.supply = supply;
        this.listener = listener;
        grid = state.grid;
        counters = state.progress.counters;
        rules = state.config.drops().stream().map(Rule::new).toArray(Rule[]::new);
    }

    /** Whether any spawner may give other than usual blocks. */
    boolean areUsed() {
        return rules.length > 0 || grid.topology.hasCannons;
    }

    /** Call it when pieces may have left the board. */
    void forgetCounts() {
        counted = false;
    }

    /** What the spawner gives now: a block, {@link #USUAL}, or {@link Blocks#NONE} from a cannon that has nothing to give. */
    long next(int spawner) {
        CellState cell = grid.cells.get(spawner);
        Cannon cannon = cell.cannon();
        if (cannon != null && !cannon.queue().isEmpty()) {
            Cannon shorter = cannon.toBuilder()
                    .queue(cannon.queue().subList(1, cannon.queue().size()))
                    .build();
            grid.refit(spawner, cell.toBuilder().cannon(shorter).build());
            listener.refitted(spawner);
            counted = false;
            return supply.colored(supply.pack(cannon.queue().get(0)));
        }
        countPieces();
        long block = cannon != null && cannon.only() ? Blocks.NONE : USUAL;
        boolean taken = false;
        for (Rule rule : rules) {
            if (rule.data.isUsedBy(cannon)) {
                if (!taken && mayDrop(rule) && isDue(rule)) {
                    block = drop(rule);
                    taken = true;
                } else {
                    counters.set(rule.blocksSince, Math.min(Limits.MAX_MOVES, counters.get(rule.blocksSince) + 1));
                }
            }
        }
        return block;
    }

    /** A block has come in, by a rule or not. */
    void count(long block) {
        for (long mine = rulesOf(block); mine != 0; mine &= mine - 1) {
            rules[Long.numberOfTrailingZeros(mine)].onBoard++;
        }
    }

    private boolean mayDrop(Rule rule) {
        Integer most = rule.data.most();
        Integer total = rule.data.total();
        return (most == null || rule.onBoard < most)
                && (total == null || counters.get(rule.dropped) < total || aGoalNeedsMore(rule));
    }

    private boolean aGoalNeedsMore(Rule rule) {
        long wanted = 0;
        for (Supply.Packed piece : rule.blocks) {
            wanted |= Blocks.isIngredient(piece.block())
                    ? state.goals.ofExit(piece.block())
                    : state.goals.ofType(piece.block());
        }
        for (wanted &= state.progress.openGoals & ~state.goals.noneLeft; wanted != 0; wanted &= wanted - 1) {
            if (state.progress.remaining(Long.numberOfTrailingZeros(wanted)) > rule.onBoard) {
                return true;
            }
        }
        return false;
    }

    /** The chance comes last, so that it costs a draw only when it decides. */
    private boolean isDue(Rule rule) {
        Integer least = rule.data.least();
        Integer moves = rule.data.everyMoves();
        Integer blocks = rule.data.everyBlocks();
        Integer first = counters.get(rule.dropped) == 0 ? rule.data.firstAfter() : null;
        Integer chance = rule.data.chance();
        return (least == null && moves == null && blocks == null && chance == null)
                || (least != null && rule.onBoard < least)
                || (moves != null && state.progress.moveCount - counters.get(rule.lastMove) >= moves)
                || (blocks != null && counters.get(rule.blocksSince) >= (first == null ? blocks - 1 : first))
                || (chance != null && state.progress.rng.pick(100) < chance);
    }

    private long drop(Rule rule) {
        counters.set(rule.dropped, Math.min(Limits.MAX_MOVES, counters.get(rule.dropped) + 1));
        counters.set(rule.blocksSince, 0);
        counters.set(rule.lastMove, state.progress.moveCount);
        return supply.colored(rule.blocks[rule.blocks.length == 1 ? 0 : state.progress.rng.pick(rule.blocks.length)]);
    }

    private void countPieces() {
        if (!counted) {
            counted = true;
            for (Rule rule : rules) {
                rule.onBoard = 0;
            }
            for (int cell = 0; cell < grid.geometry.size; cell++) {
                count(grid.block(cell));
            }
        }
    }

    private long rulesOf(long block) {
        if (Pieces.type(block) >= rulesByType.length) {
            indexNewTypes();
        }
        return block == Blocks.NONE ? 0 : rulesByType[Pieces.type(block)];
    }

    private void indexNewTypes() {
        int known = rulesByType.length;
        rulesByType = Arrays.copyOf(rulesByType, state.types.count());
        for (int type = known; type < rulesByType.length; type++) {
            BlockInit block = state.types.get(type).block;
            for (int i = 0; i < rules.length && block != null && type != Pieces.PART; i++) {
                rulesByType[type] |=
                        rules[i].data.blocks().stream().anyMatch(piece -> isSamePiece(piece, block)) ? 1L << i : 0;
            }
        }
    }

    /** A piece is known by its first tag, whatever damage it has taken. One with no tag is known by what it is. */
    private static boolean isSamePiece(BlockInit dropped, BlockInit block) {
        if (!dropped.tags().isEmpty()) {
            return block.tags().contains(dropped.tags().get(0));
        }
        return dropped.kind() == block.kind()
                && Objects.equals(dropped.special(), block.special())
                && dropped.hasCounter() == block.hasCounter();
    }
}
