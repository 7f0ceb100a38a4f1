package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.Pieces;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Which goals count a piece, as one bit for each goal. */
public final class GoalIndex {
    private static final SpecialKind[] KINDS = SpecialKind.values();

    public final long score;

    /** The goals that count any ingredient. */
    public final long ingredients;

    /** The goals that want none of a kind left. */
    public final long noneLeft;

    /** The goals that count some plain blocks. */
    public final long ofPlainBlocks;

    private final List<GoalDef> goals;
    private final PieceTypes types;
    private final int[] colors;

    /** By colour plus one, so that a colourless block has an entry. */
    private final long[] byColor = new long[Limits.MAX_COLORS + 1];

    private long[] byType = new long[0];
    private long[] exitsByType = new long[0];
    private long[] layingByType = new long[0];
    private long[] yieldsByType = new long[0];
    private final long[] byFiring = new long[KINDS.length];
    private final long[] byCombo = new long[KINDS.length * KINDS.length];

    GoalIndex(List<GoalDef> goals, PieceTypes types) {
        this.goals = goals;
        this.types = types;
        score = where(goal -> goal.type() == GoalType.SCORE);
        ingredients = where(goal -> goal.type() == GoalType.INGREDIENTS || goal.type() == GoalType.EXIT_TAGGED);
        noneLeft = where(goal -> goal.type() == GoalType.CLEAR_ALL);
        colors = goals.stream()
                .mapToInt(goal -> goal.type() == GoalType.CLEAR_COLOR ? goal.color() : -1)
                .toArray();
        ofPlainBlocks = where(goal -> goal.type() == GoalType.CLEAR_COLOR || counts(goal, types.of(Blocks.plain(0))));
        for (SpecialKind one : KINDS) {
            SpecialFamily family = SpecialFamily.of(one);
            byFiring[one.ordinal()] = where(goal -> goal.type() == GoalType.FIRE_SPECIALS)
                    | named(GoalType.FIRE_SPECIAL, family.keyword());
            for (SpecialKind other : KINDS) {
                byCombo[one.ordinal() * KINDS.length + other.ordinal()] =
                        named(GoalType.FIRE_COMBO, family.pairWith(SpecialFamily.of(other)));
            }
        }
        Arrays.setAll(
                byColor, index -> where(goal -> goal.type() == GoalType.CLEAR_COLOR && goal.color() == index - 1));
    }

    /** The goals that count this block when it clears. */
    public long ofBlock(long block) {
        return byColor[Blocks.color(block) + 1] | ofType(block);
    }

    /** The colour that a goal counts, or -1 if it goes by something else. */
    public int colorOf(int goal) {
        return colors[goal];
    }

    /** The goals that count this overlay or layer when it goes, or a block for all but its colour. */
    public long ofType(long piece) {
        int type = indexed(piece);
        return byType[type];
    }

    /** The goals that count this ingredient when it leaves by an exit. */
    public long ofExit(long block) {
        int type = indexed(block);
        return exitsByType[type];
    }

    /** The goals that count this layer when a reaction lays it. */
    public long ofLaying(long layer) {
        int type = indexed(layer);
        return layingByType[type];
    }

    /** The goals that collect what this piece's reactions yield. */
    public long ofYield(long piece) {
        int type = indexed(piece);
        return yieldsByType[type];
    }

    /** The goals that count a special of this kind when it fires. */
    public long ofFiring(SpecialKind kind) {
        return byFiring[kind.ordinal()];
    }

    /** The goals that count a combo of these kinds. */
    public long ofCombo(SpecialKind one, SpecialKind other) {
        return byCombo[one.ordinal() * KINDS.length + other.ordinal()];
    }

    /** The goals of a type that count this label. */
    public long named(GoalType type, String label) {
        // With no lambda, since reactions ask in play.
        long mask = 0;
        for (int i = 0; i < goals.size(); i++) {
            mask |= goals.get(i).type() == type && goals.get(i).label().equals(label) ? 1L << i : 0;
        }
        return mask;
    }

    private int indexed(long piece) {
        if (Pieces.type(piece) >= byType.length) {
            indexNewTypes();
        }
        return Pieces.type(piece);
    }

    private void indexNewTypes() {
        int known = byType.length;
        byType = Arrays.copyOf(byType, types.count());
        exitsByType = Arrays.copyOf(exitsByType, types.count());
        layingByType = Arrays.copyOf(layingByType, types.count());
        yieldsByType = Arrays.copyOf(yieldsByType, types.count());
        for (int index = known; index < byType.length; index++) {
            PieceType type = types.get(index);
            byType[index] = where(goal -> counts(goal, type));
            exitsByType[index] = where(goal -> goal.type() == GoalType.INGREDIENTS
                    || (goal.type() == GoalType.EXIT_TAGGED && type.piece.isCalled(goal.label())));
            layingByType[index] = type.layer == null ? 0 : named(GoalType.COVER_CELLS, type.layer.kind());
            for (Reaction reaction : type.piece.reactions()) {
                yieldsByType[index] |=
                        reaction.effect() == ReactionEffect.COUNT ? named(GoalType.COLLECT, reaction.kind()) : 0;
            }
        }
    }

    private static boolean counts(GoalDef goal, PieceType type) {
        return switch (goal.type()) {
            case CLEAR_TAGGED -> type.block != null && type.block.tags().contains(goal.label());
            case CLEAR_OVERLAY -> type.overlay != null && type.overlay.kind().equals(goal.label());
            case CLEAR_LAYER -> type.layer != null && type.layer.kind().equals(goal.label());
            case CLEAR_ALL -> type.piece.isCalled(goal.label());
            default -> false;
        };
    }

    private long where(Predicate<GoalDef> test) {
        long mask = 0;
        for (int i = 0; i < goals.size(); i++) {
            mask |= test.test(goals.get(i)) ? 1L << i : 0;
        }
        return mask;
    }
}
