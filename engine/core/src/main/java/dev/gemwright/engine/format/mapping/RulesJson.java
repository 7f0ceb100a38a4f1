package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A level's {@code rules}: data in place of the board API's functions. */
final class RulesJson {
    private static final Set<Control> DEFAULT_CONTROLS = Set.of(Control.SWAP);

    private RulesJson() {}

    /** The config with these rules added. */
    static BoardConfig read(Node node, BoardConfig base) {
        Area area = Area.of(base.cols(), base.rows());
        return node.object(fields -> {
            BoardConfig.Builder config = base.toBuilder();
            fields.ifPresent(
                    "controls",
                    value -> config.controls(Set.copyOf(value.list(item -> item.keyword(Control.values())))));
            fields.ifPresent("scoring", value -> config.scoring(value.object(RulesJson::readScoring)));
            fields.since(2, "winBonus", value -> config.winBonus(value.object(RulesJson::readWinBonus)));
            fields.ifPresent("combos", value -> config.combos(value.object(table -> readCombos(table, area))));
            return config.build();
        });
    }

    private static Scoring readScoring(Fields fields) {
        Scoring usual = Scoring.DEFAULT;
        return fields.optional("shapes", shapes -> shapes.object(RulesJson::readShapes), usual)
                .withPerBlock(fields.optional("perBlock", RulesJson::points, usual.perBlock()))
                .withGroupFactor(fields.optional("groupFactor", RulesJson::points, usual.groupFactor()));
    }

    private static WinBonus readWinBonus(Fields fields) {
        return WinBonus.points(fields.optional("pointsPerMove", RulesJson::points, 0));
    }

    private static Scoring readShapes(Fields fields) {
        Scoring scoring = Scoring.DEFAULT;
        for (Map.Entry<MatchShape, Node> bonus :
                fields.table(scoring.shapes().keySet()).entrySet()) {
            if (!bonus.getValue().isNull()) {
                scoring = scoring.withShape(bonus.getKey(), points(bonus.getValue()));
            }
        }
        return scoring;
    }

    private static int points(Node node) {
        return node.integer(0, Limits.MAX_POINTS);
    }

    private static Map<String, List<Action>> readCombos(Fields fields, Area area) {
        Map<String, String> spellings = new TreeMap<>();
        for (SpecialKind a : SpecialKind.values()) {
            for (SpecialKind b : SpecialKind.values()) {
                spellings.put(loosely(a.keyword() + "+" + b.keyword()), a.comboKey(b));
            }
        }
        Map<String, List<Action>> combos = new HashMap<>();
        fields.table(key -> spellings.get(loosely(key)), spellings.values()).forEach((pair, node) -> {
            if (!node.isNull()) {
                combos.put(pair, node.list(action -> ActionJson.read(action, area)));
            }
        });
        return combos;
    }

    private static String loosely(String pair) {
        return pair.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    static JsonObject write(BoardConfig config, Form form) {
        if (config.scorer() != null || !config.comboMatrix().isEmpty()) {
            throw ActionJson.notData(config.scorer() != null ? "scorer" : "comboMatrix");
        }
        return form.object()
                .keywords("controls", config.controls(), DEFAULT_CONTROLS)
                .section("scoring", config.scoring(), RulesJson::writeScoring)
                .put("winBonus", form.version() < 2 ? null : config.winBonus(), RulesJson::writeWinBonus)
                .section("combos", config.combos(), RulesJson::writeCombos)
                .build();
    }

    private static JsonObject writeScoring(Scoring scoring, Form form) {
        return form.object()
                .option("perBlock", scoring.perBlock(), Scoring.DEFAULT.perBlock())
                .section("shapes", scoring.shapes(), RulesJson::writeShapes)
                .option("groupFactor", scoring.groupFactor(), Scoring.DEFAULT.groupFactor())
                .build();
    }

    private static JsonObject writeWinBonus(WinBonus bonus, Form form) {
        return form.object().put("pointsPerMove", bonus.pointsPerMove()).build();
    }

    private static JsonObject writeShapes(Map<MatchShape, Integer> shapes, Form form) {
        Members out = form.object();
        Scoring.DEFAULT
                .shapes()
                .forEach((shape, usual) -> out.option(shape.keyword(), shapes.getOrDefault(shape, usual), usual));
        return out.build();
    }

    private static JsonObject writeCombos(Map<String, List<Action>> combos, Form form) {
        Members out = form.object();
        combos.forEach((pair, actions) -> out.list(pair, actions, ActionJson::write));
        return out.build();
    }
}
