package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** Goals. */
final class GoalJson {
    private GoalJson() {}

    static GoalDef read(Node node) {
        return node.object(fields -> {
            GoalDef goal = switch (fields.required("type").keyword(GoalType.values())) {
                case SCORE -> GoalDef.score(count(fields));
                case CLEAR_COLOR ->
                    GoalDef.clearColor(fields.required("color").integer(0, Limits.MAX_COLORS - 1), count(fields));
                case CLEAR_TAGGED -> GoalDef.clearTagged(fields.required("tag").text(), count(fields));
                case CLEAR_LAYER -> GoalDef.clearLayer(fields.required("kind").text(), count(fields));
                case CLEAR_OVERLAY ->
                    GoalDef.clearOverlay(fields.required("kind").text(), count(fields));
                case INGREDIENTS -> GoalDef.ingredients(count(fields));
                case FIRE_SPECIALS -> GoalDef.fireSpecials(count(fields));
            };
            return goal.withId(fields.optional("id", Node::text));
        });
    }

    static JsonObject write(GoalDef goal, Form form) {
        Members out = form.object().put("id", goal.id()).put("type", goal.type());
        switch (goal.type()) {
            case CLEAR_COLOR -> out.put("color", goal.color());
            case CLEAR_TAGGED -> out.put("tag", goal.label());
            case CLEAR_LAYER, CLEAR_OVERLAY -> out.put("kind", goal.label());
            case SCORE, INGREDIENTS, FIRE_SPECIALS -> {}
        }
        return out.put("count", goal.count()).build();
    }

    /** The goals, each with the id that it has in play. */
    static List<GoalDef> withIds(List<GoalDef> goals) {
        List<GoalDef> named = new ArrayList<>();
        for (String id : GoalDef.idsOf(goals)) {
            named.add(goals.get(named.size()).withId(id));
        }
        return named;
    }

    private static long count(Fields fields) {
        return fields.required("count").whole(0, Limits.MAX_COUNT);
    }
}
