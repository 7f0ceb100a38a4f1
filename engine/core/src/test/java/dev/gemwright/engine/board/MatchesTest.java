package dev.gemwright.engine.board;

import static dev.gemwright.engine.board.Boards.xy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchesTest {
    private record TextGrid(List<String> lines) implements MatchScanGrid {
        @Override
        public int cols() {
            return lines.get(0).length();
        }

        @Override
        public int rows() {
            return lines.size();
        }

        @Override
        public int matchColorAt(int x, int y) {
            return lines.get(y).charAt(x) == '.' ? NO_COLOR : lines.get(y).charAt(x);
        }
    }

    private static MatchScanGrid grid(String rows) {
        return new TextGrid(List.of(rows.split(" ")));
    }

    @ParameterizedTest(name = "{1} in {0}")
    @CsvSource({
        "aaa,               THREE,  H,    1, 0",
        "a a a a,           FOUR,   V,    0, 2",
        "aaaaa a.... a....,  FIVE,   H,    2, 0",
        "aaaaaa,            LONGER, H,    3, 0",
        "..a ..a aaa,       L,      BOTH, 2, 2",
        "aaaa .a.. .a..,    T,      BOTH, 1, 0",
        ".a. aaa .a.,       CROSS,  BOTH, 1, 1",
        "... .aa .aa,       SQUARE, NONE, 1, 1"
    })
    void groupsAreClassified(String rows, MatchShape shape, Orientation orientation, int x, int y) {
        assertThat(Matches.findMatchGroups(grid(rows), true))
                .map(Matches::classifyGroup)
                .containsExactly(new GroupShape(shape, orientation, xy(x, y)));
    }

    @Test
    void aGroupListsItsCellsAndRuns() {
        assertThat(Matches.findMatchGroups(grid("a.. a.. aaa")))
                .containsExactly(new MatchGroup(
                        'a',
                        List.of(xy(0, 0), xy(0, 1), xy(0, 2), xy(1, 2), xy(2, 2)),
                        List.of(
                                new Run(List.of(xy(0, 2), xy(1, 2), xy(2, 2)), Orientation.H),
                                new Run(List.of(xy(0, 0), xy(0, 1), xy(0, 2)), Orientation.V))));
    }

    @Test
    void runsSideBySideAreSeparateGroupsAndEmptyCellsNeverMatch() {
        assertThat(Matches.findMatchGroups(grid("aaa aaa ..."), true))
                .hasSize(2)
                .noneMatch(MatchGroup::square);
    }

    @Test
    void squaresCountOnlyWhenAskedFor() {
        assertThat(Matches.findMatchGroups(grid("aa aa"))).isEmpty();
    }

    @Test
    void aGridMayBeEmpty() {
        assertThat(Matches.findMatchGroups(grid(""))).isEmpty();
    }

    @Test
    void aWideGridKeepsItsGroupsApart() {
        assertThat(Matches.findMatchGroups(grid("aaa" + ".".repeat(61) + "bbb")))
                .hasSize(2);
    }

    @Test
    void aGridMayBeLargerThanAnyBoard() {
        assertThat(Matches.findMatchGroups(grid(".".repeat(97) + "aaa")).get(0).cells())
                .startsWith(xy(97, 0));
    }

    @Test
    void aHintIsThePivotUnlessItIsOutsideOrRunsCross() {
        MatchGroup line = Matches.findMatchGroups(grid("aaaa")).get(0);
        MatchGroup corner = Matches.findMatchGroups(grid("aaa a.. a..")).get(0);
        assertThat(Matches.classifyGroup(line, xy(0, 0)).pivot()).isEqualTo(xy(0, 0));
        assertThat(Matches.classifyGroup(line, xy(0, 1)).pivot()).isEqualTo(xy(2, 0));
        assertThat(Matches.classifyGroup(corner, xy(2, 0)).pivot()).isEqualTo(xy(0, 0));
    }

    @Test
    void aFloodCrossesCornersOnlyWhenAskedTo() {
        MatchScanGrid grid = grid("aab bab .ba");
        assertThat(Matches.floodGroup(grid, 1, 1)).containsExactly(xy(0, 0), xy(1, 0), xy(1, 1));
        assertThat(Matches.floodGroup(grid, 1, 1, true)).containsExactly(xy(0, 0), xy(1, 0), xy(1, 1), xy(2, 2));
        assertThat(Matches.floodGroup(grid, 0, 2)).isEmpty();
        assertThat(Matches.floodGroup(grid, 3, 0)).isEmpty();
    }
}
