package dev.gemwright.editor.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The level that uses every key still means what it did. */
class FrozenLevelTest {
    static final BlockInit CRATE = BlockInit.builder()
            .color(1)
            .kind(BlockKind.BLOCKER)
            .special(SpecialDef.of(SpecialKind.SEEKER))
            .hp(2)
            .matchable(true)
            .isStatic(true)
            .hitFilter(Set.of(HitType.TOOL))
            .bombTimer(5)
            .tags(List.of("crate"))
            .tier(1)
            .build();

    private static final XY AIM = new XY(1, 1);
    private static final SpecialDef SEEKER = SpecialDef.of(SpecialKind.SEEKER);

    private final Level level;

    FrozenLevelTest() throws IOException {
        level = Frozen.level("every-key.level.json");
    }

    @Test
    void itsOwnKeys() {
        assertThat(level.name()).isEqualTo("Every key");
        assertThat(level.notes()).startsWith("As large as a board can be");
        assertThat(level.boosters()).containsExactly(Booster.of(new Action.Hammer(null), 2));
        assertThat(level.stars()).containsExactly(100L);
        assertThat(level.properties()).isEqualTo(Json.of(Map.of("any", Json.of(List.of(Json.of("thing"))))));
        assertThat(LevelFormat.hash(level)).isEqualTo("2c0e90e21f997960");
    }

    @Test
    void itsConfig() {
        BoardConfig expected = BoardConfig.builder(64, 64)
                .colors(6)
                .seed(7)
                .moveLimit(9)
                .preset(Preset.CHAIN)
                .minGroup(3)
                .squareMatch(true)
                .refill(Refill.NONE)
                .diagonalSlide(false)
                .horizontalCollapse(true)
                .tapActivatesSpecials(false)
                .swapAnywhere(true)
                .operatorFreeMove(true)
                .autoTick(false)
                .autoShuffle(true)
                .goals(List.of(
                        GoalDef.score(1).withId("points"),
                        GoalDef.clearColor(1, 1),
                        GoalDef.clearTagged("crate", 1),
                        GoalDef.clearLayer("jelly", 1),
                        GoalDef.clearOverlay("ice", 1),
                        GoalDef.ingredients(1),
                        GoalDef.fireSpecials(1)))
                .chain(ChainRules.DEFAULT.withAdjacency(8).withMinLength(4).withLoopClearsColor(false))
                .merge(MergeRules.of(3).withExplode(false).withStyle(MergeStyle.LEVEL_ALL))
                .spawnWeights(List.of(1.0, 2.0, 0.5, 0.0, 1.0, 1.0))
                .spawnTable(List.of(SpawnEntry.of(1, BlockInit.builder().build())))
                .specialSpawns(Map.of(
                        MatchShape.THREE, Optional.of(SpecialDef.of(SpecialKind.ROW_CLEAR)),
                        MatchShape.FOUR, Optional.of(SpecialDef.of(SpecialKind.COL_CLEAR)),
                        MatchShape.FIVE, Optional.of(SpecialDef.blast(2)),
                        MatchShape.LONGER, Optional.of(SEEKER),
                        MatchShape.L, Optional.of(SpecialDef.of(SpecialKind.COLOR_CLEAR)),
                        MatchShape.T, Optional.empty(),
                        MatchShape.CROSS, Optional.empty(),
                        MatchShape.SQUARE, Optional.of(SpecialDef.custom(new Action.Shuffle()))))
                .collapseSpecials(Map.of(5, SEEKER))
                .controls(Set.of(Control.ROTATE))
                .build();
        assertThat(level.config().toBuilder()
                        .scoring(Scoring.DEFAULT)
                        .combos(Map.of())
                        .build())
                .isEqualTo(expected);
    }

    @Test
    void itsScoringAndCombos() {
        Scoring scoring = level.config().scoring();
        assertThat(List.of(scoring.perBlock(), scoring.groupFactor())).containsOnly(1);
        assertThat(scoring.shapes().values()).filteredOn(bonus -> bonus == 1).hasSize(8);
        assertThat(level.config().combos()).hasSize(21);
        assertThat(level.config().combos().get("blast+blast"))
                .containsExactly(
                        new Action.ClearRow(1),
                        new Action.ClearColumn(1),
                        new Action.Blast(AIM, 2),
                        new Action.ClearColor(1),
                        new Action.Paint(AIM, 1),
                        new Action.Hammer(AIM),
                        new Action.Splat(AIM, 2, 2),
                        new Action.RandomClear(2),
                        new Action.FreeSwap(AIM, new XY(1, 2)),
                        new Action.ConvertAndFire(1, SEEKER),
                        new Action.Custom(AIM, List.of(new XY(-1, 0))));
    }

    @Test
    void itsCells() {
        OverlayEntry ice = OverlayEntry.builder("ice")
                .hp(2)
                .locksMove(true)
                .locksMatch(true)
                .absorbsClear(true)
                .hitFilter(Set.of(HitType.BEAM))
                .spreads(true)
                .build();
        assertThat(level.cells())
                .containsExactly(
                        PlacedCell.builder(new XY(0, 0))
                                .block(CRATE)
                                .overlay(ice)
                                .layers(List.of(CellLayer.of("jelly", 2).withHitFilter(Set.of(HitType.MATCH))))
                                .flow(List.of(Dir.LEFT))
                                .portal(new XY(2, 2))
                                .spawner(true)
                                .exit(true)
                                .build(),
                        PlacedCell.builder(new XY(1, 0)).empty(true).build(),
                        PlacedCell.builder(new XY(2, 0))
                                .block(BlockInit.builder().hp(2).build())
                                .build());
    }

    @Test
    void itsDesign() {
        assertThat(Target.of(level)).contains(new Target(60, 5));
        assertThat(GoalCounts.following(level)).containsExactly(false, false, false, true, false, false, false);
        Replay replay = Replay.of(List.of(new Move.EndTurn())).withSeed(7).withLevelHash("0123456789abcdef");
        assertThat(SavedReplays.of(level))
                .map(SavedReplays.Entry::saved)
                .containsExactly(new SavedReplay("Try", replay, new SavedReplay.Ending(Outcome.LOST, 0)));
    }
}
