package dev.gemwright.engine.fields;

import dev.gemwright.engine.fields.type.BuilderFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.Field.Presence;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.ScalarType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.ReactionTrigger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Blocks, overlays and layers. */
public final class PieceFields {
    public static final WholeType<Integer> HP = WholeType.of(1, Limits.MAX_HP);
    public static final ValueType<Set<HitType>> HITS = ReactionFields.HITS;
    static final WholeType<Integer> SIDE = WholeType.of(1, Limits.MAX_SIZE);
    private static final WholeType<Integer> TURNS = WholeType.of(1, Limits.MAX_MOVES);
    private static final String REACTIONS = "What it does by itself, in order.";
    private static final WholeType<Integer> COLOR_OR_NONE = WholeType.of(BlockInit.COLORLESS, Limits.MAX_COLORS - 1);
    private static final String HIT_TYPES =
            " A match is one that it is in, and adjacent one beside it; a blast is a bomb, colour clear, seeker or custom effect; a beam is a row or column clear; a tool is a hammer, splat or random clear.";
    private static final String TO_CLEAR = "The hits that it takes to clear";

    public static final ObjectType<BlockInit> BLOCK =
            new ObjectType<>("BlockInit", BlockInit.builder().build());

    static {
        BuilderFields<BlockInit, BlockInit.Builder> fields =
                BLOCK.through(BlockInit::toBuilder, BlockInit.Builder::build);
        BLOCK.checkedBy(PieceFields::check);
        fields.nullable("color", COLOR_OR_NONE, BlockInit::color, BlockInit.Builder::color)
                .about(
                        "Its colour, or -1 for none. Without it, a normal or special block is dealt one and the others have none.")
                .usually(block -> isGem(block) ? Optional.empty() : Optional.of(BlockInit.COLORLESS));
        fields.field("kind", WordType.of("BlockKind", BlockKind.values()), BlockInit::kind, BlockInit.Builder::kind)
                .about("What it is. By default special if it has a special, else normal.")
                .usually(block -> block.special() == null ? BlockKind.NORMAL : BlockKind.SPECIAL);
        fields.nullable("special", ActionFields.SPECIAL, BlockInit::special, BlockInit.Builder::special)
                .about("The effect that fires when it clears.");
        fields.field("hp", HP, BlockInit::hp, BlockInit.Builder::hp)
                .about(TO_CLEAR + " the block.")
                .row("damage", "HP", TO_CLEAR);
        fields.flag("matchable", BlockInit::matchable, BlockInit.Builder::matchable)
                .about("Whether it can be part of a match. By default true for a normal or special block only.")
                .usually(PieceFields::isGem);
        fields.flag("static", BlockInit::isStatic, BlockInit.Builder::isStatic)
                .about("Whether it is fixed: it cannot be moved and does not fall.")
                .row("", "Stays put", "It neither falls nor can be moved");
        fields.field("hitFilter", HITS, BlockInit::hitFilter, BlockInit.Builder::hitFilter)
                .about("The hits that damage a blocker; other kinds ignore it." + HIT_TYPES);
        WholeType<Integer> fuse = WholeType.countdown(Limits.MAX_MOVES);
        fields.nullable("bombTimer", fuse, BlockInit::bombTimer, BlockInit.Builder::bombTimer)
                .about("The moves on its fuse. At 0 the game is lost.")
                .row("", "Fuse", "The level is lost unless the block is cleared within this many moves");
        fields.field("tags", ListType.of(ScalarType.TEXT), BlockInit::tags, BlockInit.Builder::tags)
                .about("The game's own labels, which goals can count. The first names the piece.")
                .row("", "Tag", "A label that goals can count; the first names the piece");
        fields.field("tier", WholeType.of(0, Limits.MAX_TIER), BlockInit::tier, BlockInit.Builder::tier)
                .about("Its merge level.")
                .row(
                        "tier",
                        "Merge tier",
                        "How far the block has been merged already, from 0. Even without merging, it matches only its own tier");
        fields.field("width", SIDE, BlockInit::width, BlockInit.Builder::width)
                .about("The columns that a static blocker covers, from its cell to the right.")
                .rarelySince(2);
        fields.field("height", SIDE, BlockInit::height, BlockInit.Builder::height)
                .about("The rows that a static blocker covers, from its cell down.")
                .rarelySince(2);
        fields.flag("oncePerRound", BlockInit::oncePerRound, BlockInit.Builder::oncePerRound)
                .about(
                        "Whether a blocker loses at most 1 hp in a round, and not one for each hit on each of its cells.")
                .rarelySince(2)
                .row("damage", "One hit a round", "It loses at most 1 hp in a round, however many hits reach it")
                .shownIf(PieceFields::isBlocker);
        fields.flag("swappable", BlockInit::swappable, BlockInit.Builder::swappable)
                .about("Whether the player can move it though it is a blocker.")
                .rarelySince(2)
                .row("", "Can be swapped", "The swap is valid if the other block ends in a match")
                .shownIf(block -> isBlocker(block) && !block.isStatic());
        fields.flag("stopsBeams", BlockInit::stopsBeams, BlockInit.Builder::stopsBeams)
                .about("Whether a beam ends at it: it takes the hit, and the cells beyond take none.")
                .rarelySince(2)
                .row("", "Stops beams", "It takes a beam's hit, and the cells beyond it take none")
                .shownIf(PieceFields::isBlocker);
        fields.flag("shieldsLayers", BlockInit::shieldsLayers, BlockInit.Builder::shieldsLayers)
                .about("Whether it keeps every hit from the layers under it.")
                .rarelySince(2)
                .row("", "Shields layers", "The layers under it take no hit until it is gone")
                .shownIf(PieceFields::isBlocker);
        ValueType<List<Integer>> colors = ListType.of(WholeType.of(0, Limits.MAX_COLORS - 1), Limits.MAX_COLORS);
        fields.field("colors", colors, BlockInit::colors, BlockInit.Builder::colors)
                .about(
                        "The colours of the matches beside it that damage a blocker; by default any. Of several, each hit strikes one off.")
                .rarelySince(2);
        fields.nullable("timer", TURNS, BlockInit::timer, BlockInit.Builder::timer)
                .about("The turns after which its timer reaches 0 and starts again.")
                .rarelySince(2)
                .row("", "Timer", "The turns after which its timer reaches 0 and starts again")
                .shownIf(block -> block.reactions().stream().anyMatch(one -> one.when() == ReactionTrigger.TIMER_ZERO));
        fields.nullable("timerLeft", TURNS, BlockInit::timerLeft, BlockInit.Builder::timerLeft)
                .about("The turns left on its timer. By default all of them.")
                .rarelySince(2);
        fields.field("reactions", ReactionFields.LIST, BlockInit::reactions, BlockInit.Builder::reactions)
                .about(REACTIONS)
                .rarelySince(2);
    }

    /** A block on a board, which has an id and always a colour. */
    public static final ObjectType<Block> LIVE_BLOCK = liveBlock();

    // The hp of a cover is always written, since the board API has no default for it.
    public static final ObjectType<OverlayEntry> OVERLAY =
            new ObjectType<>("OverlayEntry", OverlayEntry.builder("").build());

    static {
        BuilderFields<OverlayEntry, OverlayEntry.Builder> fields =
                OVERLAY.through(OverlayEntry::toBuilder, OverlayEntry.Builder::build);
        fields.field("kind", ScalarType.TEXT, OverlayEntry::kind, OverlayEntry.Builder::kind)
                .about("The game's own name for it, such as ice, which goals can count.")
                .required();
        fields.field("hp", HP, OverlayEntry::hp, OverlayEntry.Builder::hp)
                .about(TO_CLEAR + " the overlay.")
                .presence(Presence.ALWAYS)
                .row("damage", "HP", TO_CLEAR);
        fields.flag("locksMove", OverlayEntry::locksMove, OverlayEntry.Builder::locksMove)
                .about("Whether its block can neither be moved nor fall.")
                .row("", "Holds its block", "The block can neither be moved nor fall");
        fields.flag("locksSwap", OverlayEntry::locksSwap, OverlayEntry.Builder::locksSwap)
                .about("Whether the player cannot move its block, which still falls.")
                .rarelySince(2)
                .row("", "Stops swaps", "The player cannot move the block, but it still falls");
        fields.flag("locksMatch", OverlayEntry::locksMatch, OverlayEntry.Builder::locksMatch)
                .about("Whether its block cannot be part of a match.")
                .row("", "Stops matches", "The block cannot be part of a match");
        fields.flag("absorbsClear", OverlayEntry::absorbsClear, OverlayEntry.Builder::absorbsClear)
                .about("Whether it keeps every hit from its block, the one that breaks it too.")
                .row("", "Shields its block", "The block survives every hit, even the one that breaks the overlay");
        fields.field("hitFilter", HITS, OverlayEntry::hitFilter, OverlayEntry.Builder::hitFilter)
                .about("The hits that damage it.");
        fields.flag("spreads", OverlayEntry::spreads, OverlayEntry.Builder::spreads)
                .about("Whether its kind grows by one cell after a turn in which none of the kind was damaged.")
                .row("", "Spreads", "Grows by one cell after each move that damages none of its kind");
        fields.field("reactions", ReactionFields.LIST, OverlayEntry::reactions, OverlayEntry.Builder::reactions)
                .about(REACTIONS)
                .rarelySince(2);
    }

    public static final ObjectType<CellLayer> LAYER = new ObjectType<>("CellLayer", CellLayer.of("", 1));

    static {
        LAYER.field("kind", ScalarType.TEXT, CellLayer::kind, CellLayer::withKind)
                .about("The game's own name for it, such as jelly, which goals can count.")
                .required();
        LAYER.field("hp", HP, CellLayer::hp, CellLayer::withHp)
                .about(TO_CLEAR + " the layer.")
                .presence(Presence.ALWAYS)
                .row("damage", "HP", TO_CLEAR);
        LAYER.field("hitFilter", HITS, CellLayer::hitFilter, CellLayer::withHitFilter)
                .about("The hits that damage it.");
        LAYER.flag("onlyWhenCleared", CellLayer::onlyWhenCleared, CellLayer::withOnlyWhenCleared)
                .about("Whether a hit damages it only by clearing a normal or special block on it.")
                .rarelySince(2)
                .row(
                        "damage",
                        "Only when a block clears",
                        "A hit damages it only by clearing a gem or a special on it");
        LAYER.field("reactions", ReactionFields.LIST, CellLayer::reactions, CellLayer::withReactions)
                .about(REACTIONS)
                .rarelySince(2);
    }

    public static final ValueType<List<CellLayer>> LAYERS = ListType.of(LAYER, Limits.MAX_LAYERS);

    private PieceFields() {}

    /** Refuses a large block where blocks come in one cell at a time. */
    public static void requireSmall(String path, @Nullable PieceDef piece) {
        if (piece instanceof BlockInit block && block.isLarge()) {
            throw new BoardException(path, "a block that covers several cells can only be placed by the level");
        }
    }

    private static void check(String path, BlockInit block) {
        if (block.kind() == BlockKind.SPECIAL && block.special() == null) {
            throw new BoardException(path + ".special", "a special block needs one");
        }
        if (block.isLarge() && !(isBlocker(block) && block.isStatic() && !block.matchable())) {
            throw new BoardException(
                    path + (block.width() > 1 ? ".width" : ".height"),
                    "only a static blocker that cannot match can cover several cells");
        }
        if (block.timer() != null && block.bombTimer() != null) {
            throw new BoardException(path + ".timer", "a block has a fuse or a timer, not both");
        }
    }

    private static boolean isBlocker(BlockInit block) {
        return block.kind() == BlockKind.BLOCKER;
    }

    private static boolean isGem(BlockInit block) {
        return block.kind() == BlockKind.NORMAL || block.kind() == BlockKind.SPECIAL;
    }

    private static ObjectType<Block> liveBlock() {
        ObjectType<Block> live = new ObjectType<>("Block", Block.of(1, BlockInit.ofColor(0)));
        live.field("id", WholeType.of(1, Integer.MAX_VALUE), Block::id, (old, id) -> Block.of(id, old.init()))
                .about("Its number in the journal. It never changes and is never reused, so key sprites by it.")
                .required();
        live.field("color", COLOR_OR_NONE, Block::color, PieceFields::colored)
                .about("Its colour, or -1 for none.")
                .required();
        for (Field<BlockInit, ?> trait :
                BLOCK.fields().subList(1, BLOCK.fields().size())) {
            Field<Block, ?> field = trait.within(Block::init, (old, init) -> Block.of(old.id(), init));
            boolean promised =
                    Set.of("kind", "hp", "matchable", "static", "tier").contains(field.key());
            live.add(field).presence(promised ? Presence.ALWAYS : field.presence());
        }
        return live;
    }

    private static Block colored(Block block, int color) {
        return Block.of(block.id(), block.init().toBuilder().color(color).build());
    }
}
