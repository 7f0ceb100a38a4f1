package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.check.analysis.StartBoard;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BoardChecksTest {
    @Test
    void cellsUnderAHoleNeedASlideOrASpawner() {
        CheckedLevel slides = CheckedLevel.of(".....", "..#..", ".....", ".....");
        CheckedLevel straight = slides.with(config -> config.diagonalSlide(false));

        slides.isClean();
        straight.hasWarning("never-refills", "2,2 2,3");
        straight.with(config -> config.refill(Refill.NONE)).isClean();
        assertThat(Places.where(straight.fixed("never-refills").level().cells(), PlacedCell::spawner))
                .map(XY::toString)
                .containsExactly("0,0", "1,0", "2,0", "3,0", "4,0", "2,2");
    }

    @Test
    void cellsUnderACrateOnlyWait() {
        CheckedLevel.of(".....", "CCCCC", ".....", ".....").isClean();
        CheckedLevel.of(".....", "WWWWW", ".....").hasWarning("never-refills", "0,2 1,2 2,2 3,2 4,2");
    }

    @Test
    void flowsAndPortalsCanLoop() {
        CheckedLevel right = CheckedLevel.plain().at(1, 3, cell -> cell.flow(List.of(Dir.RIGHT)));
        CheckedLevel wrap = CheckedLevel.plain().at(1, 3, cell -> cell.portal(new XY(1, 1)));

        right.isClean();
        right.at(2, 3, cell -> cell.flow(List.of(Dir.LEFT))).hasWarning("route-cycle", "1,3 2,3");
        wrap.hasWarning("route-cycle", "1,1 1,2 1,3");
        assertThat(wrap.fixed("route-cycle")).isEqualTo(CheckedLevel.plain());
        wrap.at(1, 3, cell -> cell.portal(new XY(2, 1))).isClean();
    }

    @Test
    void aPortalNeedsSomewhereToLand() {
        CheckedLevel board = CheckedLevel.of(".....", "....~", ".....", "#~...");

        board.at(2, 2, cell -> cell.portal(new XY(4, 1))).isClean();
        board.at(2, 2, cell -> cell.portal(new XY(0, 3))).hasWarning("bad-portal", "2,2 0,3");
        board.at(2, 2, cell -> cell.portal(new XY(1, 3))).hasWarning("bad-portal", "2,2 1,3");
        board.at(2, 2, cell -> cell.portal(new XY(2, 2))).hasWarning("bad-portal", "2,2");
        CheckedLevel outside = board.at(2, 2, cell -> cell.portal(new XY(5, 0)));
        outside.hasError("bad-portal", "2,2");
        outside.lacks("out-of-range");
    }

    @Test
    void beltsMayTouchButNotJoin() {
        CheckedLevel joining = CheckedLevel.of("..v..", "..v..", ">>>>.", ".....");

        joining.hasError("belt-conflict", "2,1 1,2 2,2");
        assertThat(joining.fixed("belt-conflict")).isEqualTo(CheckedLevel.of("..v..", ".....", ">>>>.", "....."));
        CheckedLevel.of("..^..", "..^..", ">>>>.", ".....").isClean();
    }

    @Test
    void aBeltThatNamesItsNextCellConflictsThereAndNotWhereItPoints() {
        CheckedLevel.of(".>>..", ".....", ">>>>.", ".....")
                .at(2, 0, cell -> cell.beltTo(new XY(2, 2)))
                .hasError("belt-conflict", "2,0 1,2 2,2");
        CheckedLevel.of("..v..", "..v..", ">>>>.", ".....")
                .at(2, 1, cell -> cell.beltTo(new XY(0, 2)))
                .lacks("belt-conflict");
    }

    @Test
    void oneCellIsNoBelt() {
        CheckedLevel.of(".....", ".>...", ".....").hasWarning("idle-belt", "1,1");
        CheckedLevel.of(".....", ".>>..", ".....").isClean();
    }

    @Test
    void spawnersNeedRefill() {
        CheckedLevel marked = CheckedLevel.plain().at(2, 0, cell -> cell.spawner(true));

        marked.lacks("idle-spawner");
        marked.with(config -> config.refill(Refill.NONE)).hasWarning("idle-spawner", "2,0");
    }

    @Test
    void placedBlocksCanAlreadyMatch() {
        CheckedLevel run = CheckedLevel.of(".....", "111..", ".....", ".....");
        CheckedLevel square = CheckedLevel.of(".....", "11...", "11...", ".....");

        run.hasWarning("start-match", "0,1 1,1 2,1");
        run.fixed("start-match").isClean();
        run.with(config -> config.preset(Preset.COLLAPSE)).isClean();
        run.at(
                        1,
                        1,
                        cell -> cell.overlay(
                                OverlayEntry.builder("ice").locksMatch(true).build()))
                .isClean();
        run.at(1, 1, cell -> cell.block(BlockInit.builder().color(1).tier(1).build()))
                .isClean();
        square.isClean();
        square.with(config -> config.squareMatch(true)).hasWarning("start-match", "0,1 1,1 0,2 1,2");
    }

    @Test
    void aStartNeedsALegalMove() {
        CheckedLevel.of("..#", "..#", "###").hasError("no-deal", "");
        CheckedLevel.of("...", "...", "###").isClean();
        CheckedLevel.of("012", "345", "678").hasError("no-deal", "");
        CheckedLevel.of("002", "340", "678").lacks("no-deal");
    }

    @Test
    void aColourThatIsNeverDealtNeedsEnoughBlocksForAMatch() {
        CheckedLevel two = CheckedLevel.of("7...7", ".....", ".....");

        assertThat(two.hasWarning("too-few-to-match", "0,0 4,0").message())
                .isEqualTo("2 pink blocks can never match: a match takes 3, and the level deals no pink.");
        CheckedLevel.of("7...7", ".....", "..7..").isClean();
        two.with(config -> config.colors(8)).isClean();
        two.spawning(BlockInit.ofColor(7), 1).isClean();
        two.booster(new Action.Paint(null, null), 1).isClean();
        two.with(config -> config.preset(Preset.COLLAPSE)).lacks("too-few-to-match");
        two.with(config -> config.preset(Preset.CHAIN)).hasWarning("too-few-to-match", "0,0 4,0");
    }

    @Test
    void aColourWithNoWeightIsNeverDealt() {
        CheckedLevel.of("3....", ".....", ".....")
                .with(config -> config.spawnWeights(List.of(1.0, 1.0, 1.0, 0.0)))
                .hasWarning("too-few-to-match", "0,0");
    }

    @Test
    void aSpecialThatATapFiresNeedsNoMatch() {
        BlockInit pinkBomb =
                BlockInit.builder().color(7).special(SpecialDef.blast(1)).build();
        CheckedLevel level = CheckedLevel.plain().at(0, 0, cell -> cell.block(pinkBomb));

        level.isClean();
        level.with(config -> config.tapActivatesSpecials(false)).hasWarning("too-few-to-match", "0,0");
    }

    @Test
    void aStartCanHangOnTheSeed() {
        CheckedLevel tight = CheckedLevel.of("....", "####", "####").with(config -> config.colors(10));
        long bad = LongStream.range(0, 1000)
                .filter(seed -> StartBoard.of(tight.level(), seed).board() == null)
                .findFirst()
                .orElseThrow();

        tight.with(config -> config.seed(bad - 1)).hasWarning("no-deal", "");
        assertThat(tight.with(config -> config.seed(bad))
                        .fixed("no-deal")
                        .level()
                        .createBoard()
                        .findMoves())
                .isNotEmpty();
    }

    @Test
    void aFuseMustOutlastTheHitsThatItsBlockTakes() {
        BlockInit one = BlockInit.builder().bombTimer(1).build();
        CheckedLevel two = CheckedLevel.plain()
                .at(2, 2, cell -> cell.block(one.toBuilder().bombTimer(2).build()));

        CheckedLevel.plain().at(2, 2, cell -> cell.block(one)).hasWarning("fuse-too-short", "2,2");
        CheckedLevel.plain().spawning(one, 1).hasWarning("fuse-too-short", "");
        CheckedLevel.plain().spawning(one, 0).isClean();
        two.isClean();
        two.at(
                        2,
                        2,
                        cell -> cell.overlay(OverlayEntry.builder("ice")
                                .hp(2)
                                .absorbsClear(true)
                                .build()))
                .hasWarning("fuse-too-short", "2,2");
    }

    @Test
    void aFuseOnAWallMustOutlastTheMoves() {
        CheckedLevel wall = CheckedLevel.plain()
                .at(
                        0,
                        3,
                        cell -> cell.block(
                                CheckedLevel.crate().toBuilder().bombTimer(10).build()));

        wall.with(config -> config.moveLimit(11)).hasWarning("fuse-too-short", "0,3");
        wall.with(config -> config.moveLimit(10)).isClean();
    }

    @Test
    void holesAndConduitsHoldNothing() {
        CheckedLevel board = CheckedLevel.of("~....", ".....", ".....", "#....");

        board.at(0, 3, cell -> cell.block(CheckedLevel.PLAIN)).hasWarning("piece-on-hole", "0,3");
        board.at(0, 0, cell -> cell.exit(true)).hasWarning("piece-on-hole", "0,0");
        board.at(0, 0, cell -> cell.spawner(true)).lacks("piece-on-hole");
        board.at(1, 3, cell -> cell.block(CheckedLevel.PLAIN)).isClean();
    }

    @Test
    void aLevelOutOfRangeIsAProblemLikeAnyOther() {
        assertThat(CheckedLevel.plain()
                        .with(config -> config.cols(Integer.MAX_VALUE))
                        .hasError("out-of-range", "")
                        .message())
                .contains("cols");
        CheckedLevel.plain().with(config -> config.layout(List.of("..#"))).hasError("out-of-range", "");
        CheckedLevel.plain().at(9, -1, cell -> cell.exit(true)).hasError("out-of-range", "");
        CheckedLevel.plain().booster(new Action.Hammer(null), -1).hasError("out-of-range", "");
    }

    @Test
    void errorsComeFirst() {
        Level level = CheckedLevel.of(".....", ".>...", ".....")
                .with(config -> config.moveLimit(0))
                .level();

        assertThat(LevelChecks.run(level)).map(Problem::code).containsExactly("zero-move-limit", "idle-belt");
    }

    @Test
    void anInterruptStopsTheChecksAndStays() {
        Level level = CheckedLevel.plain().stars(2L, 1L).level();

        Thread.currentThread().interrupt();
        List<Problem> problems = LevelChecks.run(level);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(problems).isEmpty();
    }
}
