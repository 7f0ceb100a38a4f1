package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.AutoplayOptions;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.board.Policy;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Refill;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomStreamTest {

    @Test
    void seedOneGivesTheDrawsThatPortsCheckAgainst() {
        Dice dice = new Dice(1);
        assertThat(List.of(dice.draw(), dice.draw(), dice.draw()))
                .containsExactly(2831084092L, 645514520L, 2544563910L);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aUniformPickSpendsOneDrawOfTheStatedGenerator(long seed) {
        Dice dice = new Dice(seed);
        dealt("...")
                .seed(seed)
                .collapse()
                .with(c -> c.refill(Refill.TOP))
                .start()
                .resolve()
                .shows("" + dice.uniform(6) + dice.uniform(6) + dice.uniform(6))
                .draws(3);
    }

    @ParameterizedTest
    @MethodSource(Dice.SEEDS)
    void aWeightedPickTakesTheFirstEntryWhoseRunningTotalExceedsTheDraw(long seed) {
        Dice dice = new Dice(seed);
        String row = IntStream.range(0, 30)
                .mapToObj(x -> "" + dice.weighted(0, 0.5, 0, 2.25, 1))
                .collect(Collectors.joining());
        dealt(".".repeat(30))
                .seed(seed)
                .chain()
                .with(c -> c.colors(5).spawnWeights(List.of(0.0, 0.5, 0.0, 2.25, 1.0)))
                .start()
                .resolve()
                .shows(row);
    }

    @Test
    void theStateStartsAsTheSeedModuloTwoToThe32() {
        still("ooo").seed((1L << 32) + 5).start().streamAt(new Dice(5));
        still("ooo").seed(-1).start().streamAt(new Dice(0xFFFF_FFFFL));
    }

    @Test
    void listingMovesHintsAndPreviewsNeverDraw() {
        Board board = still("K00 0K1").chain().start().board;
        BoardSnapshot before = board.snapshot();
        assertThat(board.findMoves()).contains(board.hint());
        assertThat(board.pathAt(cells("1,0 2,0")).color()).isZero();
        assertThat(board.snapshot()).isEqualTo(before);
    }

    @Test
    void aRandomBotLeavesTheStreamAsItsMovesPlayedByHandDo() {
        BoardConfig config = BoardConfig.builder(6, 6).build();
        Board byBot = Board.create(config);
        Board byHand = Board.create(config);
        for (MoveResult result :
                byBot.autoplay(AutoplayOptions.DEFAULT.withPolicy(Policy.RANDOM).withMaxMoves(10))) {
            byHand.play(
                    result.steps().get(0) instanceof Step.Swap swap
                            ? new Move.Swap(swap.a(), swap.b())
                            : new Move.Tap(((Step.Tap) result.steps().get(0)).at()));
        }
        assertThat(byBot.moveCount()).isPositive();
        assertThat(byHand.snapshot()).isEqualTo(byBot.snapshot());
    }
}
