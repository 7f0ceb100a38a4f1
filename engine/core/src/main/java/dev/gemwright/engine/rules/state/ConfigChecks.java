package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Refuses a config that no board can play, naming the field. */
final class ConfigChecks {
    private ConfigChecks() {}

    static void config(BoardConfig config) {
        Checks.range("cols", config.cols(), Limits.MIN_SIZE, Limits.MAX_SIZE);
        Checks.range("rows", config.rows(), Limits.MIN_SIZE, Limits.MAX_SIZE);
        Checks.range("colors", config.colors(), Limits.MIN_COLORS, Limits.MAX_COLORS);
        Checks.range("minGroup", config.minGroup(), 1, Limits.MAX_CELLS);
        Checks.range("chain.minLength", config.chain().minLength(), 1, Limits.MAX_CELLS);
        Checks.optional("moveLimit", config.moveLimit(), 0, Limits.MAX_MOVES);
        int adjacency = config.chain().adjacency();
        require(adjacency == 4 || adjacency == 8, "chain.adjacency", "must be 4 or 8, not " + adjacency);
        MergeRules merge = config.merge();
        if (merge != null) {
            Checks.range("merge.maxTier", merge.maxTier(), 1, Limits.MAX_TIER);
        }
        layout(config);
        spawning(config);
        specials(config);
        goals(config.goals());
        scoring(config.scoring());
        Checks.range("winBonus.pointsPerMove", config.winBonus().pointsPerMove(), 0, Limits.MAX_POINTS);
    }

    private static void layout(BoardConfig config) {
        List<String> layout = config.layout();
        require(layout.size() == config.rows(), "layout", "has " + layout.size() + " rows, not " + config.rows());
        for (int y = 0; y < layout.size(); y++) {
            String row = layout.get(y);
            String field = "layout[" + y + "]";
            require(row.length() == config.cols(), field, "has " + row.length() + " cells, not " + config.cols());
            for (int x = 0; x < row.length(); x++) {
                if (Ground.ofSymbol(row.charAt(x)) == null) {
                    throw new BoardException(field, "'" + row.charAt(x) + "' is none of . # ~ < > ^ v E");
                }
            }
        }
    }

    private static void spawning(BoardConfig config) {
        int count = config.spawnWeights().size();
        require(
                count == config.colors(),
                "spawnWeights",
                "has " + count + " weights for " + config.colors() + " colours");
        weights("spawnWeights", "", config.spawnWeights());
        List<Double> weights = new ArrayList<>();
        for (SpawnEntry entry : config.spawnTable()) {
            if (entry.factory() == null) {
                Checks.block("spawnTable[" + weights.size() + "].block", entry.block());
            }
            weights.add(entry.weight());
        }
        if (!weights.isEmpty()) {
            weights("spawnTable", ".weight", weights);
        }
    }

    private static void weights(String field, String member, List<Double> weights) {
        double total = 0;
        for (int i = 0; i < weights.size(); i++) {
            require(weights.get(i) >= 0, field + "[" + i + "]" + member, "must be 0 or more, not " + weights.get(i));
            total += weights.get(i);
        }
        require(total > 0 && !Double.isInfinite(total), field, "the weights must add up to a finite number above 0");
    }

    private static void specials(BoardConfig config) {
        require(
                !config.specialSpawns().containsKey(MatchShape.GROUP),
                "specialSpawns.group",
                "groups go by collapseSpecials");
        config.specialSpawns()
                .forEach((shape, special) ->
                        special.ifPresent(def -> Checks.special("specialSpawns." + shape.keyword(), def)));
        Map<Integer, SpecialDef> thresholds = config.collapseSpecials();
        if (thresholds != null) {
            thresholds.forEach((size, special) -> {
                Checks.range("collapseSpecials." + size, size, 1, Limits.MAX_CELLS);
                Checks.special("collapseSpecials." + size, special);
            });
        }
        config.comboMatrix().keySet().forEach(key -> comboKey("comboMatrix." + key, key));
        config.combos().forEach((key, actions) -> {
            comboKey("combos." + key, key);
            Checks.actions("combos." + key, actions);
        });
    }

    private static void comboKey(String field, String key) {
        boolean known = false;
        for (SpecialKind one : SpecialKind.values()) {
            for (SpecialKind other : SpecialKind.values()) {
                known |= one.comboKey(other).equals(key);
            }
        }
        require(known, field, "must be two special kinds in alphabetical order, such as blast+rowClear");
    }

    private static void goals(List<GoalDef> goals) {
        Checks.range("goals.length", goals.size(), 0, Limits.MAX_GOALS);
        List<String> ids = GoalDef.idsOf(goals);
        for (int i = 0; i < goals.size(); i++) {
            GoalDef goal = goals.get(i);
            String field = "goals[" + i + "]";
            Checks.range(field + ".count", goal.count(), 0, Limits.MAX_COUNT);
            if (goal.type() == GoalType.CLEAR_COLOR) {
                Checks.range(field + ".color", goal.color(), 0, Limits.MAX_COLORS - 1);
            }
            require(ids.indexOf(ids.get(i)) == i, field + ".id", "an earlier goal is also called " + ids.get(i));
        }
    }

    private static void scoring(Scoring scoring) {
        Checks.range("scoring.perBlock", scoring.perBlock(), 0, Limits.MAX_POINTS);
        Checks.range("scoring.groupFactor", scoring.groupFactor(), 0, Limits.MAX_POINTS);
        scoring.shapes()
                .forEach((shape, bonus) ->
                        Checks.range("scoring.shapes." + shape.keyword(), bonus, 0, Limits.MAX_POINTS));
    }

    private static void require(boolean condition, String field, String reason) {
        if (!condition) {
            throw new BoardException(field, reason);
        }
    }
}
