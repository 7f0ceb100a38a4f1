package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.HitFilters;
import dev.gemwright.engine.rules.grid.PackedReaction;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.List;

/** Picks the pieces that the reaction last taken from the queue places, and puts them down. */
final class Placing {
    /** Marks a block that is still to get its colour. No real colour has this number. */
    private static final int TO_BE_COLORED = 14;

    private final BoardOperations board;
    private final State state;
    private final Grid grid;
    private final PieceTypes types;
    private final ReactionQueue source;

    /** By family, the special that a goal is given. */
    private final long[] specials = new long[SpecialFamily.values().length];

    /** By goal, the families that it wants. */
    private final List<List<SpecialFamily>> families = new ArrayList<>();

    private final int[] servable;

    Placing(BoardOperations board, ReactionQueue source) {
        this.board = board;
        this.source = source;
        state = board.state;
        grid = state.grid;
        types = state.types;
        for (SpecialKind kind :
                List.of(SpecialKind.ROW_CLEAR, SpecialKind.BLAST, SpecialKind.COLOR_CLEAR, SpecialKind.SEEKER)) {
            BlockInit block = BlockInit.builder().special(SpecialDef.of(kind)).build();
            specials[SpecialFamily.of(kind).ordinal()] = prepared(types.pack(block), block);
        }
        for (GoalDef goal : state.config.goals()) {
            families.add(
                    goal.type() == GoalType.FIRE_SPECIALS
                            ? List.of(SpecialFamily.LINE)
                            : goal.families().stream()
                                    .filter(family -> family != SpecialFamily.CUSTOM)
                                    .toList());
        }
        servable = new int[families.size()];
    }

    /** The next piece of a reaction, or 0 if it has none to place. */
    long choose(PackedReaction reaction) {
        long wanted = reaction.data.effect() == ReactionEffect.PLACE_WANTED ? chooseWanted() : 0;
        if (wanted != 0 || !reaction.data.places()) {
            return wanted;
        }
        if (reaction.pieces.length == 0) {
            return reaction.data.effect() == ReactionEffect.PLACE ? copyOf(source.piece) : 0;
        }
        if (reaction.pieces.length > 1) {
            board.listener.pickingAtRandom();
        }
        int row = reaction.pieces.length == 1 ? 0 : state.progress.rng.pick(reaction.weights);
        return prepared(reaction.pieces[row], reaction.data.pieces().get(row).piece());
    }

    boolean fits(Reaction reaction, int cell, long piece) {
        PieceType type = types.of(piece);
        boolean own = reaction.where() == ReactionArea.SELF;
        long block = grid.block(cell);
        if (type.overlay != null) {
            return grid.overlays[cell] == Covers.NONE
                    ? own || Blocks.isNormal(block)
                    : own && isSource(cell, Grid.OVERLAY);
        }
        if (type.layer != null) {
            return (own && isSource(cell, Grid.TOP_LAYER))
                    || (grid.layers.count(cell) < Limits.MAX_LAYERS && !hasLayer(cell, type.kind));
        }
        PieceType reacting = types.of(source.piece);
        return piece != 0
                && (grid.isEmpty(cell)
                        ? state.geometry.isWithin(cell, source.cell, reacting.width(), reacting.height())
                        : (own && isSource(grid.anchor(cell), Grid.BLOCK))
                                || (Pieces.type(block) == 0 && grid.overlays[cell] == Covers.NONE));
    }

    void place(Reaction reaction, int cell, long piece) {
        PieceType type = types.of(piece);
        if (type.overlay != null) {
            grid.setOverlay(cell, piece);
            board.listener.pieceSet(cell, Grid.OVERLAY);
        } else if (type.layer != null) {
            placeLayer(cell, piece, reaction.where() == ReactionArea.SELF && isSource(cell, Grid.TOP_LAYER));
        } else {
            long block = Blocks.color(piece) == TO_BE_COLORED ? Blocks.withColor(piece, colorFor(cell)) : piece;
            grid.removeWhole(cell);
            state.create(cell, block);
            board.listener.pieceSet(cell, Grid.BLOCK);
        }
    }

    /** Whether the reacting piece still lies in this plane of this cell. */
    boolean isSource(int cell, int plane) {
        if (cell != source.cell || plane >= grid.planes(cell)) {
            return false;
        }
        return plane == Grid.BLOCK
                ? source.id != 0 && !grid.isEmpty(cell) && grid.id(cell) == source.id
                : Pieces.type(grid.piece(cell, plane)) == Pieces.type(source.piece);
    }

    /** One that nothing damages goes to the bottom, where it keeps no hit from the others. */
    private void placeLayer(int cell, long layer, boolean replacesTop) {
        boolean isNew = !hasLayer(cell, types.of(layer).kind);
        if (replacesTop) {
            grid.popLayer(cell);
        }
        if (Covers.has(layer, HitFilters.ALL)) {
            grid.pushLayer(cell, layer);
        } else {
            grid.pushLayerUnder(cell, layer);
        }
        board.listener.pieceSet(cell, Grid.TOP_LAYER);
        state.progress.advance(isNew ? state.goals.ofLaying(layer) : 0);
        board.listener.progressed(cell);
    }

    private boolean hasLayer(int cell, int kind) {
        for (int depth = 0; depth < grid.layers.count(cell); depth++) {
            if (types.of(grid.layers.at(cell, depth)).kind == kind) {
                return true;
            }
        }
        return false;
    }

    private int colorFor(int cell) {
        int color = grid.isEmpty(cell) && source.id != 0 ? Blocks.color(source.piece) : Blocks.color(grid.block(cell));
        return color >= 0 ? color : board.supply.drawColor();
    }

    private long prepared(long packed, PieceDef piece) {
        boolean dealt = piece instanceof BlockInit block
                && block.color() == null
                && !(state.config.colorlessSpecials() && block.special() != null);
        return dealt ? Blocks.withColor(packed, TO_BE_COLORED) : packed;
    }

    /** A large block has no copy. */
    private long copyOf(long piece) {
        BlockInit block = types.of(piece).block;
        Integer timer = block == null ? null : block.timer();
        long fresh = Pieces.withDamaged(timer == null ? piece : Pieces.withCounter(piece, timer), false);
        return block != null && block.isLarge() ? 0 : fresh;
    }

    private long chooseWanted() {
        int count = 0;
        for (long open = state.progress.openGoals; open != 0; open &= open - 1) {
            int goal = Long.numberOfTrailingZeros(open);
            if (!families.get(goal).isEmpty() || blockFor(goal) != 0) {
                servable[count++] = goal;
            }
        }
        if (count == 0) {
            return 0;
        }
        board.listener.pickingAtRandom();
        int goal = servable[state.progress.rng.pick(count)];
        List<SpecialFamily> wanted = families.get(goal);
        return wanted.isEmpty()
                ? blockFor(goal)
                : specials[wanted.get(state.progress.rng.pick(wanted.size())).ordinal()];
    }

    private long blockFor(int goal) {
        GoalDef def = state.config.goals().get(goal);
        if (def.type() == GoalType.CLEAR_COLOR) {
            return Blocks.plain(def.color());
        }
        for (int cell = 0; cell < grid.geometry.size && def.type() != GoalType.CLEAR_ALL; cell++) {
            long block = grid.block(cell);
            long counted = Blocks.isIngredient(block) ? state.goals.ofExit(block) : state.goals.ofType(block);
            if ((counted >>> goal & 1) != 0 && copyOf(block) != 0) {
                return copyOf(block);
            }
        }
        return 0;
    }
}
