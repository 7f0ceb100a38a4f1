package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.playtest.gesture.Mode;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.model.OfferedBoosters;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GesturesTest {
    @Test
    void aGestureIsOfferedOnlyIfTheLevelHasItsControl() {
        PlayedGame game = game(BoardConfig.builder(6, 6).controls(Set.of(Control.ROTATE)));

        game.gestures().use(Mode.SWAP);

        assertThat(game.gestures().modes()).containsExactly(Mode.ROTATE);
        assertThat(game.gestures().mode()).isEqualTo(Mode.ROTATE);
    }

    @Test
    void aSlideCountsStopsAndNotHoles() {
        PlayedGame game = game(BoardConfig.builder(6, 4)
                .colors(4)
                .layout(List.of("..#...", "......", "......", "......"))
                .operatorFreeMove(true)
                .controls(Set.of(Control.SHIFT)));

        game.press(new Pointer(1, 0));
        game.drag(new Pointer(3, 0.2));
        assertThat(game.gestures().pulled())
                .containsEntry(new XY(1, 0), new Pointer(3, 0))
                .containsEntry(new XY(5, 0), new Pointer(0, 0));
        game.release(new Pointer(3, 0.2));

        assertThat(moves(game)).containsExactly(new Move.ShiftRow(0, 1));
    }

    @Test
    void aLoopClosesOpensAgainAndGoesNoFurther() {
        PlayedGame game = chain(4);
        List<XY> loop = List.of(new XY(0, 0), new XY(1, 0), new XY(1, 1), new XY(0, 1), new XY(0, 0));
        game.press(new Pointer(0, 0));
        loop.forEach(at -> game.drag(new Pointer(at.x(), at.y())));
        game.drag(new Pointer(1, 0));
        assertThat(game.gestures().intent()).isEqualTo(new Move.Path(loop));

        game.drag(new Pointer(0, 0));
        game.drag(new Pointer(0, 1));

        assertThat(game.gestures().chain()).isEqualTo(loop.subList(0, 4));
    }

    @Test
    void aQuickDiagonalStrokeTakesEveryCellOnItsWay() {
        PlayedGame game = chain(8);

        game.press(new Pointer(0, 0));
        game.release(new Pointer(2.1, 1.9));

        assertThat(moves(game)).containsExactly(new Move.Path(List.of(new XY(0, 0), new XY(1, 1), new XY(2, 2))));
    }

    @Test
    void aChainDoesNotOutliveItsBoard() {
        PlayedGame game = chain(4);
        game.playHint();
        game.press(new Pointer(0, 0));
        game.drag(new Pointer(2, 0));

        game.undo();
        game.release(new Pointer(2, 0));

        assertThat(game.session().position()).isZero();
    }

    @Test
    void aBoosterAimedAtAHoleStaysInTheHand() {
        PlayedGame game = game(BoardConfig.builder(4, 4).colors(4).layout(List.of("#...", "....", "....", "....")));
        game.play(game.gestures().take(new Action.Hammer(null), 0));

        game.press(new Pointer(0, 0));
        game.release(new Pointer(0, 0));

        assertThat(game.gestures().aim()).isNotNull();
        assertThat(moves(game)).isEmpty();
    }

    @Test
    void aBoosterThatWouldChangeNothingIsNotSpent() {
        PlayedGame game = withBlocks(Map.of(
                new XY(1, 1), BlockInit.builder().kind(BlockKind.INGREDIENT).build()));
        game.play(game.gestures().take(new Action.Hammer(null), 0));

        click(game, 1, 1);
        assertThat(game.gestures().aim()).isNotNull();
        assertThat(game.gestures().take(new Action.ClearColor(9), 1)).isNull();
        assertThat(moves(game)).isEmpty();
    }

    @Test
    void clickingTwoSpecialsCombinesThemAndClickingOneTwiceFiresIt() {
        BlockInit line = Levels.special(BlockInit.ofColor(7), SpecialKind.ROW_CLEAR);
        PlayedGame game = withBlocks(Map.of(new XY(1, 1), line, new XY(2, 1), line, new XY(5, 5), line));

        click(game, 1, 1);
        assertThat(game.instructions()).contains("click it again");
        click(game, 2, 1);
        assertThat(moves(game)).containsExactly(new Move.Swap(new XY(1, 1), new XY(2, 1)));

        game.undo();
        click(game, 1, 1);
        click(game, 1, 1);
        assertThat(moves(game)).containsExactly(new Move.Tap(new XY(1, 1)));

        game.undo();
        click(game, 5, 5);
        assertThat(moves(game)).containsExactly(new Move.Tap(new XY(5, 5)));
    }

    @Test
    void clickingARainbowAndThenAColourSwapsThem() {
        PlayedGame game =
                withBlocks(Map.of(new XY(1, 1), Levels.special(BlockInit.ofColor(7), SpecialKind.COLOR_CLEAR)));

        click(game, 1, 1);
        click(game, 1, 2);

        assertThat(moves(game)).containsExactly(new Move.Swap(new XY(1, 1), new XY(1, 2)));
    }

    private static void click(PlayedGame game, int x, int y) {
        game.press(new Pointer(x, y));
        game.release(new Pointer(x, y));
    }

    private static PlayedGame withBlocks(Map<XY, BlockInit> blocks) {
        List<PlacedCell> cells = blocks.entrySet().stream()
                .map(entry -> PlacedCell.builder(entry.getKey())
                        .block(entry.getValue())
                        .build())
                .toList();
        return new PlayedGame(new PlaySession(
                Level.builder(BoardConfig.builder(6, 6).build()).cells(cells).build(), 1));
    }

    @Test
    void allTwelveActionsCanBePlayed() {
        Set<String> types = new HashSet<>();
        for (int slot = 0; slot < 12; slot++) {
            PlayModel model = new PlayModel(() -> 1);
            model.open(Levels.small(9, GoalDef.score(99_999)));
            model.playOptions().allActions.set(true);
            OfferedBoosters.pick(model, slot);
            PlayedGame game = model.game();
            for (int x = 3; x < 5 && game.gestures().aim() != null; x++) {
                game.press(new Pointer(x, 2));
                game.release(new Pointer(x, 2));
            }
            assertThat(moves(game)).hasSize(1);
            types.add(((Move.Apply) moves(game).get(0)).action().type());
        }
        assertThat(types).hasSize(12);
    }

    private static PlayedGame chain(int adjacency) {
        BoardConfig config = BoardConfig.builder(4, 4)
                .colors(3)
                .preset(Preset.CHAIN)
                .chain(ChainRules.DEFAULT.withAdjacency(adjacency))
                .build();
        List<PlacedCell> reds = IntStream.range(0, 9)
                .mapToObj(i -> PlacedCell.builder(new XY(i % 3, i / 3))
                        .block(BlockInit.ofColor(0))
                        .build())
                .toList();
        return new PlayedGame(new PlaySession(Level.builder(config).cells(reds).build(), 1));
    }

    private static PlayedGame game(BoardConfig.Builder config) {
        return new PlayedGame(new PlaySession(Levels.plain(config), 1));
    }

    private static List<Move> moves(PlayedGame game) {
        return game.session().moves().stream().toList();
    }
}
