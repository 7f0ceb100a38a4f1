package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Notation.piece;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.falling;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A special on the board is a legal move, so a deal beside one is kept at the first try. */
class DealTest {

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void placedBlocksStayAndTheOtherCellsAreDealtInOrderForOneDrawEach(long seed) {
        Dice dice = new Dice(seed);
        dealt("?8? #~. B??")
                .seed(seed)
                .start()
                .shows(dice.uniform(6) + "8" + dice.uniform(6) + " #~. B" + dice.uniform(6) + dice.uniform(6))
                .streamAt(dice);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aPlacedBlockWithNoColourTakesItsTurnAndDrawsOnlyAColour(long seed) {
        Dice dice = new Dice(seed);
        Play play = dealt("?o?B")
                .seed(seed)
                .blocks("1,0", b -> b.color(null).hp(3))
                .spawns(SpawnEntry.of(1, piece('X')))
                .start();
        play.shows("X" + dice.skip(1).uniform(6) + "XB").streamAt(dice.skip(1));
        assertThat(play.block(1, 0).hp()).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aTableEntryWithNoColourSpendsASecondDrawOnOne(long seed) {
        Dice dice = new Dice(seed);
        Supplier<String> next = () -> dice.weighted(1, 2) == 0 ? "X" : "" + dice.weighted(1, 3);
        dealt("??B")
                .seed(seed)
                .with(c -> c.colors(2).spawnWeights(List.of(1.0, 3.0)))
                .spawns(
                        SpawnEntry.of(1, piece('X')),
                        SpawnEntry.of(2, BlockInit.builder().build()))
                .start()
                .shows(next.get() + next.get() + "B")
                .streamAt(dice);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aColourThatWouldCompleteARunOnAnySideHasNoWeight(long seed) {
        Dice dice = new Dice(seed);
        dealt("oo2oo 00?11 oo2oB")
                .seed(seed)
                .start()
                .shows("oo2oo 00" + dice.weighted(0, 0, 0, 1, 1, 1) + "11 oo2oB")
                .streamAt(dice);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aTableEntryThatWouldCompleteARunHasNoWeight(long seed) {
        dealt("00?B")
                .seed(seed)
                .spawns(SpawnEntry.of(99, piece('0')), SpawnEntry.of(1, piece('1')))
                .start()
                .shows("001B")
                .streamAt(new Dice(seed).skip(1));
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aColourThatWouldCompleteASquareHasNoWeightOnlyWithSquareMatch(long seed) {
        Scene scene = dealt("?0B 00o").seed(seed).with(c -> c.colors(2));
        scene.start().shows(new Dice(seed).uniform(2) + "0B 00o");
        scene.with(c -> c.squareMatch(true)).start().shows("10B 00o").streamAt(new Dice(seed).skip(1));
    }

    @Test
    void otherPresetsDealMatchesFreely() {
        dealt("???")
                .collapse()
                .with(c -> c.colors(2).spawnWeights(List.of(1.0, 0.0)))
                .start()
                .shows("000");
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void whenEveryColourIsBarredAllCountAndTheDealIsRepeatedOnTheSameStream(long seed) {
        // A 0 in the first cell leaves the second no colour: 0 completes the column, and 1 the row.
        Dice dice = new Dice(seed);
        while (dice.uniform(2) == 0) {
            dice.skip(1);
        }
        dealt("?oB ?11 0oo")
                .seed(seed)
                .with(c -> c.colors(2))
                .start()
                .shows("1oB 011 0oo")
                .streamAt(dice.skip(1));
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aDealWithNoLegalMoveIsRepeatedOnTheSameStream(long seed) {
        Dice dice = new Dice(seed);
        int color;
        do {
            color = dice.uniform(6);
        } while (color != 4);
        dealt("44o?").seed(seed).start().shows("44o4").streamAt(dice);
    }

    @Test
    void theDealIsRefusedAfter200TriesWithNoLegalMove() {
        int[] deals = {0};
        Scene scene = dealt("?oo").spawns(SpawnEntry.ofFactory(1, () -> {
            deals[0]++;
            return piece('0');
        }));
        assertThatThrownBy(scene::start).isInstanceOf(BoardException.class).hasMessageContaining("no legal move");
        assertThat(deals[0]).isEqualTo(200);
    }

    @Test
    void aRefusalSaysSoWhenEveryDealHadAMatch() {
        assertThatThrownBy(dealt("00?11B").with(c -> c.colors(2))::start)
                .isInstanceOf(BoardException.class)
                .hasMessageContaining("in a match");
    }

    @Test
    void aMatchOfPlacedBlocksDoesNotSpoilADeal() {
        dealt("888?B").start().streamAt(new Dice(1).skip(1));
    }

    @Test
    void aBoardWithNothingToDealIsTakenAsItIs() {
        dealt("012").start().shows("012").streamAt(new Dice(1));
    }

    @Test
    void idsCountFromOneInOrderOverTheFinishedBoard() {
        Play play = dealt("?#4 4.? o4o").start();
        assertThat(cells("0,0 2,0 0,1 2,1 0,2 1,2 2,2"))
                .extracting(at -> play.block(at.x(), at.y()).id())
                .containsExactly(1, 2, 3, 4, 5, 6, 7);
        assertThat(play.board.snapshot().nextId()).isEqualTo(8);
    }

    @Test
    void nothingFallsOrResolvesUntilTheFirstValidMoveOrAction() {
        falling("0001 ....")
                .start()
                .shows("0001 ....")
                .tap(0, 0)
                .refused("")
                .resolve()
                .shows(".... ...1");
    }

    @Test
    void piecesPlacedOnHolesAndConduitsAreLeftOut() {
        Play play = still("012")
                .ground("#~.")
                .overlay("0,0 1,0", ICE)
                .layers(0, 0, JELLY)
                .layers(1, 0, JELLY)
                .start()
                .shows("#~2")
                .overlays("...");
        assertThat(play.board.cell(0, 0).layers()).isEmpty();
        assertThat(play.board.cell(1, 0).layers()).isEmpty();
    }

    @Test
    void theDealAsksEveryFactoryForEachCellAndARefillOnlyThePickedOne() {
        int[] asked = {0};
        Play play = dealt("?? Bo")
                .spawns(
                        SpawnEntry.ofFactory(0, () -> {
                            asked[0]++;
                            return piece('0');
                        }),
                        SpawnEntry.of(1, piece('X')))
                .start()
                .shows("XX Bo");
        assertThat(asked[0]).isEqualTo(2);
        play.hammer(0, 0).shows("XX Bo");
        assertThat(asked[0]).isEqualTo(2);
    }

    @Test
    void theDealAsksAFactoryUpToTwentyTimesForABlockThatCompletesNoMatch() {
        dealt("00?B").refills("0".repeat(19) + "1").start().shows("001B").streamAt(new Dice(1).skip(1));
        dealt("00?B").refills("0".repeat(20) + "1").start().shows("001B").streamAt(new Dice(1).skip(2));
    }
}
