package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.tree.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Goals. */
public final class GoalFields {
    private static final WordType<SpecialFamily> FAMILY = WordType.of("SpecialFamily", SpecialFamily.values());

    public static final UnionType<GoalDef> GOAL =
            new UnionType<>("GoalDef", "type", goal -> goal.type().keyword()) {
                @Override
                public JsonObject write(GoalDef goal, Form form) {
                    return write(goal, form, form.object().put("id", goal.id()));
                }
            };

    static {
        counted(GOAL.variant(GoalDef.score(0)));

        ObjectType<GoalDef> color = GOAL.variant(GoalDef.clearColor(0, 0));
        subject(color, "color", ActionFields.COLOR, GoalDef::color, GoalDef::clearColor)
                .about("The colour of the blocks to clear.");
        counted(color);

        labelled(1, GoalDef::clearTagged, "tag", "The tag of the blocks to clear.");
        labelled(1, GoalDef::clearLayer, "kind", "The kind of layer to clear.");
        labelled(1, GoalDef::clearOverlay, "kind", "The kind of overlay to clear.");
        counted(GOAL.variant(GoalDef.ingredients(0)));
        counted(GOAL.variant(GoalDef.fireSpecials(0)));

        ObjectType<GoalDef> special = GOAL.variantSince(2, GoalDef.fireSpecial(SpecialFamily.LINE, 0));
        subject(special, "special", FAMILY, goal -> goal.families().get(0), GoalDef::fireSpecial)
                .about("The sort of special to fire; line is a rowClear or a colClear.");
        counted(special);

        ObjectType<GoalDef> combo = GOAL.variantSince(2, GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.LINE, 0));
        ValueType<List<SpecialFamily>> two = ListType.of(FAMILY, 2).atLeast(2);
        subject(combo, "pair", two, GoalDef::families, (pair, n) -> GoalDef.fireCombo(pair.get(0), pair.get(1), n))
                .about("The two sorts of special to combine.");
        counted(combo);

        labelled(2, GoalDef::exitTagged, "tag", "The tag of the ingredients to bring to exits.");
        labelled(2, GoalDef::collect, "kind", "What reactions must yield.");
        labelled(2, GoalDef::coverCells, "kind", "The kind of layer that reactions must lay on new cells.");
        labelled(2, GoalDef::uncoverItems, "kind", "The kind of hidden item to uncover.");

        ObjectType<GoalDef> all = GOAL.variantSince(2, GoalDef.clearAll(""));
        subject(all, "kind", ScalarType.TEXT, GoalDef::label, (kind, count) -> GoalDef.clearAll(kind))
                .about("The tag of the blocks, or the kind of the overlays or layers, of which none may be left.");
        identified(all);
    }

    private GoalFields() {}

    /** The goals, each with the id that it has in play. */
    static List<GoalDef> withIds(List<GoalDef> goals) {
        List<GoalDef> named = new ArrayList<>();
        for (String id : GoalDef.idsOf(goals)) {
            named.add(goals.get(named.size()).withId(id));
        }
        return named;
    }

    /** Declares what a goal counts; {@code make} gives the goal for that and a count. */
    private static <V> Field<GoalDef, V> subject(
            ObjectType<GoalDef> goal,
            String key,
            ValueType<V> type,
            Function<GoalDef, V> get,
            BiFunction<V, Long, GoalDef> make) {
        return goal.field(
                        key,
                        type,
                        get,
                        (old, now) -> make.apply(now, old.count()).withId(old.id()))
                .required();
    }

    private static void labelled(int since, BiFunction<String, Long, GoalDef> make, String key, String about) {
        ObjectType<GoalDef> goal = GOAL.variantSince(since, make.apply("", 0L));
        subject(goal, key, ScalarType.TEXT, GoalDef::label, make).about(about);
        counted(goal);
    }

    private static void counted(ObjectType<GoalDef> goal) {
        goal.field("count", WholeType.upTo(Limits.MAX_COUNT), GoalDef::count, GoalDef::withCount)
                .about("How many it takes.")
                .required();
        identified(goal);
    }

    private static void identified(ObjectType<GoalDef> goal) {
        goal.nullable("id", ScalarType.TEXT, GoalDef::id, GoalDef::withId)
                .about(
                        "Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats.");
    }
}
