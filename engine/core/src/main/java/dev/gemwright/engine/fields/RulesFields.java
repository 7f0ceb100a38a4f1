package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.TableType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A level's {@code rules}: data in place of the board API's functions. They are read onto its config. */
public final class RulesFields {
    private static final WholeType<Integer> POINTS = WholeType.of(0, Limits.MAX_POINTS);

    /** Every pair of specials, by its key in any order and letter case. */
    private static final Map<String, String> PAIRS = pairs();

    public static final ObjectType<Scoring> SCORING = new ObjectType<>("", Scoring.DEFAULT);

    static {
        SCORING.field("perBlock", POINTS, Scoring::perBlock, Scoring::withPerBlock)
                .about("The points for each cleared block.")
                .row("", "Each block", "The points for a cleared block. Cascades multiply these and the bonuses");
        ValueType<Map<MatchShape, Integer>> bonuses =
                TableType.of(Scoring.DEFAULT.shapes().keySet(), POINTS, Scoring.DEFAULT.shapes());
        SCORING.field("shapes", bonuses, Scoring::shapes, RulesFields::withShapes)
                .about("The bonus for each shape of match.");
        SCORING.field("perLayer", POINTS, Scoring::perLayer, Scoring::withPerLayer)
                .about("The points for each hp that a layer loses. They are not multiplied.")
                .rarelySince(2)
                .row("", "Each layer", "The points for each hp that a layer loses");
        SCORING.field("perIngredient", POINTS, Scoring::perIngredient, Scoring::withPerIngredient)
                .about("The points for each ingredient that leaves by an exit. They are not multiplied.")
                .rarelySince(2)
                .row("", "Each ingredient", "The points for an ingredient that leaves by an exit");
        SCORING.field("groupFactor", POINTS, Scoring::groupFactor, Scoring::withGroupFactor)
                .about("A tapped or drawn group of n blocks, three or more, has the bonus groupFactor * (n - 2)^2.")
                .row("groups", "Group factor", "A group of n blocks earns this times (n − 2)²");
    }

    public static final ObjectType<WinBonus> WIN_BONUS = new ObjectType<>("", WinBonus.NONE);

    static {
        WIN_BONUS
                .field("pointsPerMove", POINTS, WinBonus::pointsPerMove, WinBonus::withPointsPerMove)
                .about("The points for each move left.")
                .row(
                        "",
                        "Each move left",
                        "The points for each move that is left at a win, so that quicker wins earn more stars");
        WIN_BONUS
                .field("specials", ListType.of(ActionFields.SPECIAL), WinBonus::specials, WinBonus::withSpecials)
                .about("Each move left turns a random block into one of these, and then every special fires.");
    }

    public static final ObjectType<BoardConfig> RULES = new ObjectType<>("LevelRules", ConfigFields.BLANK);

    static {
        BuilderFields<BoardConfig, BoardConfig.Builder> fields =
                RULES.through(BoardConfig::toBuilder, BoardConfig.Builder::build);
        RULES.onBoard(ConfigFields::areaOf).checkedBy((path, config) -> {
            config.comboMatrix().keySet().forEach(key -> requirePair("comboMatrix.", key));
            config.combos().keySet().forEach(key -> requirePair("combos.", key));
        });
        ValueType<Set<Control>> controls = ListType.setOf(WordType.of("", Control.values()));
        fields.field("controls", controls, BoardConfig::controls, BoardConfig.Builder::controls)
                .about("The kinds of match3 move that hints, bots and the deadlock check use.");
        fields.field("scoring", SCORING, BoardConfig::scoring, BoardConfig.Builder::scoring)
                .about("The points. Those for blocks and matches are multiplied by their round's depth plus one.");
        fields.field("winBonus", WIN_BONUS, BoardConfig::winBonus, BoardConfig.Builder::winBonus)
                .about("What the moves left at a win are worth.")
                .since(2);
        ValueType<Map<String, List<Action>>> combos =
                new TableType<>(comboKeys(), key -> PAIRS.get(loosely(key)), ActionFields.ACTIONS, Map.of());
        fields.field("combos", combos, BoardConfig::combos, BoardConfig.Builder::combos)
                .about(
                        "The actions that swapping two specials fires, in place of their usual combo. A key is the two kinds in alphabetical order.");
        fields.field("tutorial", TutorialFields.TUTORIAL, BoardConfig::tutorial, BoardConfig.Builder::tutorial)
                .about("The opening moves that the player is led through.")
                .rarelySince(2);
    }

    private RulesFields() {}

    private static Scoring withShapes(Scoring old, Map<MatchShape, Integer> bonuses) {
        Scoring scoring = old;
        for (Map.Entry<MatchShape, Integer> bonus : bonuses.entrySet()) {
            scoring = scoring.withShape(bonus.getKey(), bonus.getValue());
        }
        return scoring;
    }

    private static Map<String, String> pairs() {
        Map<String, String> pairs = new HashMap<>();
        for (SpecialKind a : SpecialKind.values()) {
            for (SpecialKind b : SpecialKind.values()) {
                pairs.put(loosely(a.keyword() + "+" + b.keyword()), a.comboKey(b));
            }
        }
        return pairs;
    }

    private static Map<String, String> comboKeys() {
        Map<String, String> keys = new TreeMap<>();
        PAIRS.values().forEach(key -> keys.put(key, key));
        return keys;
    }

    private static String loosely(String pair) {
        return pair.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    private static void requirePair(String table, String key) {
        if (!PAIRS.containsValue(key)) {
            throw new BoardException(
                    table + key, "must be two special kinds in alphabetical order, such as blast+rowClear");
        }
    }
}
