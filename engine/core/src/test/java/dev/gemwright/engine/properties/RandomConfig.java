package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Combo;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Random options for one board. */
record RandomConfig(Dice dice, RandomPieces pieces) {
    BoardConfig.Builder next() {
        BoardConfig.Builder config = BoardConfig.builder(pieces.cols(), pieces.rows())
                .colors(pieces.colors())
                .seed(dice.between(0, 1 << 30) * 4L)
                .preset(dice.percent(45) ? Preset.MATCH3 : dice.oneOf(Preset.values()))
                .goals(dice.listOf(0, 3, this::goal))
                .moveLimit(dice.percent(50) ? dice.between(0, 10) : null);
        moves(config);
        spawning(config);
        specials(config);
        if (dice.percent(20)) {
            config.merge(MergeRules.of(dice.between(1, 4))
                    .withExplode(dice.percent(65))
                    .withStyle(dice.oneOf(MergeStyle.values())));
        }
        if (dice.percent(15)) {
            Scoring scoring = Scoring.DEFAULT.withPerBlock(7).withGroupFactor(3).withShape(MatchShape.THREE, 11);
            config.scoring(dice.percentIfNew(50) ? scoring.withPerLayer(13).withPerIngredient(170) : scoring);
        } else if (dice.percent(5)) {
            config.scorer(event -> event.blocks() + 3L * event.depth() + (event.shape() == null ? 0 : 100));
        }
        if (dice.percentIfNew(30)) {
            config.winBonus(WinBonus.points(dice.between(0, 500)).withSpecials(dice.listOf(0, 2, pieces::special)));
        }
        if (dice.percentIfNew(15)) {
            config.moveLimit(null).timeLimit(dice.between(1, 30));
        }
        if (dice.percentIfNew(35)) {
            config.colorlessSpecials(dice.percent(50))
                    .swapFiresSpecials(dice.percent(50))
                    .tapCombinesSpecials(dice.percent(50))
                    .blastsFireTwice(dice.percent(50))
                    .seekersHitNeighbors(dice.percent(50))
                    .seekerTargets(dice.between(1, 3));
        }
        if (dice.percentIfNew(25)) {
            config.spawners(dice.oneOf(SpawnerRule.values())).fallThroughHoles(dice.percent(50));
        }
        if (dice.percentIfNew(30)) {
            config.drops(IntStream.range(0, dice.between(1, 3))
                    .mapToObj(i -> drop("rule" + i))
                    .toList());
        }
        return config;
    }

    private void moves(BoardConfig.Builder config) {
        config.chain(ChainRules.DEFAULT
                        .withAdjacency(dice.percent(50) ? 4 : 8)
                        .withMinLength(dice.between(1, 5))
                        .withLoopClearsColor(dice.percent(70)))
                .minGroup(dice.between(1, 4))
                .squareMatch(dice.percent(35))
                .tapActivatesSpecials(dice.percent(75))
                // Far swaps grow with the square of the board.
                .swapAnywhere(pieces.cols() * pieces.rows() <= 64 && dice.percent(12))
                .operatorFreeMove(dice.percent(25))
                .autoTick(dice.percent(80));
        if (dice.percent(35)) {
            config.controls(dice.someOf(Control.values()));
        }
        if (dice.percent(30)) {
            config.autoShuffle(dice.percent(60));
        }
    }

    private void spawning(BoardConfig.Builder config) {
        if (dice.percent(40)) {
            config.refill(dice.oneOf(Refill.values()))
                    .diagonalSlide(dice.percent(50))
                    .horizontalCollapse(dice.percent(50));
        }
        if (dice.percent(20)) {
            config.spawnWeights(dice.listOf(pieces.colors(), pieces.colors(), () -> dice.between(0, 5) * 0.3));
        }
        if (dice.percent(35)) {
            List<SpawnEntry> table = new ArrayList<>(dice.listOf(1, 4, this::spawnEntry));
            table.add(SpawnEntry.of(dice.between(0, 30), BlockInit.builder().build()));
            config.spawnTable(table);
        }
    }

    private DropRule drop(String name) {
        return DropRule.builder(name, pieces.block())
                .blocks(dice.listOf(1, 2, pieces::block))
                .anySpawner(dice.percent(50))
                .chance(sometimes(0, 50))
                .everyBlocks(sometimes(1, 6))
                .firstAfter(sometimes(0, 4))
                .everyMoves(sometimes(1, 3))
                .least(sometimes(0, 2))
                .most(sometimes(1, 4))
                .total(sometimes(0, 6))
                .build();
    }

    private Integer sometimes(int min, int max) {
        return dice.percent(35) ? dice.between(min, max) : null;
    }

    private SpawnEntry spawnEntry() {
        BlockInit block = pieces.block();
        // What a factory makes is not known before it comes, so neither are the counters that its reactions need.
        return dice.percent(90) || !block.reactions().isEmpty()
                ? SpawnEntry.of(dice.between(1, 3), block)
                : SpawnEntry.ofFactory(1, () -> block);
    }

    private void specials(BoardConfig.Builder config) {
        Map<MatchShape, Optional<SpecialDef>> spawns = new HashMap<>();
        int reshaped = dice.rate(80);
        for (MatchShape shape : MatchShape.values()) {
            if (shape != MatchShape.GROUP && dice.percent(reshaped)) {
                spawns.put(shape, dice.percent(80) ? Optional.of(pieces.special()) : Optional.empty());
            }
        }
        Map<String, List<Action>> combos = new HashMap<>();
        Map<String, Combo> matrix = new HashMap<>();
        for (int left = dice.rate(16); left > 0; left--) {
            String pair = dice.oneOf(SpecialKind.values()).comboKey(dice.oneOf(SpecialKind.values()));
            List<Action> actions = dice.listOf(0, 3, () -> pieces.action(60));
            if (dice.percent(85)) {
                combos.put(pair, actions);
            } else {
                matrix.put(pair, (at, colorA, colorB) -> actions);
            }
        }
        config.specialSpawns(spawns).combos(combos).comboMatrix(matrix);
        if (dice.percent(35)) {
            config.collapseSpecials(Map.of(dice.between(1, 4), pieces.special(), dice.between(5, 8), pieces.special()));
        }
    }

    private GoalDef goal() {
        int count = dice.between(1, dice.percent(50) ? 4 : 40);
        String label = dice.oneOf(RandomPieces.LABELS);
        // Of the many types, few can be met by chance, and the win bonus needs games that are won.
        if (dice.percentIfNew(30)) {
            return dice.percent(60) ? GoalDef.score(30L * count) : GoalDef.collect(label, count);
        }
        List<GoalType> types = List.of(GoalType.values());
        int ofFirstVersion = types.indexOf(GoalType.FIRE_SPECIALS) + 1;
        return switch (dice.oneOf(dice.percentIfNew(100) ? types : types.subList(0, ofFirstVersion))) {
            case SCORE -> GoalDef.score(100L * count);
            case CLEAR_COLOR -> GoalDef.clearColor(pieces.color(), count);
            case CLEAR_TAGGED -> GoalDef.clearTagged(label, count);
            case CLEAR_LAYER -> GoalDef.clearLayer(label, count);
            case CLEAR_OVERLAY -> GoalDef.clearOverlay(label, count);
            case INGREDIENTS -> GoalDef.ingredients(count);
            case FIRE_SPECIALS -> GoalDef.fireSpecials(count);
            case FIRE_SPECIAL -> GoalDef.fireSpecial(dice.oneOf(SpecialFamily.values()), count);
            case FIRE_COMBO ->
                GoalDef.fireCombo(dice.oneOf(SpecialFamily.values()), dice.oneOf(SpecialFamily.values()), count);
            case EXIT_TAGGED -> GoalDef.exitTagged(label, count);
            case CLEAR_ALL -> GoalDef.clearAll(label);
            case COLLECT -> GoalDef.collect(label, count);
            case COVER_CELLS -> GoalDef.coverCells(label, count);
            case UNCOVER_ITEMS -> GoalDef.uncoverItems(label, count);
        };
    }
}
