package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Node;
import java.util.List;

/** A level's {@code config}: the data that the board API takes. */
public final class ConfigJson {
    private ConfigJson() {}

    /** Reads a config. */
    public static BoardConfig read(Node node) {
        return node.object(fields -> {
            int cols = fields.required("cols").integer(Limits.MIN_SIZE, Limits.MAX_SIZE);
            int rows = fields.required("rows").integer(Limits.MIN_SIZE, Limits.MAX_SIZE);
            BoardConfig.Builder config = BoardConfig.builder(cols, rows);
            fields.ifPresent("colors", value -> config.colors(value.integer(Limits.MIN_COLORS, Limits.MAX_COLORS)));
            fields.ifPresent("seed", value -> config.seed(value.whole(0, Limits.MAX_SEED)));
            fields.ifPresent("moveLimit", value -> config.moveLimit(value.integer(0, Limits.MAX_MOVES)));
            fields.ifPresent("preset", value -> config.preset(value.keyword(Preset.values())));
            fields.ifPresent("minGroup", value -> config.minGroup(value.integer(1, Limits.MAX_CELLS)));
            fields.ifPresent("squareMatch", value -> config.squareMatch(value.flag()));
            fields.ifPresent("refill", value -> config.refill(value.keyword(Refill.values())));
            fields.ifPresent("diagonalSlide", value -> config.diagonalSlide(value.flag()));
            fields.ifPresent("horizontalCollapse", value -> config.horizontalCollapse(value.flag()));
            fields.ifPresent("tapActivatesSpecials", value -> config.tapActivatesSpecials(value.flag()));
            fields.ifPresent("swapAnywhere", value -> config.swapAnywhere(value.flag()));
            fields.ifPresent("operatorFreeMove", value -> config.operatorFreeMove(value.flag()));
            fields.ifPresent("autoTick", value -> config.autoTick(value.flag()));
            fields.ifPresent("autoShuffle", value -> config.autoShuffle(value.flag()));
            fields.ifPresent("layout", value -> config.layout(readLayout(value, cols, rows)));
            fields.ifPresent("goals", value -> config.goals(value.list(Limits.MAX_GOALS, GoalJson::read)));
            fields.ifPresent("chain", value -> config.chain(value.object(ConfigJson::readChain)));
            fields.ifPresent("merge", value -> config.merge(value.object(ConfigJson::readMerge)));
            return SpawnJson.read(fields, config.build());
        });
    }

    private static List<String> readLayout(Node node, int cols, int rows) {
        List<String> layout = node.list(Limits.MAX_SIZE, row -> readRow(row, cols));
        if (layout.size() != rows) {
            throw node.refusal("expected " + rows + " rows, as \"rows\" says, found " + layout.size());
        }
        return layout;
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

    private static ChainRules readChain(Fields fields) {
        ChainRules usual = ChainRules.DEFAULT;
        return usual.withAdjacency(fields.optional("adjacency", ConfigJson::readAdjacency, usual.adjacency()))
                .withMinLength(
                        fields.optional("minLength", value -> value.integer(1, Limits.MAX_CELLS), usual.minLength()))
                .withLoopClearsColor(fields.optional("loopClearsColor", Node::flag, usual.loopClearsColor()));
    }

    private static int readAdjacency(Node node) {
        if (!node.isWhole(4) && !node.isWhole(8)) {
            throw node.expected("4 or 8");
        }
        return node.integer(4, 8);
    }

    private static MergeRules readMerge(Fields fields) {
        MergeRules usual = MergeRules.of(fields.required("maxTier").integer(1, Limits.MAX_TIER));
        return usual.withExplode(fields.optional("explode", Node::flag, usual.explode()))
                .withStyle(fields.optional("style", style -> style.keyword(MergeStyle.values()), usual.style()));
    }

    static JsonObject write(BoardConfig config, Form form) {
        BoardConfig usual = BoardConfig.builder(config.cols(), config.rows())
                .preset(config.preset())
                .build();
        Members out = form.object()
                .put("cols", config.cols())
                .put("rows", config.rows())
                .option("colors", config.colors(), usual.colors())
                .option("seed", config.seed(), usual.seed())
                .put("moveLimit", config.moveLimit())
                .option("preset", config.preset(), Preset.MATCH3)
                .option("minGroup", config.minGroup(), usual.minGroup())
                .option("squareMatch", config.squareMatch(), usual.squareMatch())
                .option("refill", config.refill(), usual.refill())
                .option("diagonalSlide", config.diagonalSlide(), usual.diagonalSlide())
                .option("horizontalCollapse", config.horizontalCollapse(), usual.horizontalCollapse())
                .option("tapActivatesSpecials", config.tapActivatesSpecials(), usual.tapActivatesSpecials())
                .option("swapAnywhere", config.swapAnywhere(), usual.swapAnywhere())
                .option("operatorFreeMove", config.operatorFreeMove(), usual.operatorFreeMove())
                .option("autoTick", config.autoTick(), usual.autoTick())
                .option("autoShuffle", config.autoShuffle(), usual.autoShuffle())
                .list("layout", config.layout(), (row, unused) -> Json.of(row))
                .optionalList(
                        "goals", form.isFull() ? GoalJson.withIds(config.goals()) : config.goals(), GoalJson::write)
                .section("chain", config.chain(), ConfigJson::writeChain)
                .put("merge", config.merge(), ConfigJson::writeMerge);
        SpawnJson.write(config, form, out);
        return out.build();
    }

    private static JsonObject writeChain(ChainRules chain, Form form) {
        return form.object()
                .option("adjacency", chain.adjacency(), ChainRules.DEFAULT.adjacency())
                .option("minLength", chain.minLength(), ChainRules.DEFAULT.minLength())
                .option("loopClearsColor", chain.loopClearsColor(), ChainRules.DEFAULT.loopClearsColor())
                .build();
    }

    private static JsonObject writeMerge(MergeRules merge, Form form) {
        MergeRules usual = MergeRules.of(merge.maxTier());
        return form.object()
                .put("maxTier", merge.maxTier())
                .option("explode", merge.explode(), usual.explode())
                .option("style", merge.style(), usual.style())
                .build();
    }
}
