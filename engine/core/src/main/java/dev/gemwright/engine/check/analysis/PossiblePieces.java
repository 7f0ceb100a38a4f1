package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pieces, specials and actions that can ever be in a level's games. It errs towards too many. */
public final class PossiblePieces {
    /** What a dealt or spawned block can be. */
    public final List<BlockInit> drawn = new ArrayList<>();
    /** The cells that are dealt one of {@link #drawn}. */
    public final List<XY> dealt;

    /** Whether some spawner gives {@link #drawn} blocks. */
    public final boolean refills;

    public final List<DropSource> drops;
    public final PossibleReactions reactions;
    /** Whether a match can leave a new block of its colour behind: a special, or a fused block. */
    public final boolean matchesLeaveBlocks;
    /** Whether play can make specials, other than by spawning them. */
    final boolean makesSpecials;

    public final boolean combines;
    final Set<SpecialDef> specials = new LinkedHashSet<>();
    final Set<Action> actions = new LinkedHashSet<>();
    private final BoardConfig config;
    private final List<PlacedCell> pieces;

    PossiblePieces(Level level, List<PlacedCell> pieces, FlowGraph flowGraph) {
        config = level.config();
        this.pieces = pieces;
        refills = config.refill() == Refill.TOP
                && Arrays.stream(flowGraph.spawners())
                        .mapToObj(cell ->
                                level.cell(flowGraph.geometry().place(cell)).cannon())
                        .anyMatch(cannon -> cannon == null || !cannon.only());
        drops = DropSource.allOf(level, flowGraph);
        dealt = Places.all(level)
                .filter(at -> level.ground(at).kind().holdsBlock())
                .filter(at -> isDealt(level.cell(at))
                        && !flowGraph.isCovered(flowGraph.geometry().cell(at)))
                .toList();
        if (refills || !dealt.isEmpty()) {
            draw();
        }
        reactions =
                new PossibleReactions(Stream.concat(arriving(), pieces.stream().flatMap(PossibleReactions::piecesOf)));
        reactions
                .all()
                .filter(reaction -> reaction.effect() == ReactionEffect.ACTION)
                .map(Reaction::action)
                .filter(Objects::nonNull)
                .forEach(this::add);
        boolean grants = reactions.anyDoes(ReactionEffect.PLACE_WANTED);
        if (grants) {
            Stream.of(SpecialKind.ROW_CLEAR, SpecialKind.BLAST, SpecialKind.COLOR_CLEAR, SpecialKind.SEEKER)
                    .map(SpecialDef::of)
                    .forEach(this::add);
        }
        List<SpecialDef> made = config.merge() == null ? madeByMatches() : List.of();
        made.forEach(this::add);
        // The direction of a line that a match makes depends on the match.
        if (made.contains(SpecialDef.of(SpecialKind.ROW_CLEAR))) {
            add(SpecialDef.of(SpecialKind.COL_CLEAR));
        }
        sources().map(BlockInit::special).filter(Objects::nonNull).forEach(this::add);
        level.boosters().stream().filter(booster -> booster.count() > 0).forEach(booster -> add(booster.action()));
        combines = (config.preset() == Preset.MATCH3 || config.tapCombinesSpecials()) && !specials.isEmpty();
        if (combines) {
            config.combos().values().forEach(combo -> combo.forEach(this::add));
        }
        matchesLeaveBlocks = config.merge() != null || !made.isEmpty();
        makesSpecials = !made.isEmpty()
                || grants
                || reactions.placed(BlockInit.class).anyMatch(block -> block.special() != null)
                || (combines && specials.contains(SpecialDef.of(SpecialKind.COLOR_CLEAR)))
                || actions.stream().anyMatch(Action.ConvertAndFire.class::isInstance);
    }

    /** The blocks that the deal, a spawner or a drop can bring. */
    public Stream<BlockInit> arriving() {
        return Stream.concat(drawn.stream(), drops.stream().flatMap(source -> source.blocks().stream()));
    }

    /** Every piece that the level places, brings in or has reactions place, as it is when it comes. */
    public Stream<PieceDef> all() {
        return Stream.of(pieces.stream().flatMap(PossibleReactions::piecesOf), arriving(), reactions.placed.stream())
                .<PieceDef>flatMap(Function.identity())
                .distinct();
    }

    /** The most that all reactions can come to in a game, each counted as this says; or {@link DropSource#ENDLESS}. */
    public long supplyOf(ToLongFunction<Reaction> each) {
        boolean copied = reactions.anyDoes(ReactionEffect.PLACE_WANTED);
        Stream<PieceDef> given = pieces.stream().flatMap(PossibleReactions::piecesOf);
        Stream<PieceDef> multiplying = reactions.reacting.stream()
                .filter(piece -> copied || (piece instanceof OverlayEntry overlay && overlay.spreads()));
        if (Stream.<PieceDef>concat(Stream.concat(arriving(), reactions.placed.stream()), multiplying)
                .flatMap(piece -> piece.reactions().stream())
                .anyMatch(reaction -> each.applyAsLong(reaction) > 0)) {
            return DropSource.ENDLESS;
        }
        return (long) Math.min(
                DropSource.ENDLESS,
                given.flatMapToDouble(piece -> piece.reactions().stream()
                                .mapToDouble(reaction -> (double) each.applyAsLong(reaction)
                                        * PossibleReactions.mostTimes(piece, reaction)))
                        .sum());
    }

    /** Whether a special of this family can be on the board. */
    public boolean has(SpecialFamily family) {
        return specials.stream().anyMatch(special -> SpecialFamily.of(special.kind()) == family);
    }

    /** Whether the block has this colour, or can be dealt it. */
    public boolean canBe(BlockInit block, int color) {
        Integer own = block.color();
        return own != null
                ? own == color
                : color < config.colors() && config.spawnWeights().get(color) > 0;
    }

    /** Whether play can give a block this colour, other than by the deal and the spawners. */
    public boolean paints(int color) {
        return reactions.anyDoes(ReactionEffect.PLACE_WANTED)
                || (reactions.anyDoes(ReactionEffect.RECOLOR)
                        && config.dealtColors().contains(color))
                || reactions.placed(BlockInit.class).anyMatch(block -> block.color() == null || block.color() == color)
                || actions.stream()
                        .anyMatch(action -> action instanceof Action.Paint paint
                                && (paint.color() == null || paint.color() == color));
    }

    /** Every block that can be on the board, with the most hp, the highest tier and the longest countdown that it can have. */
    public Set<BlockInit> blocks() {
        // What a match makes starts as a plain block.
        List<BlockInit> sources = Stream.concat(Stream.of(BlockInit.builder().build()), sources())
                .distinct()
                .toList();
        List<Integer> colors = IntStream.range(0, Limits.MAX_COLORS)
                .filter(color -> color < config.colors()
                        || isNamedByAPaint(color)
                        || sources.stream().anyMatch(block -> canBe(block, color)))
                .boxed()
                .toList();
        Set<SpecialDef> shown = new LinkedHashSet<>(specials);
        shown.addAll(config.winBonus().specials());
        MergeRules merge = config.merge();
        Set<BlockInit> blocks = new LinkedHashSet<>();
        for (BlockInit source : sources) {
            for (int color :
                    Objects.equals(source.color(), BlockInit.COLORLESS) ? List.of(BlockInit.COLORLESS) : colors) {
                BlockInit block = source.toBuilder()
                        .color(color)
                        .tier(Math.max(source.tier(), merge == null ? 0 : merge.maxTier()))
                        .build();
                blocks.add(block);
                if (source.kind() == BlockKind.NORMAL) {
                    shown.forEach(special ->
                            blocks.add(block.toBuilder().special(special).build()));
                }
            }
        }
        if (config.colorlessSpecials()) {
            List.copyOf(blocks).stream()
                    .filter(block -> block.special() != null)
                    .forEach(block -> blocks.add(
                            block.toBuilder().color(BlockInit.COLORLESS).build()));
        }
        Stream.concat(shown.stream(), secondBlasts(shown))
                .forEach(special -> blocks.add(BlockInit.builder()
                        .color(BlockInit.COLORLESS)
                        .special(special)
                        .build()));
        return blocks;
    }

    private Stream<SpecialDef> secondBlasts(Set<SpecialDef> fired) {
        if (!config.blastsFireTwice()) {
            return Stream.empty();
        }
        // Two blasts together have the sum of their radii.
        Stream<SpecialDef> blasts = fired.stream().filter(special -> special.kind() == SpecialKind.BLAST);
        int widest = 2 * blasts.mapToInt(SpecialDef::radius).max().orElse(0);
        return IntStream.rangeClosed(0, Math.min(widest, Limits.MAX_RADIUS)).mapToObj(SpecialDef::blast);
    }

    /** Every overlay that can be on the board, at each of its hp. */
    public Set<OverlayEntry> overlays() {
        Set<OverlayEntry> overlays = new LinkedHashSet<>();
        all().forEach(piece -> {
            for (int hp = 1; piece instanceof OverlayEntry overlay && hp <= overlay.hp(); hp++) {
                overlays.add(overlay.withHp(hp));
            }
        });
        return overlays;
    }

    /** The top layer, after the one under it if there is one, of every stack that a cell can have. */
    public Set<List<CellLayer>> layers() {
        Set<List<CellLayer>> tops = new LinkedHashSet<>();
        for (PlacedCell cell : pieces) {
            List<CellLayer> layers = cell.layers();
            for (int top = 0; top < layers.size(); top++) {
                List<CellLayer> under = layers.subList(Math.max(0, top - 1), top);
                atEachHp(layers.get(top))
                        .forEach(layer -> tops.add(
                                Stream.concat(under.stream(), Stream.of(layer)).toList()));
            }
        }
        List<CellLayer> any = all().filter(CellLayer.class::isInstance)
                .flatMap(layer -> atEachHp((CellLayer) layer))
                .distinct()
                .toList();
        // A reaction lays its layer over any other, or under it.
        reactions.placed(CellLayer.class).flatMap(PossiblePieces::atEachHp).forEach(placed -> {
            tops.add(List.of(placed));
            any.forEach(other -> tops.addAll(List.of(List.of(other, placed), List.of(placed, other))));
        });
        return tops;
    }

    /** No cell's layers take more hits than this in all. */
    public int mostLayerHits() {
        ToIntFunction<PlacedCell> hp =
                cell -> cell.layers().stream().mapToInt(CellLayer::hp).sum();
        int laid = reactions.placed(CellLayer.class).mapToInt(CellLayer::hp).sum();
        return pieces.stream().mapToInt(hp).max().orElse(0) + laid;
    }

    private static Stream<CellLayer> atEachHp(CellLayer layer) {
        return IntStream.rangeClosed(1, layer.hp()).mapToObj(layer::withHp);
    }

    private Stream<BlockInit> sources() {
        return Stream.concat(
                Stream.concat(arriving(), reactions.placed(BlockInit.class)),
                pieces.stream().map(PlacedCell::block).filter(Objects::nonNull));
    }

    private boolean isNamedByAPaint(int color) {
        return actions.stream()
                .anyMatch(action -> action instanceof Action.Paint paint && Objects.equals(paint.color(), color));
    }

    private static boolean isDealt(PlacedCell cell) {
        return cell.block() == null && !cell.empty();
    }

    private void draw() {
        if (config.spawnTable().isEmpty()) {
            drawn.add(BlockInit.builder().build());
        }
        for (SpawnEntry entry : config.spawnTable()) {
            BlockInit block = entry.block();
            if (block != null && entry.weight() > 0) {
                drawn.add(block);
            }
        }
    }

    private List<SpecialDef> madeByMatches() {
        SpecialDef line = SpecialDef.of(SpecialKind.ROW_CLEAR);
        if (config.preset() == Preset.MATCH3) {
            Map<MatchShape, Optional<SpecialDef>> byShape = new TreeMap<>();
            byShape.put(MatchShape.FOUR, Optional.of(line));
            BoardConfig.DEFAULT_SPECIAL_SPAWNS.forEach((shape, special) -> byShape.put(shape, Optional.of(special)));
            byShape.putAll(config.specialSpawns());
            if (!config.squareMatch()) {
                byShape.remove(MatchShape.SQUARE);
            }
            return byShape.values().stream().flatMap(Optional::stream).toList();
        }
        Map<Integer, SpecialDef> bySize = config.collapseSpecials();
        if (bySize != null) {
            return List.copyOf(bySize.values());
        }
        return config.preset() == Preset.COLLAPSE
                ? List.of(line, SpecialDef.blast(1), SpecialDef.of(SpecialKind.COLOR_CLEAR))
                : List.of();
    }

    private void add(SpecialDef special) {
        Action action = special.action();
        if (specials.add(special) && action != null) {
            add(action);
        }
    }

    private void add(Action action) {
        if (actions.add(action) && action instanceof Action.ConvertAndFire convert) {
            add(convert.special());
        }
    }
}
