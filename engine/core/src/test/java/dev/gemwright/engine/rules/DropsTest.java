package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpawnerRule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DropsTest {
    private static final BlockInit CHERRY = BlockInit.builder()
            .kind(BlockKind.INGREDIENT)
            .tags(List.of("cherry"))
            .build();

    /** One column in which a tap takes the lowest block, and whose usual blocks are all of colour 0. */
    private static Scene column(DropRule.Builder rule) {
        return Scene.falling("0 0 0 0 0 0")
                .collapse()
                .refills("0")
                .with(config -> config.horizontalCollapse(false).drops(List.of(rule.build())));
    }

    private static DropRule.Builder cherries() {
        return DropRule.builder("cherries", CHERRY).anySpawner(true);
    }

    private static Play drain(Play play, int blocks) {
        for (int i = 0; i < blocks; i++) {
            play.hammer(0, 5);
        }
        return play;
    }

    @Test
    void nothingOfARuleIsDealt() {
        Play play = Scene.dealt("????? ????? ????? ?????")
                .with(config -> config.drops(List.of(cherries().chance(100).build())))
                .start();
        assertThat(play.picture()).doesNotContain("I");
    }

    @Test
    void aRuleWithNoPaceDropsUntilItsCap() {
        drain(column(cherries().most(2)).start(), 4).shows("0 0 I I 0 0");
        drain(column(cherries().total(1)).start(), 4).shows("0 0 0 I 0 0");
    }

    @Test
    void everySoManyBlocksOneIsThePiece() {
        drain(column(cherries().everyBlocks(3)).start(), 6).shows("I 0 0 I 0 0");
        drain(column(cherries().everyBlocks(3).firstAfter(0)).start(), 5).shows("0 I 0 0 I 0");
    }

    @Test
    void boostersDoNotCountAsMoves() {
        Play play = drain(
                        column(cherries().everyMoves(2))
                                .with(config -> config.collapseSpecials(Map.of()))
                                .start(),
                        3)
                .shows("0 0 0 0 0 0");
        play.tap(0, 5).shows("0 0 0 0 0 0").tap(0, 5).shows("0 0 0 0 0 I");
    }

    @Test
    void theLeastIsKeptUpAsPiecesLeave() {
        Play play = column(cherries().least(1)).ground(". . . . . E").start();
        drain(play, 5).shows("0 0 0 0 I 0").hammer(0, 5).shows("I 0 0 0 0 0");
    }

    @Test
    void aChanceCostsADrawOnlyWhenItDecides() {
        column(cherries().chance(100)).start().hammer(0, 5).shows("I 0 0 0 0 0").draws(1);
        column(cherries().chance(0).least(1))
                .start()
                .hammer(0, 5)
                .shows("I 0 0 0 0 0")
                .draws(0);
    }

    @Test
    void piecesKeepComingPastTheTotalWhileAGoalNeedsThem() {
        Scene level = column(cherries().total(1)).goals(GoalDef.exitTagged("cherry", 3));
        drain(level.start(), 5).shows("0 0 I I I 0");
    }

    @Test
    void aRuleUsesOnlyTheCannonsThatNameIt() {
        Scene.falling("00 00 11")
                .collapse()
                .refills("0")
                .with(config ->
                        config.drops(List.of(cherries().anySpawner(false).build())))
                .cell(
                        1,
                        0,
                        cell -> cell.cannon(
                                Cannon.builder().drops(List.of("cherries")).build()))
                .start()
                .tap(0, 2)
                .shows("0I 00 00");
    }

    @Test
    void aQueueComesFirstAndACannonOfOnlyItsPiecesThenGivesNothing() {
        Cannon cannon = Cannon.builder()
                .only(true)
                .queue(List.of(BlockInit.ofColor(1), BlockInit.ofColor(2)))
                .build();
        Play play = column(cherries()).cell(0, 0, cell -> cell.cannon(cannon)).start();
        drain(play, 3).shows(". 2 1 0 0 0");
        assertThat(play.board.cell(0, 0).state().cannon().queue()).isEmpty();
    }

    @Test
    void aCannonThatNamesNoRuleIsRefusedByItsPlace() {
        Scene level = column(cherries())
                .cell(
                        0,
                        0,
                        cell -> cell.cannon(
                                Cannon.builder().drops(List.of("plums")).build()));
        assertThatThrownBy(level::start)
                .hasMessageContaining("cells[0].cannon.drops")
                .hasMessageContaining("plums");
    }

    @Test
    void aMarkedSpawnerLeavesTheTopRowOnIfAsked() {
        Scene level = Scene.falling("..# ... ...")
                .collapse()
                .refills("0")
                .spawner(2, 1)
                .with(config -> config.horizontalCollapse(false).diagonalSlide(false));
        level.start().resolve().shows("..# ..0 ..0");
        level.with(config -> config.spawners(SpawnerRule.TOP_ROW))
                .start()
                .resolve()
                .shows("00# 000 000");
    }

    @Test
    void theTopOfEachColumnCanSpawn() {
        Scene.falling("#.# ..# #..")
                .collapse()
                .refills("0")
                .with(config -> config.spawners(SpawnerRule.COLUMN_TOPS)
                        .horizontalCollapse(false)
                        .diagonalSlide(false))
                .start()
                .resolve()
                .shows("#0# 00# #00");
    }

    @Test
    void blocksCanFallThroughHoles() {
        Scene level = Scene.falling("1 # 2 # .");
        level.start().resolve().shows("1 # 2 # .");
        level.with(config -> config.fallThroughHoles(true)).start().resolve().shows(". # 1 # 2");
    }
}
