package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;
import dev.gemwright.engine.rules.grid.Pieces;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Which goals count a piece, as one bit for each goal. */
public final class GoalIndex {
    public final long score;
    public final long ingredients;
    public final long specials;
    private final List<GoalDef> goals;
    private final PieceTypes types;

    /** By colour plus one, so that a colourless block has an entry. */
    private final long[] byColor = new long[Limits.MAX_COLORS + 1];

    private long[] byType = new long[0];

    GoalIndex(List<GoalDef> goals, PieceTypes types) {
        this.goals = goals;
        this.types = types;
        score = where(goal -> goal.type() == GoalType.SCORE);
        ingredients = where(goal -> goal.type() == GoalType.INGREDIENTS);
        specials = where(goal -> goal.type() == GoalType.FIRE_SPECIALS);
        Arrays.setAll(
                byColor, index -> where(goal -> goal.type() == GoalType.CLEAR_COLOR && goal.color() == index - 1));
    }

    /** The goals that count this block when it clears. */
    public long ofBlock(long block) {
        return byColor[Blocks.color(block) + 1] | ofType(block);
    }

    /** The goals that count this overlay or layer when it goes, or a block for all but its colour. */
    public long ofType(long piece) {
        int type = Pieces.type(piece);
        if (type >= byType.length) {
            indexNewTypes();
        }
        return byType[type];
    }

    private void indexNewTypes() {
        int known = byType.length;
        byType = Arrays.copyOf(byType, types.count());
        for (int index = known; index < byType.length; index++) {
            PieceType type = types.get(index);
            byType[index] = where(goal -> counts(goal, type));
        }
    }

    private static boolean counts(GoalDef goal, PieceType type) {
        return switch (goal.type()) {
            case CLEAR_TAGGED -> type.block != null && type.block.tags().contains(goal.label());
            case CLEAR_OVERLAY -> type.overlay != null && type.overlay.kind().equals(goal.label());
            case CLEAR_LAYER -> type.layer != null && type.layer.kind().equals(goal.label());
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
