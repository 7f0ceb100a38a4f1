package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The blocks, specials and actions that can ever be in a level's games. It errs on the hopeful side. */
public final class PossibleBlocks {
    /** What a dealt or spawned block can be. */
    public final List<BlockInit> drawn = new ArrayList<>();
    /** The cells that are dealt one of {@link #drawn}. */
    public final List<XY> dealt;

    public final boolean refills;
    /** Whether a match can leave a new block of its colour behind: a special, or a fused block. */
    public final boolean matchesLeaveBlocks;
    /** Whether play can make specials, other than by spawning them. */
    final boolean makesSpecials;

    final Set<SpecialDef> specials = new HashSet<>();
    final Set<Action> actions = new HashSet<>();
    private final BoardConfig config;

    PossibleBlocks(Level level, List<PlacedCell> pieces, FlowGraph flowGraph) {
        config = level.config();
        refills = config.refill() == Refill.TOP && flowGraph.spawners().length > 0;
        dealt = Places.all(level)
                .filter(at -> level.ground(at).kind().holdsBlock())
                .filter(at -> isDealt(level.cell(at)))
                .toList();
        if (refills || !dealt.isEmpty()) {
            draw();
        }
        List<SpecialDef> made = config.merge() == null ? madeByMatches() : List.of();
        made.forEach(this::add);
        Stream.concat(drawn.stream(), pieces.stream().map(PlacedCell::block).filter(Objects::nonNull))
                .map(BlockInit::special)
                .filter(Objects::nonNull)
                .forEach(this::add);
        level.boosters().stream().filter(booster -> booster.count() > 0).forEach(booster -> add(booster.action()));
        boolean combines = config.preset() == Preset.MATCH3 && !specials.isEmpty();
        if (combines) {
            config.combos().values().forEach(combo -> combo.forEach(this::add));
        }
        matchesLeaveBlocks = config.merge() != null || !made.isEmpty();
        makesSpecials = !made.isEmpty()
                || (combines && specials.contains(SpecialDef.of(SpecialKind.COLOR_CLEAR)))
                || actions.stream().anyMatch(Action.ConvertAndFire.class::isInstance);
    }

    /** Whether the block has this colour, or can be dealt it. */
    public boolean canBe(BlockInit block, int color) {
        Integer own = block.color();
        return own != null
                ? own == color
                : color < config.colors() && config.spawnWeights().get(color) > 0;
    }

    public boolean paints(int color) {
        return actions.stream()
                .anyMatch(action ->
                        action instanceof Action.Paint paint && (paint.color() == null || paint.color() == color));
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
            Map<MatchShape, Optional<SpecialDef>> byShape = new HashMap<>();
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
