package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.type.WeightType.WEIGHT;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.Field.Presence;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.TableType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Form;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A level's {@code config}: the data that the board API takes. */
public final class ConfigFields {
    static final BoardConfig BLANK =
            BoardConfig.builder(Limits.MIN_SIZE, Limits.MIN_SIZE).build();
    private static final int MOST_SEEKER_TARGETS = 9;
    private static final WholeType<Integer> SIZE = WholeType.of(Limits.MIN_SIZE, Limits.MAX_SIZE);
    private static final WholeType<Integer> CELLS = WholeType.of(1, Limits.MAX_CELLS);

    public static final ObjectType<ChainRules> CHAIN = new ObjectType<>("", ChainRules.DEFAULT);

    static {
        CHAIN.field("adjacency", WholeType.of(4, 8), ChainRules::adjacency, ChainRules::withAdjacency)
                .about("4 for orthogonal steps, or 8 to allow diagonal ones.")
                .readBy((chain, node) -> ConfigChecks.readAdjacency(node));
        CHAIN.field("minLength", CELLS, ChainRules::minLength, ChainRules::withMinLength)
                .about("The fewest different cells in a path.")
                .row("", "Shortest chain", "The fewest blocks that a chain needs");
        CHAIN.flag("loopClearsColor", ChainRules::loopClearsColor, ChainRules::withLoopClearsColor)
                .about("Whether a closed loop clears every block of its colour.")
                .row("", "A loop clears its colour", "Closing a loop clears every block of that colour");
    }

    public static final ObjectType<MergeRules> MERGE = new ObjectType<>("", MergeRules.of(1));

    static {
        MERGE.field("maxTier", WholeType.of(1, Limits.MAX_TIER), MergeRules::maxTier, MergeRules::withMaxTier)
                .about("The highest tier.")
                .required()
                .row("", "Top tier", "The highest tier that a block can reach");
        MERGE.flag("explode", MergeRules::explode, MergeRules::withExplode)
                .about(
                        "Whether a block that reaches the highest tier explodes. If not, it stays and no longer matches.")
                .row("", "Top tier explodes", "Otherwise such a block stays, and no longer matches");
        WordType<MergeStyle> styles = WordType.of("", MergeStyle.values(), "Into one", "Raise all");
        MERGE.field("style", styles, MergeRules::style, MergeRules::withStyle)
                .about(
                        "fuse makes one block of the next tier from a match; levelAll raises each of its blocks in place.")
                .row("", "Merge style", "The blocks become one of the next tier, or each gains a tier where it is");
    }

    public static final ObjectType<SpawnEntry> ENTRY =
            new ObjectType<>("", SpawnEntry.of(1, BlockInit.builder().build()));

    static {
        ENTRY.field("weight", WEIGHT, SpawnEntry::weight, (old, now) -> SpawnEntry.of(now, blockOf(old)))
                .about("This entry's share of the draws.")
                .required();
        ENTRY.field(
                        "block",
                        PieceFields.BLOCK,
                        ConfigFields::blockOf,
                        (old, block) -> SpawnEntry.of(old.weight(), block))
                .about("The block that it makes.")
                .required()
                .writtenAs((entry, form) ->
                        Optional.ofNullable(entry.block()).orElseThrow(() -> ActionFields.notData("spawnTable")));
    }

    public static final ObjectType<BoardConfig> CONFIG = new ObjectType<>("BoardConfig", BLANK);

    static {
        BuilderFields<BoardConfig, BoardConfig.Builder> fields =
                CONFIG.through(BoardConfig::toBuilder, BoardConfig.Builder::build);
        CONFIG.onBoard(ConfigFields::areaOf).checkedBy((path, config) -> ConfigChecks.across(config));
        fields.field("cols", SIZE, BoardConfig::cols, BoardConfig.Builder::cols)
                .about("The number of columns.")
                .required();
        fields.field("rows", SIZE, BoardConfig::rows, BoardConfig.Builder::rows)
                .about("The number of rows.")
                .required();
        WholeType<Integer> colors = WholeType.of(Limits.MIN_COLORS, Limits.MAX_COLORS);
        fields.field("colors", colors, BoardConfig::colors, BoardConfig.Builder::colors)
                .about("How many colours are dealt.");
        fields.field("seed", WholeType.upTo(Limits.MAX_SEED), BoardConfig::seed, BoardConfig.Builder::seed)
                .about("The start of the random stream. The same seed and moves give the same game.");
        WholeType<Integer> moves = WholeType.of(0, Limits.MAX_MOVES);
        fields.nullable("moveLimit", moves, BoardConfig::moveLimit, BoardConfig.Builder::moveLimit)
                .about("The moves that the player has. Without it there is no limit.");
        WordType<Preset> presets = WordType.of("Preset", Preset.values(), "Match three", "Tap groups", "Draw chains");
        fields.field("preset", presets, BoardConfig::preset, BoardConfig.Builder::preset)
                .about(
                        "The move: match3 swaps, collapse taps a group, chain draws a path. It also picks some defaults.")
                .row("preset", "Play style", "The family of rules that the level plays");
        fields.field("minGroup", CELLS, BoardConfig::minGroup, BoardConfig.Builder::minGroup)
                .about("The smallest group to tap in collapse.")
                .row("collapse", "Smallest group", "The fewest blocks that can be tapped");
        fields.flag("squareMatch", BoardConfig::squareMatch, BoardConfig.Builder::squareMatch)
                .about("Whether a 2x2 of one colour is a match.")
                .row("match3", "Squares match", "Four blocks in a 2 by 2 square are a match");
        fields.field("refill", WordType.of("", Refill.values()), BoardConfig::refill, BoardConfig.Builder::refill)
                .about("Whether spawners make new blocks. By default none in collapse, else top.")
                .usually(ofPreset(BoardConfig::refill));
        fields.flag("diagonalSlide", BoardConfig::diagonalSlide, BoardConfig.Builder::diagonalSlide)
                .about(
                        "Whether blocks slide into cells that nothing can fall into. By default false in collapse, else true.")
                .usually(ofPreset(BoardConfig::diagonalSlide))
                .row("refill", "Slide round corners", "Blocks slide diagonally into cells that nothing above can fill");
        fields.flag("horizontalCollapse", BoardConfig::horizontalCollapse, BoardConfig.Builder::horizontalCollapse)
                .about("Whether columns move left over empty ones. By default true in collapse only.")
                .usually(ofPreset(BoardConfig::horizontalCollapse))
                .row("refill", "Close empty columns", "When a column is empty, those to its right move left");
        fields.flag(
                        "tapActivatesSpecials",
                        BoardConfig::tapActivatesSpecials,
                        BoardConfig.Builder::tapActivatesSpecials)
                .about("Whether a tap fires a special.")
                .row("play", "Tap fires a special", "A special can be fired by itself, with no match");
        fields.flag("swapAnywhere", BoardConfig::swapAnywhere, BoardConfig.Builder::swapAnywhere)
                .about("Whether blocks that are not beside each other can be swapped.")
                .row("match3", "Swap at any distance", "Any two blocks can be swapped, not only neighbours")
                .shownIf(config -> config.controls().contains(Control.SWAP));
        fields.flag("operatorFreeMove", BoardConfig::operatorFreeMove, BoardConfig.Builder::operatorFreeMove)
                .about("Whether a rotation or a shift is valid without a match.")
                .row("match3", "Rotate and slide freely", "A rotation or a slide need not make a match")
                .shownIf(config -> !Set.of(Control.SWAP).containsAll(config.controls()));
        fields.flag("autoTick", BoardConfig::autoTick, BoardConfig.Builder::autoTick)
                .about(
                        "Whether the turn ends after every move, so that belts and the like act. If not, they wait for endTurn.")
                .row(
                        "refill",
                        "Each move ends the turn",
                        "Belts and the like act after each move; otherwise the game says when");
        fields.flag("autoShuffle", BoardConfig::autoShuffle, BoardConfig.Builder::autoShuffle)
                .about("Whether a board with no legal move is shuffled. By default true in match3 only.")
                .usually(ofPreset(BoardConfig::autoShuffle))
                .row("play", "Shuffle when stuck", "A board with no move is shuffled; otherwise the game ends there");
        fields.field("layout", ListType.of(ScalarType.TEXT), BoardConfig::layout, BoardConfig.Builder::layout)
                .about(
                        "A string for each row, with a character for each column: . floor, # hole, ~ conduit, < > ^ v belts, E floor with an exit. By default all floor.")
                .presence(Presence.ALWAYS)
                .usually(BoardConfig::layout)
                .readBy(ConfigChecks::readLayout);
        ValueType<List<GoalDef>> goals = ListType.of(GoalFields.GOAL, Limits.MAX_GOALS);
        fields.field("goals", goals, BoardConfig::goals, BoardConfig.Builder::goals)
                .about("What the player must do to win: all of these.")
                .writtenAs((config, form) -> form.isFull() ? GoalFields.withIds(config.goals()) : config.goals());
        fields.field("chain", CHAIN, BoardConfig::chain, BoardConfig.Builder::chain)
                .about("The options of the chain preset.");
        fields.nullable("merge", MERGE, BoardConfig::merge, BoardConfig.Builder::merge)
                .about("With this, matches raise tiers and make no specials.");
        fields.field("spawnWeights", ListType.of(WEIGHT), BoardConfig::spawnWeights, BoardConfig.Builder::spawnWeights)
                .about("One weight for each colour, with a positive sum. By default 1 each.")
                .usually(config -> Collections.nCopies(config.spawnWeights().size(), 1.0))
                .readBy(ConfigChecks::readWeights);
        // Never written empty: in the board API a table that is present replaces the weights.
        fields.field("spawnTable", ListType.of(ENTRY), BoardConfig::spawnTable, BoardConfig.Builder::spawnTable)
                .about("What is dealt and spawned in place of plain blocks. The weights need a positive sum.")
                .presence(Presence.ONLY_IF_SET)
                .readBy((config, node) -> ConfigChecks.weighted(node, node.list(ENTRY::read)));
        ValueType<Map<MatchShape, Optional<SpecialDef>>> byShape = TableType.of(
                Scoring.DEFAULT.shapes().keySet(), new OptionalType<>(ActionFields.SPECIAL), usualSpecials());
        fields.field("specialSpawns", byShape, BoardConfig::specialSpawns, BoardConfig.Builder::specialSpawns)
                .about(
                        "The special that each shape of match makes, or null for none. By default a horizontal four makes a colClear, and a vertical one a rowClear.");
        ValueType<Map<Integer, SpecialDef>> bySize =
                new TableType<>(Map.of(), ConfigChecks::groupSize, ActionFields.SPECIAL, Map.of());
        fields.nullable(
                        "collapseSpecials",
                        bySize,
                        BoardConfig::collapseSpecials,
                        BoardConfig.Builder::collapseSpecials)
                .about(
                        "From the least size of a tapped or drawn group, 1 to 4096, to its special; {} makes none. By default, in collapse only, 5 makes a line, 7 a blast and 9 a colorClear.")
                .readBy(ConfigChecks::readBySize)
                .writtenAs(ConfigFields::collapseSpecials);
        WholeType<Integer> seconds = WholeType.of(1, Limits.MAX_SECONDS);
        fields.nullable("timeLimit", seconds, BoardConfig::timeLimit, BoardConfig.Builder::timeLimit)
                .about("The seconds that the player has, in place of a moveLimit.")
                .since(2)
                .readBy(ConfigChecks::readTimeLimit);
        WordType<SpawnerRule> spawners =
                WordType.of("", SpawnerRule.values(), "Marked, else top row", "Top row", "Column tops");
        fields.field("spawners", spawners, BoardConfig::spawners, BoardConfig.Builder::spawners)
                .about(
                        "Which cells spawn: the marked ones, or the top row while none is; the top row and the marked ones; or the highest cell of each column and the marked ones.")
                .since(2)
                .row(
                        "spawners",
                        "Spawners",
                        "Where new blocks enter, besides cannons and the cells that are marked as spawners")
                .shownIf(config -> config.refill() == Refill.TOP);
        fields.flag("fallThroughHoles", BoardConfig::fallThroughHoles, BoardConfig.Builder::fallThroughHoles)
                .about("Whether blocks fall through holes as through conduits.")
                .since(2)
                .row("refill", "Fall through holes", "Blocks pass over holes on their way down");
        ValueType<List<DropRule>> drops = ListType.of(DropFields.RULE, Limits.MAX_DROPS);
        fields.field("drops", drops, BoardConfig::drops, BoardConfig.Builder::drops)
                .about("The pieces that spawners drop at a pace of their own. They are never dealt.")
                .since(2)
                .readBy(ConfigChecks::readDrops);
        fields.flag("colorlessSpecials", BoardConfig::colorlessSpecials, BoardConfig.Builder::colorlessSpecials)
                .about("Whether specials have no colour, and so never match, unless they are given one.")
                .since(2)
                .row(
                        "specials",
                        "Specials have no colour",
                        "They never match, so they are fired by a tap, a swap or another special");
        fields.flag("swapFiresSpecials", BoardConfig::swapFiresSpecials, BoardConfig.Builder::swapFiresSpecials)
                .about("Whether any swap of a special fires it, and needs no match.")
                .since(2)
                .row("specials", "Swap fires a special", "Any swap of a special fires it, with no match")
                .shownIf(config -> config.preset() == Preset.MATCH3);
        fields.flag("tapCombinesSpecials", BoardConfig::tapCombinesSpecials, BoardConfig.Builder::tapCombinesSpecials)
                .about("Whether a tapped special combines with the strongest of those that touch it.")
                .since(2)
                .row(
                        "specials",
                        "Touching specials combine",
                        "A tapped special combines with the strongest one that touches it")
                .shownIf(BoardConfig::tapActivatesSpecials);
        fields.flag("blastsFireTwice", BoardConfig::blastsFireTwice, BoardConfig.Builder::blastsFireTwice)
                .about("Whether a blast special fires, falls, and fires again.")
                .since(2)
                .row("specials", "Bombs fire twice", "A bomb fires, falls, and fires again");
        fields.flag("seekersHitNeighbors", BoardConfig::seekersHitNeighbors, BoardConfig.Builder::seekersHitNeighbors)
                .about("Whether a seeker first hits the four cells beside it.")
                .since(2)
                .row("specials", "Seekers hit beside them", "A seeker hits its four neighbours before it flies");
        WholeType<Integer> targets = WholeType.of(1, MOST_SEEKER_TARGETS);
        fields.field("seekerTargets", targets, BoardConfig::seekerTargets, BoardConfig.Builder::seekerTargets)
                .about("How many cells a seeker flies to.")
                .since(2)
                .row("specials", "Seeker targets", "How many cells one seeker flies to");
    }

    private ConfigFields() {}

    public static Area areaOf(BoardConfig config) {
        return Area.of(config.cols(), config.rows());
    }

    private static <V> Function<BoardConfig, V> ofPreset(Function<BoardConfig, V> option) {
        return config -> option.apply(BLANK.toBuilder().preset(config.preset()).build());
    }

    /** What a factory makes is checked when it is made. */
    private static BlockInit blockOf(SpawnEntry entry) {
        return Objects.requireNonNullElse(entry.block(), PieceFields.BLOCK.blank());
    }

    private static Map<MatchShape, Optional<SpecialDef>> usualSpecials() {
        Map<MatchShape, Optional<SpecialDef>> specials = new HashMap<>(Map.of(MatchShape.THREE, Optional.empty()));
        BoardConfig.DEFAULT_SPECIAL_SPAWNS.forEach((shape, special) -> specials.put(shape, Optional.of(special)));
        return specials;
    }

    // Of the presets' defaults, only the chain's "none" is data; the collapse's line depends on the group.
    private static Optional<Map<Integer, SpecialDef>> collapseSpecials(BoardConfig config, Form form) {
        return Optional.ofNullable(config.collapseSpecials())
                .or(() -> form.isFull() && config.preset() == Preset.CHAIN ? Optional.of(Map.of()) : Optional.empty());
    }
}
