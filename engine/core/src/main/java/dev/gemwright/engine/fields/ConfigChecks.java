package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one field of a config cannot tell by itself: in a file, and in a config that code made. */
final class ConfigChecks {
    private static final String ONE_LIMIT = "a level has a move limit or a time limit, not both";

    private ConfigChecks() {}

    static void across(BoardConfig config) {
        int adjacency = config.chain().adjacency();
        require(adjacency == 4 || adjacency == 8, "chain.adjacency", "must be 4 or 8, not " + adjacency);
        layout(config);
        int count = config.spawnWeights().size();
        require(
                count == config.colors(),
                "spawnWeights",
                "has " + count + " weights for " + config.colors() + " colours");
        requireSum("spawnWeights", config.spawnWeights());
        if (!config.spawnTable().isEmpty()) {
            requireSum("spawnTable", weightsOf(config.spawnTable()));
        }
        require(
                !config.specialSpawns().containsKey(MatchShape.GROUP),
                "specialSpawns.group",
                "groups go by collapseSpecials");
        Objects.requireNonNullElse(config.collapseSpecials(), Map.<Integer, SpecialDef>of())
                .keySet()
                .forEach(size -> WholeType.require("collapseSpecials." + size, size, 1, Limits.MAX_CELLS));
        require(config.timeLimit() == null || config.moveLimit() == null, "timeLimit", ONE_LIMIT);
        Set<String> names = new HashSet<>();
        for (DropRule rule : config.drops()) {
            require(
                    names.add(rule.name()),
                    "drops[" + names.size() + "].name",
                    "an earlier rule is also called " + rule.name());
        }
        List<String> ids = GoalDef.idsOf(config.goals());
        for (int i = 0; i < ids.size(); i++) {
            require(
                    ids.indexOf(ids.get(i)) == i,
                    "goals[" + i + "].id",
                    "an earlier goal is also called " + ids.get(i));
        }
    }

    static int readAdjacency(Node node) {
        if (!node.isWhole(4) && !node.isWhole(8)) {
            throw node.expected("4 or 8");
        }
        return node.integer(4, 8);
    }

    static List<String> readLayout(BoardConfig config, Node node) {
        List<String> layout = node.list(Limits.MAX_SIZE, row -> readRow(row, config.cols()));
        if (layout.size() != config.rows()) {
            throw node.refusal("expected " + config.rows() + " rows, as \"rows\" says, found " + layout.size());
        }
        return layout;
    }

    static Optional<Integer> readTimeLimit(BoardConfig config, Node node) {
        if (config.moveLimit() != null) {
            throw node.refusal(ONE_LIMIT);
        }
        return Optional.of(node.integer(1, Limits.MAX_SECONDS));
    }

    static List<DropRule> readDrops(BoardConfig config, Node node) {
        Set<String> names = new HashSet<>();
        return node.list(Limits.MAX_DROPS, item -> {
            DropRule rule = DropFields.RULE.read(item);
            if (!names.add(rule.name())) {
                throw item.refusal(
                        "expected a name that no earlier rule has, found " + MessageParts.quote(rule.name()));
            }
            return rule;
        });
    }

    static List<Double> readWeights(BoardConfig config, Node node) {
        List<Double> weights = node.list(Node::amount);
        if (weights.size() != config.colors()) {
            throw node.refusal(
                    "expected one weight for each of the " + config.colors() + " colours, found " + weights.size());
        }
        requireSum(node, weights);
        return weights;
    }

    /** The table that was read from this node, if something can be drawn from it. */
    static List<SpawnEntry> weighted(Node node, List<SpawnEntry> table) {
        if (!table.isEmpty()) {
            requireSum(node, weightsOf(table));
        }
        return table;
    }

    static Optional<Map<Integer, SpecialDef>> readBySize(BoardConfig config, Node node) {
        Map<Integer, SpecialDef> specials = new HashMap<>();
        node.object(fields -> fields.table(key -> Objects.toString(groupSize(key), null), List.of()))
                .forEach((key, special) -> {
                    int size = Integer.parseInt(key);
                    if (size < 1 || size > Limits.MAX_CELLS) {
                        throw special.refusal(
                                "expected a group size from 1 to " + Limits.MAX_CELLS + " as the key, found " + key);
                    }
                    if (!special.isNull()) {
                        specials.put(size, ActionFields.SPECIAL.read(special));
                    }
                });
        return Optional.of(specials);
    }

    static @Nullable Integer groupSize(String key) {
        try {
            return Integer.valueOf(key.trim());
        } catch (NumberFormatException e) {
            return null;
        }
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

    private static String readRow(Node node, int cols) {
        String row = node.text();
        for (int x = 0; x < row.length(); x++) {
            if (Ground.ofSymbol(row.charAt(x)) == null) {
                String found = MessageParts.quote(row.substring(x, row.offsetByCodePoints(x, 1)));
                throw node.refusal("expected one of . # ~ < > ^ v E in column " + x + ", found " + found);
            }
        }
        if (row.length() != cols) {
            throw node.refusal("expected " + cols + " characters, as \"cols\" says, found " + row.length());
        }
        return row;
    }

    private static List<Double> weightsOf(List<SpawnEntry> table) {
        return table.stream().map(SpawnEntry::weight).toList();
    }

    private static double sum(List<Double> weights) {
        return weights.stream().reduce(0.0, Double::sum);
    }

    private static void requireSum(String field, List<Double> weights) {
        double sum = sum(weights);
        require(sum > 0 && !Double.isInfinite(sum), field, "the weights must add up to a finite number above 0");
    }

    private static void requireSum(Node node, List<Double> weights) {
        double sum = sum(weights);
        if (sum == 0 || Double.isInfinite(sum)) {
            throw node.refusal(
                    "expected weights with a positive, finite sum, found " + (sum == 0 ? "only 0" : "an overflow"));
        }
    }

    private static void require(boolean condition, String field, String reason) {
        if (!condition) {
            throw new BoardException(field, reason);
        }
    }
}
