package dev.gemwright.engine.board;

import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.state.ActionAims;
import dev.gemwright.engine.tree.JsonPrinter;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Digests a config without its seed and functions. Saved games store the digest, so it must never change for an existing
 * config: a field that came after version 1 is added from its declaration, and only where it is set.
 */
final class ConfigHash {
    private long hash = 0xcbf29ce484222325L;

    private ConfigHash() {}

    static String of(BoardConfig config) {
        ConfigHash digest = new ConfigHash();
        digest.add(config.cols(), config.rows(), config.colors(), config.preset(), config.layout(), config.minGroup());
        digest.add(config.squareMatch(), config.refill(), config.diagonalSlide(), config.horizontalCollapse());
        digest.add(config.spawnWeights(), config.spawnTable(), config.specialSpawns(), collapseSpecials(config));
        digest.add(config.tapActivatesSpecials(), config.swapAnywhere(), config.operatorFreeMove(), config.autoTick());
        digest.add(config.autoShuffle(), config.goals(), GoalDef.idsOf(config.goals()), config.moveLimit());
        digest.add(
                config.chain().adjacency(),
                config.chain().minLength(),
                config.chain().loopClearsColor());
        digest.add(config.merge(), config.controls(), config.combos());
        digest.add(
                config.scoring().perBlock(),
                config.scoring().shapes(),
                config.scoring().groupFactor());
        digest.addNewer(ConfigFields.CONFIG, config);
        digest.addNewer(
                RulesFields.RULES,
                config.toBuilder().tutorial(config.tutorial().movesOnly()).build());
        String hex = Long.toHexString(digest.hash);
        return "0".repeat(16 - hex.length()) + hex;
    }

    // Export spells out that a chain makes none, and a level must share its saved games with its export.
    private static @Nullable Map<Integer, SpecialDef> collapseSpecials(BoardConfig config) {
        Map<Integer, SpecialDef> specials = config.collapseSpecials();
        return config.preset() == Preset.CHAIN && Map.of().equals(specials) ? null : specials;
    }

    private void add(@Nullable Object... values) {
        for (Object value : values) {
            addOne(value);
        }
    }

    private void addOne(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            addOne(items.size());
            items.forEach(this::addOne);
        } else if (value instanceof Map<?, ?> entries) {
            add(entries.keySet(), entries.values());
        } else if (value instanceof Optional<?> optional) {
            addOne(optional.orElse(null));
        } else if (value instanceof MergeRules merge) {
            add(merge.maxTier(), merge.explode(), merge.style());
        } else if (value instanceof GoalDef goal) {
            add(goal.type(), goal.color(), goal.label(), goal.count());
        } else if (value instanceof SpawnEntry entry) {
            add(entry.weight(), entry.block());
        } else if (value instanceof BlockInit block) {
            add(block.color(), block.kind(), block.special(), block.hp(), block.matchable(), block.isStatic());
            add(block.hitFilter(), block.bombTimer(), block.tags(), block.tier());
            addNewer(PieceFields.BLOCK, block);
        } else if (value instanceof SpecialDef special) {
            add(special.kind(), special.radius(), special.action());
        } else if (value instanceof Action action) {
            addAction(action);
        } else if (value instanceof JsonObject object) {
            addOne(object.members());
        } else if (value instanceof JsonArray array) {
            addOne(array.items());
        } else if (value instanceof JsonNumber number) {
            addOne(number.doubleValue());
        } else if (value instanceof Json json) {
            addText(JsonPrinter.compact(json));
        } else if (value instanceof Double number) {
            // Platforms print doubles differently.
            addOne(Double.doubleToLongBits(number));
        } else {
            addText(value instanceof Keyword word ? word.keyword() : String.valueOf(value));
        }
    }

    private <O> void addNewer(ObjectType<O> type, O value) {
        JsonObject newer = type.writeNewer(value);
        if (!newer.members().isEmpty()) {
            addOne(newer);
        }
    }

    private void addAction(Action action) {
        add(action.type(), ActionAims.place(action), ActionAims.color(action, BlockInit.COLORLESS));
        if (action instanceof Action.ClearRow line) {
            addOne(line.row());
        } else if (action instanceof Action.ClearColumn line) {
            addOne(line.col());
        } else if (action instanceof Action.Blast blast) {
            addOne(blast.radius());
        } else if (action instanceof Action.Splat splat) {
            add(splat.radius(), splat.count());
        } else if (action instanceof Action.RandomClear random) {
            addOne(random.count());
        } else if (action instanceof Action.FreeSwap swap) {
            addOne(swap.b());
        } else if (action instanceof Action.ConvertAndFire convert) {
            addOne(convert.special());
        } else if (action instanceof Action.Custom custom) {
            addOne(custom.offsets());
        }
    }

    /** FNV-1a, with a value that no character has between texts. */
    private void addText(String text) {
        for (int i = 0; i <= text.length(); i++) {
            hash = (hash ^ (i < text.length() ? text.charAt(i) : 0x10000)) * 0x100000001b3L;
        }
    }
}
