package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that the player must achieve. */
@AutoValue
public abstract class GoalDef {
    GoalDef() {}

    /** Reach a score. */
    public static GoalDef score(long count) {
        return of(GoalType.SCORE, "", count);
    }

    /** Clear blocks of a colour. */
    public static GoalDef clearColor(int color, long count) {
        return new AutoValue_GoalDef(null, GoalType.CLEAR_COLOR, color, "", count);
    }

    /** Clear blocks that carry a tag. */
    public static GoalDef clearTagged(String tag, long count) {
        return of(GoalType.CLEAR_TAGGED, tag, count);
    }

    /** Remove layers of a kind. */
    public static GoalDef clearLayer(String kind, long count) {
        return of(GoalType.CLEAR_LAYER, kind, count);
    }

    /** Remove overlays of a kind. */
    public static GoalDef clearOverlay(String kind, long count) {
        return of(GoalType.CLEAR_OVERLAY, kind, count);
    }

    /** Bring ingredients to exits. */
    public static GoalDef ingredients(long count) {
        return of(GoalType.INGREDIENTS, "", count);
    }

    /** Fire specials. */
    public static GoalDef fireSpecials(long count) {
        return of(GoalType.FIRE_SPECIALS, "", count);
    }

    /** Fire specials of one family. Each of a combo counts. */
    public static GoalDef fireSpecial(SpecialFamily family, long count) {
        return of(GoalType.FIRE_SPECIAL, family.keyword(), count);
    }

    /** Combine specials of these two families. */
    public static GoalDef fireCombo(SpecialFamily one, SpecialFamily other, long count) {
        return of(GoalType.FIRE_COMBO, one.pairWith(other), count);
    }

    /** Bring ingredients that carry a tag to exits. */
    public static GoalDef exitTagged(String tag, long count) {
        return of(GoalType.EXIT_TAGGED, tag, count);
    }

    /** Leave no block with this tag, and no overlay or layer of this kind. Its count is 0. */
    public static GoalDef clearAll(String kind) {
        return of(GoalType.CLEAR_ALL, kind, 0);
    }

    /** Have reactions yield things of a kind. */
    public static GoalDef collect(String kind, long count) {
        return of(GoalType.COLLECT, kind, count);
    }

    /** Have reactions lay layers of a kind on new cells. */
    public static GoalDef coverCells(String kind, long count) {
        return of(GoalType.COVER_CELLS, kind, count);
    }

    /** Uncover hidden items of a kind. */
    public static GoalDef uncoverItems(String kind, long count) {
        return of(GoalType.UNCOVER_ITEMS, kind, count);
    }

    private static GoalDef of(GoalType type, String label, long count) {
        return new AutoValue_GoalDef(null, type, BlockInit.COLORLESS, label, count);
    }

    /**
     * The ids of these goals. A goal with no id of its own gets its type, then a colon and its colour or label if it has
     * one, then {@code #2}, {@code #3} and so on where that is taken.
     */
    public static List<String> idsOf(List<GoalDef> goals) {
        Set<String> taken = new HashSet<>();
        for (GoalDef goal : goals) {
            if (goal.id() != null) {
                taken.add(goal.id());
            }
        }
        List<String> ids = new ArrayList<>();
        for (GoalDef goal : goals) {
            String id = goal.id();
            if (id == null) {
                id = goal.defaultId();
                for (int repeat = 2; !taken.add(id); repeat++) {
                    id = goal.defaultId() + "#" + repeat;
                }
            }
            ids.add(id);
        }
        return List.copyOf(ids);
    }

    /** The id that the designer gave it, or null. */
    public abstract @Nullable String id();

    /** What it counts. */
    public abstract GoalType type();

    /** The colour of a {@link GoalType#CLEAR_COLOR} goal; -1 for every other type. */
    public abstract int color();

    /** The tag, the kind, the family or the pair of families that it counts; empty for the other types. */
    public abstract String label();

    /** How many it asks for. */
    public abstract long count();

    /** The families that a {@link GoalType#FIRE_SPECIAL} or {@link GoalType#FIRE_COMBO} goal names; none for the others. */
    public final List<SpecialFamily> families() {
        List<SpecialFamily> families = new ArrayList<>();
        for (SpecialFamily one : SpecialFamily.values()) {
            if (type() == GoalType.FIRE_SPECIAL && one.keyword().equals(label())) {
                families.add(one);
            }
            for (SpecialFamily other : SpecialFamily.values()) {
                if (type() == GoalType.FIRE_COMBO && label().equals(one.keyword() + "+" + other.keyword())) {
                    families.addAll(List.of(one, other));
                }
            }
        }
        return List.copyOf(families);
    }

    /** A copy with another id, or with none. */
    public final GoalDef withId(@Nullable String id) {
        return new AutoValue_GoalDef(id, type(), color(), label(), count());
    }

    /** A copy that asks for another count, unless it is a {@link GoalType#CLEAR_ALL} goal, which has none. */
    public final GoalDef withCount(long count) {
        return new AutoValue_GoalDef(id(), type(), color(), label(), type() == GoalType.CLEAR_ALL ? 0 : count);
    }

    private String defaultId() {
        String subject = type() == GoalType.CLEAR_COLOR ? Integer.toString(color()) : label();
        return subject.isEmpty() ? type().keyword() : type().keyword() + ":" + subject;
    }
}
