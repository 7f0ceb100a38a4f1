package dev.gemwright.engine.board;

import static dev.gemwright.engine.board.Boards.oneLine;
import static dev.gemwright.engine.board.Boards.xy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrimitivesTest {
    // Both goldens were worked out by a separate script from the description of the stream and the deal.
    @Test
    void theSeededDealIsPinned() {
        assertThat(oneLine(Primitives.dumpBoard(Primitives.deal(1337))))
                .isEqualTo("50543352 20302541 44235150 25512252 15514243 03035030 51150523 55034243");
    }

    @Test
    void legalSwapsComeRowByRowAndRightBeforeDown() {
        assertThat(Primitives.dumpSwaps(Primitives.legalSwaps(Primitives.deal(1337)))
                        .lines())
                .containsExactly("6,0 6,1", "5,1 6,1", "5,1 5,2", "6,3 7,3", "7,4 7,5", "4,5 4,6", "6,5 7,5");
    }

    @Test
    void noDealHasARun() {
        Pattern run = Pattern.compile("(\\d)\\1\\1|(\\d).{8}\\2.{8}\\2");
        for (long seed = -50; seed < 250; seed++) {
            assertThat(oneLine(Primitives.dumpBoard(Primitives.deal(seed))))
                    .hasSize(71)
                    .doesNotContainPattern(run);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "no match,       01010 10101 01010 10101 01010, ..... ..... ..... ..... ....., 0",
        "horizontal 3,   01010 12221 01010 10101 01010, ..... .222. ..... ..... ....., 3",
        "vertical 3,     01010 10301 01310 10301 01010, ..... ..3.. ..3.. ..3.. ....., 3",
        "disjoint runs,  22210 10101 01014 10104 01014, 222.. ..... ....4 ....4 ....4, 6",
        "four,           01010 22221 01010 10101 01010, ..... 2222. ..... ..... ....., 4",
        "five,           51010 50101 51010 50101 51010, 5.... 5.... 5.... 5.... 5...., 5",
        "L,              21010 20101 22210 10101 01010, 2.... 2.... 222.. ..... ....., 5",
        "T,              03330 10301 01310 10101 01010, .333. ..3.. ..3.. ..... ....., 5"
    })
    void matchesAreMaskedAndCleared(String name, String rows, String mask, int count) {
        Board board = Boards.of(rows.split(" "));
        assertThat(oneLine(Primitives.dumpMatches(board, Primitives.findMatches(board))))
                .isEqualTo(mask);
        assertThat(Primitives.findMatches(board)).hasSize(count);

        assertThat(Primitives.clearMatches(board)).isEqualTo(count);
        StringBuilder left = new StringBuilder(rows);
        for (int i = 0; i < mask.length(); i++) {
            left.setCharAt(i, Character.isDigit(mask.charAt(i)) ? '.' : rows.charAt(i));
        }
        assertThat(oneLine(Primitives.dumpBoard(board))).isEqualTo(left.toString());
        assertThat(board.score()).isZero();
    }

    @Test
    void clearingCountsOnlyCellsThatHadABlock() {
        Board board = Boards.of("1.#", "234", "567");
        assertThat(Primitives.clearCells(board, Set.of(xy(0, 0), xy(1, 0), xy(2, 0))))
                .isEqualTo(1);
        assertThatThrownBy(() -> Primitives.clearCells(board, Set.of(xy(1, 1), xy(3, 0))))
                .hasMessageStartingWith("mask:");
        assertThat(oneLine(board.debugGrid())).isEqualTo("..# 234 567");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the dragged block matches,   2, 1, 2, 2, true",
        "only the other block matches, 2, 2, 2, 1, true",
        "no match,                    0, 0, 1, 0, false",
        "a gap,                       2, 0, 2, 2, false",
        "a diagonal,                  3, 1, 2, 2, false",
        "off the board,               0, 0, -1, 0, false"
    })
    void judgingASwapLeavesTheBoardAlone(String name, int ax, int ay, int bx, int by, boolean legal) {
        Board board = Boards.of("1204", "4500", "0035");
        BoardSnapshot before = board.snapshot();
        assertThat(Primitives.swapLegal(board, xy(ax, ay), xy(bx, by))).isEqualTo(legal);
        assertThat(board.snapshot()).isEqualTo(before);
    }

    @Test
    void aRawSwapIsItsOwnInverse() {
        Board board = Boards.of("12#", "456", "78.");
        BoardSnapshot before = board.snapshot();
        Primitives.swap(board, xy(0, 0), xy(2, 2));
        assertThat(oneLine(board.debugGrid())).isEqualTo(".2# 456 781");
        Primitives.swap(board, xy(0, 0), xy(2, 2));
        assertThat(board.snapshot()).isEqualTo(before);
        assertThatThrownBy(() -> Primitives.swap(board, xy(0, 0), xy(2, 0))).hasMessageStartingWith("b: 2,0 is a hole");
    }

    @Test
    void onlyCellsThatShareAnEdgeAreAdjacent() {
        assertThat(List.of(xy(1, 0), xy(0, 1), xy(2, 1), xy(1, 2))).allMatch(at -> Primitives.adjacent(xy(1, 1), at));
        assertThat(List.of(xy(1, 1), xy(0, 0), xy(3, 1))).noneMatch(at -> Primitives.adjacent(xy(1, 1), at));
    }
}
