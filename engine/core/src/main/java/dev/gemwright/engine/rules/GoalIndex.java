package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Which goals count a piece, as one bit for each goal. */
final class GoalIndex {
    final long score;
    final long ingredients;
    final long specials;

    private final List<GoalDef> goals;
    private final Catalog catalog;

    /** By colour plus one, so that a colourless block has an entry. */
    private final long[] byColor = new long[Limits.MAX_COLORS + 1];

    private final long[] byOverlayKind;
    private final long[] byLayerKind;
    private long[] byTagList = new long[0];

    /** Must be the first to enter kinds into the catalog, so that the goals' kinds have the lowest indices. */
    GoalIndex(List<GoalDef> goals, Catalog catalog) {
        this.goals = goals;
        this.catalog = catalog;
        score = where(goal -> goal.type() == GoalType.SCORE);
        ingredients = where(goal -> goal.type() == GoalType.INGREDIENTS);
        specials = where(goal -> goal.type() == GoalType.FIRE_SPECIALS);
        byOverlayKind = new long[goals.size()];
        byLayerKind = new long[goals.size()];
        for (int i = 0; i < goals.size(); i++) {
            GoalDef goal = goals.get(i);
            switch (goal.type()) {
                case CLEAR_COLOR -> byColor[goal.color() + 1] |= 1L << i;
                case CLEAR_OVERLAY -> byOverlayKind[catalog.kindIndex(goal.label())] |= 1L << i;
                case CLEAR_LAYER -> byLayerKind[catalog.kindIndex(goal.label())] |= 1L << i;
                default -> {}
            }
        }
    }

    /** The goals that count this block when it clears. */
    long ofBlock(long block) {
        int tags = Blocks.tags(block);
        if (tags >= byTagList.length) {
            indexTagListsUpTo(tags);
        }
        return byColor[Blocks.color(block) + 1] | byTagList[tags];
    }

    long ofOverlay(int overlay) {
        return Covers.kind(overlay) < byOverlayKind.length ? byOverlayKind[Covers.kind(overlay)] : 0;
    }

    long ofLayer(int layer) {
        return Covers.kind(layer) < byLayerKind.length ? byLayerKind[Covers.kind(layer)] : 0;
    }

    private void indexTagListsUpTo(int last) {
        int known = byTagList.length;
        byTagList = Arrays.copyOf(byTagList, last + 1);
        for (int index = known; index <= last; index++) {
            List<String> tags = catalog.tags(index);
            byTagList[index] = where(goal -> goal.type() == GoalType.CLEAR_TAGGED && tags.contains(goal.label()));
        }
    }

    private long where(Predicate<GoalDef> test) {
        long mask = 0;
        for (int i = 0; i < goals.size(); i++) {
            mask |= test.test(goals.get(i)) ? 1L << i : 0;
        }
        return mask;
    }
}
