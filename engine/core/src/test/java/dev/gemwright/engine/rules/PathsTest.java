package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.CAGE;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.MergeRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    private static final String SQUARE = "0,0 1,0 1,1 0,1 0,0";

    @Test
    void aPathClearsJustItsOwnCells() {
        still("000 0o0").chain().start().path("0,1 0,0 1,0").shows("..0 .o0").journal("path cascadeStart match clear");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,0 1,0 2,0",
                "0,0 1,1 1,0",
                "0,0 0,2 0,1",
                "0,0 1,0 1,1 1,0",
                "0,0 1,0 1,0",
                "0,0 1,0 1,1 0,1 0,0 1,0",
                "1,0 0,0 -1,0",
                "1,0 1,1 2,1",
                "0,1 0,2 1,2"
            })
    void aPathMayNotChangeColourOrTierJumpStepBackRepeatLeaveTheBoardOrEnterACage(String path) {
        Play play = still("001 000 00o")
                .chain()
                .tier("2,1", 1)
                .overlay("1,2", CAGE)
                .start()
                .path(path)
                .refused("");
        assertThat(play.board.pathAt(cells(path)))
                .extracting(PathCheck::valid, PathCheck::loop, PathCheck::color, PathCheck::cells)
                .containsExactly(false, false, -1, List.of());
    }

    @Test
    void aSoundPathThatIsTooShortReportsItsColourAndCells() {
        Play play = still("444").chain().start().path("0,0 1,0").refused("");
        assertThat(play.board.pathAt(cells("0,0 1,0")))
                .extracting(PathCheck::valid, PathCheck::color, PathCheck::cells)
                .containsExactly(false, 4, cells("0,0 1,0"));
    }

    @Test
    void minLengthCountsEachCellOnce() {
        still("00o 00o")
                .chain(ChainRules.DEFAULT.withMinLength(5))
                .start()
                .path(SQUARE)
                .refused("");
        still("00o")
                .chain(ChainRules.DEFAULT.withMinLength(2))
                .start()
                .path("0,0 1,0")
                .shows("..o");
    }

    @Test
    void adjacencyEightAllowsDiagonalSteps() {
        still("0o0 o0o")
                .chain(ChainRules.DEFAULT.withAdjacency(8))
                .start()
                .path("0,0 1,1 2,0")
                .shows(".o. o.o");
    }

    @Test
    void aLoopTakesItsWholeColourAsOneGroup() {
        Play play = still("00o0 0010").chain().start();
        assertThat(play.board.pathAt(cells(SQUARE)))
                .extracting(PathCheck::valid, PathCheck::loop, PathCheck::cells)
                .containsExactly(true, true, cells("0,0 1,0 1,1 0,1"));
        play.path(SQUARE).shows("..o. ..1.").matches("group@0,0").scores(60 + 5 * 16);
        assertThat(play.step(Step.Path.class).loop()).isTrue();
    }

    @Test
    void aLoopMayCloseOnAnyEarlierCellAndLeavesCagedBlocks() {
        still("000o0 o00o0")
                .chain()
                .overlay("4,1", CAGE)
                .start()
                .path("0,0 1,0 2,0 2,1 1,1 1,0")
                .shows("...o. o..o0");
    }

    @Test
    void withoutLoopClearsColorALoopIsAnOrdinaryPath() {
        still("00o0 0010")
                .chain(ChainRules.DEFAULT.withLoopClearsColor(false))
                .start()
                .path(SQUARE)
                .shows("..o0 ..10");
    }

    @Test
    void aLoopOnAMergeBoardTakesOnlyItsOwnTier() {
        Scene scene = still("00o0 0010").chain().tier("3,0", 1);
        scene.start().path(SQUARE).shows("..o. ..1.");
        scene.with(c -> c.merge(MergeRules.of(5))).start().path(SQUARE).shows("0.o0 ..1.");
    }
}
