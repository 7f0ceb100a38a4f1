package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.UnionType.Variant;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.tree.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Goals. */
public final class GoalFields {
    private static final WordType<SpecialFamily> FAMILY = WordType.of("SpecialFamily", SpecialFamily.values());
    private static final Field<GoalDef, Long> COUNT = new Field<>(
                    "count", WholeType.upTo(Limits.MAX_COUNT), GoalDef::count, GoalDef::withCount)
            .about("How many it takes.")
            .required();
    private static final Field<GoalDef, Optional<String>> ID = Field.<GoalDef, String>nullable(
                    "id", ScalarType.TEXT, GoalDef::id, GoalDef::withId)
            .about(
                    "Its name in the journal. By default its type, then : and its colour, tag or kind, then #2, #3 on repeats.");

    public static final UnionType<GoalDef> GOAL =
            new UnionType<>(
                    "GoalDef",
                    "type",
                    goal -> goal.type().keyword(),
                    List.of(
                            plain(GoalDef.score(0)),
                            Variant.of(
                                    "clearColor",
                                    GoalDef.clearColor(0, 0),
                                    new Field<GoalDef, Integer>(
                                                    "color",
                                                    ActionFields.COLOR,
                                                    GoalDef::color,
                                                    (old, color) -> GoalDef.clearColor(color, old.count())
                                                            .withId(old.id()))
                                            .about("The colour of the blocks to clear.")
                                            .required(),
                                    COUNT,
                                    ID),
                            labelled(GoalDef::clearTagged, "tag", "The tag of the blocks to clear."),
                            labelled(GoalDef::clearLayer, "kind", "The kind of layer to clear."),
                            labelled(GoalDef::clearOverlay, "kind", "The kind of overlay to clear."),
                            plain(GoalDef.ingredients(0)),
                            plain(GoalDef.fireSpecials(0)),
                            Variant.of(
                                            "fireSpecial",
                                            GoalDef.fireSpecial(SpecialFamily.LINE, 0),
                                            new Field<GoalDef, SpecialFamily>(
                                                            "special",
                                                            FAMILY,
                                                            goal -> goal.families()
                                                                    .get(0),
                                                            (old, family) -> GoalDef.fireSpecial(family, old.count())
                                                                    .withId(old.id()))
                                                    .about(
                                                            "The sort of special to fire; line is a rowClear or a colClear.")
                                                    .required(),
                                            COUNT,
                                            ID)
                                    .since(2),
                            Variant.of(
                                            "fireCombo",
                                            GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.LINE, 0),
                                            new Field<GoalDef, List<SpecialFamily>>(
                                                            "pair",
                                                            ListType.of(FAMILY, 2)
                                                                    .atLeast(2),
                                                            GoalDef::families,
                                                            (old, pair) -> GoalDef.fireCombo(
                                                                            pair.get(0), pair.get(1), old.count())
                                                                    .withId(old.id()))
                                                    .about("The two sorts of special to combine.")
                                                    .required(),
                                            COUNT,
                                            ID)
                                    .since(2),
                            labelled(GoalDef::exitTagged, "tag", "The tag of the ingredients to bring to exits.")
                                    .since(2),
                            labelled(GoalDef::collect, "kind", "What reactions must yield.")
                                    .since(2),
                            labelled(
                                            GoalDef::coverCells,
                                            "kind",
                                            "The kind of layer that reactions must lay on new cells.")
                                    .since(2),
                            labelled(GoalDef::uncoverItems, "kind", "The kind of hidden item to uncover.")
                                    .since(2),
                            Variant.of(
                                            "clearAll",
                                            GoalDef.clearAll(""),
                                            new Field<GoalDef, String>(
                                                            "kind",
                                                            ScalarType.TEXT,
                                                            GoalDef::label,
                                                            (old, kind) -> GoalDef.clearAll(kind)
                                                                    .withId(old.id()))
                                                    .about(
                                                            "The tag of the blocks, or the kind of the overlays or layers, of which none may be left.")
                                                    .required(),
                                            ID)
                                    .since(2))) {
                @Override
                public JsonObject write(GoalDef goal, Form form) {
                    return write(goal, form, form.object().put("id", goal.id()));
                }
            };

    private GoalFields() {}

    /** The goals, each with the id that it has in play. */
    static List<GoalDef> withIds(List<GoalDef> goals) {
        List<GoalDef> named = new ArrayList<>();
        for (String id : GoalDef.idsOf(goals)) {
            named.add(goals.get(named.size()).withId(id));
        }
        return named;
    }

    private static Variant<GoalDef> plain(GoalDef blank) {
        return Variant.of(blank.type().keyword(), blank, COUNT, ID);
    }

    private static Variant<GoalDef> labelled(BiFunction<String, Long, GoalDef> make, String key, String about) {
        GoalDef blank = make.apply("", 0L);
        Field<GoalDef, String> label = new Field<>(
                        key,
                        ScalarType.TEXT,
                        GoalDef::label,
                        (old, text) -> make.apply(text, old.count()).withId(old.id()))
                .about(about);
        return Variant.of(blank.type().keyword(), blank, label.required(), COUNT, ID);
    }
}
