package dev.gemwright.editor.document.rules;

import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.WinBonus;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A style of play: the kind of move, with its specials, combos, scoring and win bonus. A level keeps a copy of the
 * values and not the name, so it plays the same whatever becomes of the set.
 *
 * @param rules a config in which only the keys of a rule set differ from their defaults
 */
public record RuleSet(String name, String about, BoardConfig rules) {
    private static final BoardConfig DEFAULTS = ConfigFields.CONFIG.blank();

    /** What makes one tap or chain game differ from another. In a swap game they are each level's own choice. */
    private static final Set<String> FALLING = Set.of("refill", "horizontalCollapse", "autoShuffle");

    static final ObjectType<BoardConfig> CONFIG = ConfigFields.CONFIG.only(
            "preset",
            "minGroup",
            "squareMatch",
            "refill",
            "horizontalCollapse",
            "autoShuffle",
            "chain",
            "merge",
            "specialSpawns",
            "collapseSpecials",
            "tapActivatesSpecials",
            "colorlessSpecials",
            "swapFiresSpecials",
            "tapCombinesSpecials",
            "blastsFireTwice",
            "seekersHitNeighbors",
            "seekerTargets");

    static final ObjectType<BoardConfig> RULES = RulesFields.RULES.only("scoring", "winBonus", "combos");

    /** Takes the rules out of any level's config. */
    public RuleSet {
        rules = copy(rules, DEFAULTS);
    }

    /** The config with these rules in place of its own. */
    public BoardConfig applyTo(BoardConfig config) {
        return copy(rules, config);
    }

    /** Whether the config has these rules. The points of its win bonus may differ, as they are tuned for each level. */
    public boolean matches(BoardConfig config) {
        return differences(config).isEmpty();
    }

    /** The fields that keep the config from {@link #matches matching}. */
    public List<Field<BoardConfig, ?>> differences(BoardConfig config) {
        WinBonus bonus = config.winBonus().withPointsPerMove(rules.winBonus().pointsPerMove());
        BoardConfig other = copy(config.toBuilder().winBonus(bonus).build(), DEFAULTS);
        return Stream.concat(CONFIG.fields().stream(), RULES.fields().stream())
                .filter(field -> !field.get(other).equals(field.get(rules)))
                .toList();
    }

    /** As {@link #matches}, and with the same points. */
    public boolean equalsRulesOf(BoardConfig config) {
        return copy(config, DEFAULTS).equals(rules);
    }

    private static BoardConfig copy(BoardConfig from, BoardConfig onto) {
        BoardConfig config = onto;
        for (ObjectType<BoardConfig> type : List.of(CONFIG, RULES)) {
            for (Field<BoardConfig, ?> field : type.fields()) {
                if (from.preset() != Preset.MATCH3 || !FALLING.contains(field.key())) {
                    config = copy(field, from, config);
                }
            }
        }
        return config;
    }

    private static <V> BoardConfig copy(Field<BoardConfig, V> field, BoardConfig from, BoardConfig onto) {
        return field.get(from).equals(field.get(onto)) ? onto : field.with(onto, field.get(from));
    }
}
