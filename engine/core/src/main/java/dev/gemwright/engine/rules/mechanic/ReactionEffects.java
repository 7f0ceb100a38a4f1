package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.rules.effect.Firing;
import dev.gemwright.engine.rules.effect.IntricateHits;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.PackedReaction;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Does what the reaction that was last taken from the queue says. */
final class ReactionEffects {
    private final BoardOperations board;
    private final State state;
    private final Grid grid;
    private final Progress progress;
    private final RulesListener listener;
    private final Firing firing;
    private final IntricateHits hits;
    private final ReactionQueue source;
    private final ReactionAreas areas;
    private final Placing placing;
    private final int[] nextColors = new int[Limits.MAX_COLORS];
    private final int[] candidates;
    private final int[] targets;

    /** For each of the targets, the piece that goes there. */
    private final long[] pieces;

    ReactionEffects(BoardOperations board, ReactionQueue source) {
        this.board = board;
        this.source = source;
        state = board.state;
        grid = state.grid;
        progress = state.progress;
        listener = board.listener;
        firing = board.resolver.firing();
        hits = firing.hits.intricate;
        areas = new ReactionAreas(board);
        placing = new Placing(board, source);
        candidates = new int[state.geometry.size];
        targets = new int[candidates.length];
        pieces = new long[candidates.length];
        List<Integer> colors = state.config.dealtColors();
        Arrays.setAll(
                nextColors,
                color -> colors.stream()
                        .filter(other -> other > color)
                        .findFirst()
                        .orElse(colors.isEmpty() ? color : colors.get(0)));
    }

    /** Returns what it cost, which is 0 if there was nothing to do. */
    int apply(PackedReaction reaction) {
        Reaction data = reaction.data;
        int count = data.hasArea() ? pickTargets(reaction) : 0;
        if (data.hasArea() ? count == 0 : !hasEffect(data)) {
            return 0;
        }
        listener.reacting(source.cell, source.piece, data, targets, count);
        int landed = hits.landed;
        switch (data.effect()) {
            case COUNT -> progress.advance(state.goals.named(GoalType.COLLECT, data.kind()), data.amount());
            case ADD_MOVES -> progress.addMoves(data.amount());
            case ADD_SECONDS -> progress.addMillis(1000L * data.amount());
            case LOSE -> board.lose(LossReason.REACTION);
            case RESTART -> change(source.cell, Pieces.withCounter(grid.block(source.cell), timer()));
            case DAMAGE -> damage(data, count);
            case ACTION, PLACE, PLACE_WANTED, RECOLOR -> {
                for (int i = 0; i < count; i++) {
                    applyTo(data, targets[i], pieces[i]);
                }
            }
        }
        listener.progressed(source.cell);
        return Math.max(1, count + hits.landed - landed);
    }

    private boolean hasEffect(Reaction data) {
        return switch (data.effect()) {
            case COUNT -> (state.goals.named(GoalType.COLLECT, data.kind()) & progress.openGoals) != 0;
            case ADD_MOVES -> progress.movesLeft != Progress.UNLIMITED;
            case ADD_SECONDS -> progress.millisLeft != Progress.UNLIMITED;
            case RESTART ->
                placing.isSource(source.cell, Grid.BLOCK)
                        && timer() > 0
                        && Pieces.counter(grid.block(source.cell)) != timer();
            default -> true;
        };
    }

    private int timer() {
        Integer timer = state.types.traits(grid.block(source.cell)).timer();
        return timer == null ? 0 : timer;
    }

    private int pickTargets(PackedReaction reaction) {
        areas.find(reaction, source.cell, source.piece);
        Integer picks = reaction.data.picks();
        int count = 0;
        if (picks == null) {
            for (int i = 0, size = areas.area.list(candidates); i < size; i++) {
                pieces[count] = placing.choose(reaction);
                if (suits(reaction.data, candidates[i], pieces[count])) {
                    targets[count++] = candidates[i];
                }
            }
            return count;
        }
        for (int pick = 0; pick < picks && count < targets.length; pick++) {
            pieces[count] = placing.choose(reaction);
            int size = listSuitable(reaction.data, pieces[count]);
            if (size > 1) {
                listener.pickingAtRandom();
            }
            if (size > 0) {
                targets[count] = candidates[progress.rng.pick(size)];
                areas.area.remove(targets[count++]);
            }
        }
        return count;
    }

    private int listSuitable(Reaction data, long piece) {
        int count = 0;
        int nearest = Integer.MAX_VALUE;
        for (int i = 0, size = areas.area.list(candidates); i < size; i++) {
            int cell = candidates[i];
            int distance = data.where() == ReactionArea.NEAREST ? areas.distance(source.cell, source.piece, cell) : 0;
            if (distance <= nearest
                    && suits(data, cell, piece)
                    && (distance > 0 || data.where() != ReactionArea.NEAREST)) {
                count = distance < nearest ? 0 : count;
                nearest = distance;
                candidates[count++] = cell;
            }
        }
        return count;
    }

    private boolean suits(Reaction data, int cell, long piece) {
        return switch (data.effect()) {
            case PLACE, PLACE_WANTED -> placing.fits(data, cell, piece);
            case RECOLOR -> Blocks.color(grid.block(cell)) >= 0;
            case DAMAGE ->
                isDirect(data)
                        ? isDamaged(data, cell, Grid.OVERLAY)
                                || isDamaged(data, cell, Grid.BLOCK)
                                || isDamaged(data, cell, Grid.TOP_LAYER)
                        : !grid.isEmpty(cell) || grid.isCovered(cell);
            default -> true;
        };
    }

    private void applyTo(Reaction data, int cell, long piece) {
        if (data.places()) {
            placing.place(data, cell, piece);
        } else if (data.effect() == ReactionEffect.RECOLOR) {
            change(cell, Blocks.withColor(grid.block(cell), nextColors[Blocks.color(grid.block(cell))]));
        } else {
            firing.fireNow(
                    Objects.requireNonNull(data.action()),
                    cell,
                    source.id == 0 ? BlockInit.COLORLESS : Blocks.color(source.piece),
                    source.id);
        }
    }

    private void change(int cell, long block) {
        grid.change(cell, block);
        listener.pieceSet(cell, Grid.BLOCK);
    }

    private void damage(Reaction data, int count) {
        areas.area.clear();
        for (int i = 0; i < count; i++) {
            areas.area.add(targets[i]);
        }
        if (!isDirect(data)) {
            firing.hits.strike(areas.area, HitType.TOOL);
            return;
        }
        for (int i = 0, size = areas.area.list(targets); i < size; i++) {
            // The layer goes before the block, whose clearing could bring another to the top.
            damageIfMeant(data, targets[i], Grid.OVERLAY);
            damageIfMeant(data, targets[i], Grid.TOP_LAYER);
            damageIfMeant(data, targets[i], Grid.BLOCK);
        }
        firing.hits.finish();
    }

    private void damageIfMeant(Reaction data, int cell, int plane) {
        if (isDamaged(data, cell, plane)) {
            hits.damage(cell, plane);
        }
    }

    private static boolean isDirect(Reaction data) {
        return data.where() == ReactionArea.SELF || data.where() == ReactionArea.KIND;
    }

    private boolean isDamaged(Reaction data, int cell, int plane) {
        if (plane >= grid.planes(cell)) {
            return false;
        }
        if (data.where() == ReactionArea.KIND) {
            return state.types.of(grid.piece(cell, plane)).piece.isCalled(data.of());
        }
        return cell == source.cell
                ? placing.isSource(cell, plane)
                : Pieces.type(grid.piece(cell, plane)) == Pieces.type(source.piece);
    }
}
