package dev.gemwright.editor.export.page;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every piece that can come up when some levels are played. It errs towards too many. */
final class PossiblePieces {
    /** Each block, without the counts that it wears as badges, with the most hp that it can have. */
    final Map<BlockInit, Integer> blocks = new LinkedHashMap<>();

    final Set<OverlayEntry> overlays = new LinkedHashSet<>();
    final Set<List<CellLayer>> layers = new LinkedHashSet<>();
    int highestTier;
    int longestFuse = -1;

    void add(Level level) {
        BoardConfig config = level.config();
        List<BlockInit> sources = Stream.of(
                        Stream.of(BlockInit.builder().build()),
                        level.cells().stream().map(PlacedCell::block),
                        config.spawnTable().stream().map(SpawnEntry::block))
                .<BlockInit>flatMap(some -> some.filter(Objects::nonNull))
                .distinct()
                .toList();
        Changes changes = new Changes(level, sources);
        sources.forEach(source -> addBlock(source, changes));
        level.cells().forEach(this::addCovers);
        MergeRules merge = config.merge();
        highestTier = Math.max(highestTier, merge == null ? 0 : merge.maxTier());
    }

    private void addBlock(BlockInit source, Changes changes) {
        highestTier = Math.max(highestTier, source.tier());
        longestFuse = Math.max(longestFuse, Objects.requireNonNullElse(source.bombTimer(), -1));
        boolean colorless = Objects.equals(source.color(), BlockInit.COLORLESS);
        for (int color : colorless ? Set.of(BlockInit.COLORLESS) : changes.colors) {
            BlockInit look = BlockInit.builder()
                    .kind(source.kind())
                    .color(color)
                    .special(source.special())
                    .tags(source.tags())
                    .isStatic(source.isStatic())
                    .build();
            blocks.merge(look, source.hp(), Math::max);
            if (source.kind() == BlockKind.NORMAL) {
                changes.specials.forEach(special ->
                        blocks.merge(look.toBuilder().special(special).build(), source.hp(), Math::max));
            }
        }
    }

    private void addCovers(PlacedCell cell) {
        OverlayEntry overlay = cell.overlay();
        for (int hp = 1; overlay != null && hp <= overlay.hp(); hp++) {
            overlays.add(overlay.withHp(hp));
        }
        List<CellLayer> beneath = new ArrayList<>();
        for (CellLayer layer : cell.layers()) {
            for (int hp = 1; hp <= layer.hp(); hp++) {
                layers.add(Stream.concat(beneath.stream(), Stream.of(CellLayer.of(layer.kind(), hp)))
                        .toList());
            }
            beneath.add(CellLayer.of(layer.kind(), layer.hp()));
        }
    }

    /** The colours that a level's blocks can be dealt or painted, and the specials that they can be turned into. */
    private static final class Changes {
        final SortedSet<Integer> colors = new TreeSet<>();
        final Set<SpecialDef> specials = new LinkedHashSet<>();

        Changes(Level level, List<BlockInit> sources) {
            BoardConfig config = level.config();
            for (int color = 0; color < config.colors(); color++) {
                colors.add(color);
            }
            Stream.of(SpecialKind.values())
                    .filter(kind -> kind != SpecialKind.CUSTOM)
                    .forEach(kind -> addSpecial(SpecialDef.of(kind)));
            config.specialSpawns().values().forEach(special -> special.ifPresent(this::addSpecial));
            Map<Integer, SpecialDef> bySize = config.collapseSpecials();
            if (bySize != null) {
                bySize.values().forEach(this::addSpecial);
            }
            config.combos().values().forEach(actions -> actions.forEach(this::addAction));
            level.boosters().forEach(booster -> addAction(booster.action()));
            for (BlockInit source : sources) {
                addColor(source.color());
                addSpecial(source.special());
            }
        }

        private void addColor(@Nullable Integer color) {
            if (color != null && color != BlockInit.COLORLESS) {
                colors.add(color);
            }
        }

        private void addSpecial(@Nullable SpecialDef special) {
            if (special != null && specials.add(special)) {
                addAction(special.action());
            }
        }

        private void addAction(@Nullable Action action) {
            if (action instanceof Action.Paint paint) {
                addColor(paint.color());
            } else if (action instanceof Action.ConvertAndFire convert) {
                addSpecial(convert.special());
            }
        }
    }
}
