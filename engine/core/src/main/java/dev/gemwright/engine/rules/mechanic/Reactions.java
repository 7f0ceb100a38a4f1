package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.rules.effect.PieceWatcher;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.PackedReaction;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.state.RuleCounters;
import dev.gemwright.engine.rules.state.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides when pieces react, and has them do so one at a time within a budget. */
final class Reactions implements Mechanic.OnTurnEnd, PieceWatcher {
    // A move's budget. Each reaction that is set off costs 1, and so does each cell that one works on or hits.
    private static final int BUDGET = 10_000;
    private static final int BUDGET_PER_CELL = 16;

    private final BoardOperations board;
    private final State state;
    private final Grid grid;
    private final RuleCounters counters;
    private final ReactionQueue queue = new ReactionQueue();
    private final ReactionEffects effects;
    private int budget;
    private int turn;
    private boolean acted;

    private Reactions(BoardOperations board) {
        this.board = board;
        state = board.state;
        grid = state.grid;
        counters = state.progress.counters;
        effects = new ReactionEffects(board, queue);
        reset();
    }

    static Reactions watching(BoardOperations board) {
        Reactions reactions = new Reactions(board);
        board.resolver.watch(reactions);
        return reactions;
    }

    static boolean isUsedBy(PieceType type) {
        return type.reactions.length > 0 || (type.block != null && type.block.timer() != null);
    }

    @Override
    public void reset() {
        queue.clear();
        budget = BUDGET + BUDGET_PER_CELL * grid.geometry.size;
    }

    @Override
    public void hit(int cell, int plane, HitType type, int colors, boolean damages) {
        setOff(cell, plane, ReactionTrigger.HIT, HitFilters.bit(type), colors, damages);
        if (damages) {
            noteDamage(grid.piece(cell, plane));
        }
    }

    @Override
    public void removing(int cell, int plane, @Nullable HitType cause, int colors) {
        int bit = cause == null ? 0 : HitFilters.bit(cause);
        long piece = grid.piece(cell, plane);
        setOff(cell, plane, ReactionTrigger.REMOVED, bit, colors, true);
        noteDamage(piece);
        if (plane == Grid.BLOCK && (Blocks.isNormal(piece) || Blocks.isSpecial(piece))) {
            setOffAll(cell, ReactionTrigger.BLOCK_CLEARED, bit, colors);
        }
    }

    @Override
    public void swapped(int cell) {
        setOff(cell, Grid.BLOCK, ReactionTrigger.SWAPPED, 0, 0, true);
    }

    @Override
    public boolean isWaiting() {
        return !queue.isEmpty();
    }

    @Override
    public boolean answer() {
        if (budget <= 0) {
            queue.clear();
        }
        if (queue.isEmpty()) {
            return false;
        }
        int cost = effects.apply(queue.take());
        budget -= cost;
        acted |= cost > 0;
        return true;
    }

    @Override
    public void turnEnded(int firstNewId) {
        if (!state.progress.goalsDone()) {
            countTurn();
            for (int cell = 0; cell < grid.geometry.size; cell++) {
                boolean old = !grid.isEmpty(cell) && grid.id(cell) < firstNewId;
                if (old) {
                    tickTimer(cell);
                }
                for (int plane = 0; plane < grid.planes(cell); plane++) {
                    if (old || plane != Grid.BLOCK) {
                        setOff(cell, plane, ReactionTrigger.TURN_END, 0, 0, true);
                    }
                }
            }
            board.endStep();
            acted = false;
            if (isWaiting()) {
                board.resolver.fireWaiting();
            }
            if (acted) {
                board.resolve();
            }
        }
        forgetDamage();
    }

    /** Turns are counted only where some reaction goes by them. */
    private void countTurn() {
        for (int i = 0; i < state.types.reactions.size(); i++) {
            if (state.types.reactions.get(i).data.every() > 1) {
                int slot = counters.slot("turns");
                turn = counters.get(slot) + 1;
                counters.set(slot, turn);
                return;
            }
        }
    }

    private void tickTimer(int cell) {
        long block = grid.block(cell);
        Integer timer = state.types.traits(block).timer();
        if (timer == null || (Pieces.wasDamaged(block) && state.types.of(block).restartsItsTimer())) {
            return;
        }
        int left = Pieces.counter(block) - 1;
        grid.change(cell, Pieces.withCounter(block, left > 0 ? left : timer));
        board.listener.timerTicked(cell);
        if (left <= 0) {
            setOff(cell, Grid.BLOCK, ReactionTrigger.TIMER_ZERO, 0, 0, true);
        }
    }

    private void setOffAll(int cell, ReactionTrigger trigger, int hit, int colors) {
        for (int plane = 0; plane < grid.planes(cell); plane++) {
            if (plane != Grid.BLOCK) {
                setOff(cell, plane, trigger, hit, colors, true);
            }
        }
    }

    /** {@code counts} says whether it sets off a reaction that names no hits. */
    private void setOff(int cell, int plane, ReactionTrigger trigger, int hit, int colors, boolean counts) {
        long piece = grid.piece(cell, plane);
        for (PackedReaction reaction : state.types.of(piece).reactions) {
            if (reaction.data.when() == trigger
                    && budget > 0
                    && isCausedBy(reaction, hit, colors, counts)
                    && holds(reaction, piece, plane)) {
                budget--;
                queue.add(reaction, cell, piece, plane == Grid.BLOCK ? grid.id(cell) : 0);
            }
        }
    }

    private boolean isCausedBy(PackedReaction reaction, int hit, int colors, boolean counts) {
        Reaction data = reaction.data;
        Integer color = data.color();
        return switch (data.when()) {
            case HIT, REMOVED, BLOCK_CLEARED ->
                (reaction.hits == 0 ? counts : (reaction.hits & hit) != 0)
                        && (color == null || (colors >> color & 1) != 0);
            case TURN_END -> turn % data.every() == 0 && !(data.together() && queue.has(reaction));
            case TIMER_ZERO, SWAPPED -> true;
        };
    }

    private boolean holds(PackedReaction reaction, long piece, int plane) {
        Integer most = reaction.data.atMostHp();
        return (most == null || (plane == Grid.BLOCK ? Blocks.hp(piece) : Covers.hp(piece)) <= most)
                && !(reaction.data.undamaged() && Pieces.wasDamaged(piece))
                && (reaction.damagedCounter == null || counters.get(counters.slot(reaction.damagedCounter)) == 0);
    }

    private void noteDamage(long piece) {
        for (int i = 0; i < state.types.damageWatchers.size(); i++) {
            PackedReaction reaction = state.types.damageWatchers.get(i);
            if (state.types.of(piece).piece.isCalled(Objects.requireNonNull(reaction.data.unlessDamaged()))) {
                counters.set(counters.slot(Objects.requireNonNull(reaction.damagedCounter)), 1);
            }
        }
    }

    private void forgetDamage() {
        for (int i = 0; i < state.types.damageWatchers.size(); i++) {
            counters.set(counters.slot(Objects.requireNonNull(state.types.damageWatchers.get(i).damagedCounter)), 0);
        }
        for (int cell = 0; cell < grid.geometry.size; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                grid.markDamaged(cell, plane, false);
            }
        }
    }
}
