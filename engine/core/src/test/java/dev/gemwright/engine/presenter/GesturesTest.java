package dev.gemwright.engine.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.gesture.GestureMode;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GesturesTest {
    @Test
    void aGestureIsOfferedOnlyIfTheLevelHasItsControl() {
        GamePresenter game = game(BoardConfig.builder(6, 6).controls(Set.of(Control.ROTATE)));

        game.gestures().use(GestureMode.SWAP);

        assertThat(game.gestures().modes()).containsExactly(GestureMode.ROTATE);
        assertThat(game.gestures().mode()).isEqualTo(GestureMode.ROTATE);
    }

    @Test
    void aSlideCountsStopsAndNotHoles() {
        GamePresenter game = game(BoardConfig.builder(6, 4)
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
        GamePresenter game = chain(4);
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
        GamePresenter game = chain(8);

        game.press(new Pointer(0, 0));
        game.release(new Pointer(2.1, 1.9));

        assertThat(moves(game)).containsExactly(new Move.Path(List.of(new XY(0, 0), new XY(1, 1), new XY(2, 2))));
    }

    @Test
    void aChainDoesNotOutliveItsBoard() {
        GamePresenter game = chain(4);
        game.play(game.session().hint());
        game.press(new Pointer(0, 0));
        game.drag(new Pointer(2, 0));

        game.undo();
        game.release(new Pointer(2, 0));

        assertThat(game.session().position()).isZero();
    }

    @Test
    void aBoosterAimedAtAHoleStaysPickedUp() {
        GamePresenter game = game(BoardConfig.builder(4, 4).colors(4).layout(List.of("#...", "....", "....", "....")));
        game.play(game.gestures().take(new Action.Hammer(null), 0));

        game.press(new Pointer(0, 0));
        game.release(new Pointer(0, 0));

        assertThat(game.gestures().booster()).isNotNull();
        assertThat(moves(game)).isEmpty();
    }

    @Test
    void aBoosterThatWouldChangeNothingIsNotSpent() {
        GamePresenter game = withBlocks(Map.of(
                new XY(1, 1), BlockInit.builder().kind(BlockKind.INGREDIENT).build()));
        game.play(game.gestures().take(new Action.Hammer(null), 0));

        click(game, 1, 1);
        assertThat(game.gestures().booster()).isNotNull();
        assertThat(game.gestures().instructions()).contains("not spent");
        assertThat(game.gestures().take(new Action.ClearColor(9), 1)).isNull();
        assertThat(moves(game)).isEmpty();
    }

    @Test
    void clickingTwoSpecialsCombinesThemAndClickingOneTwiceFiresIt() {
        BlockInit line = special(SpecialKind.ROW_CLEAR);
        GamePresenter game = withBlocks(Map.of(new XY(1, 1), line, new XY(2, 1), line, new XY(5, 5), line));

        click(game, 1, 1);
        assertThat(game.gestures().instructions()).contains("click it again");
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
        GamePresenter game = withBlocks(Map.of(new XY(1, 1), special(SpecialKind.COLOR_CLEAR)));

        click(game, 1, 1);
        click(game, 1, 2);

        assertThat(moves(game)).containsExactly(new Move.Swap(new XY(1, 1), new XY(1, 2)));
    }

    @Test
    void theInstructionsSayHowSpecialsFire() {
        assertThat(instructions(BoardConfig.builder(6, 6).swapFiresSpecials(true)))
                .endsWith("Click or swap a special to fire it.");
        assertThat(instructions(BoardConfig.builder(6, 6).tapCombinesSpecials(true)))
                .endsWith("two that touch combine.");
        assertThat(instructions(BoardConfig.builder(6, 6).tapActivatesSpecials(false)))
                .doesNotContain("special");
    }

    private static String instructions(BoardConfig.Builder config) {
        return new GamePresenter(new PlaySession(Level.builder(config.build()).build(), 1), InputDevice.MOUSE)
                .gestures()
                .instructions();
    }

    @Test
    void aFingerHasAModeForEachWayOfTurningAndTheHintPicksTheRightOne() {
        Level level = Level.builder(BoardConfig.builder(6, 6)
                        .colors(4)
                        .tapActivatesSpecials(false)
                        .controls(Set.of(Control.ROTATE))
                        .build())
                .build();
        GamePresenter game = new GamePresenter(new PlaySession(level, 1), InputDevice.TOUCH);
        assertThat(game.gestures().instructions()).startsWith("Tap where").doesNotContainIgnoringCase("click");
        Set<GestureMode> used = new HashSet<>();
        for (int i = 0; i < 12; i++) {
            game.toggleHint();
            Move.Rotate hint = (Move.Rotate) game.hint();
            used.add(game.gestures().mode());
            Pointer corner = new Pointer(hint.at().x() + 0.5, hint.at().y() + 0.5);
            game.press(corner);
            game.release(corner);
            assertThat(moves(game)).hasSize(i + 1).last().isEqualTo(hint);
        }
        assertThat(used).containsExactlyInAnyOrder(GestureMode.ROTATE, GestureMode.ROTATE_BACK);
    }

    @Test
    void aDraggedBlockGoesOnFromWhereTheDragLeftIt() {
        GamePresenter game = game(BoardConfig.builder(6, 6));
        int id = game.session().state().grid().get(0).id();
        game.press(new Pointer(0, 0));
        game.drag(new Pointer(0.35, 0));
        assertThat(game.frame().moving().get(id).pose().x()).isEqualTo(0.35);

        game.drag(new Pointer(0.45, 0));
        assertThat(game.isAnimating()).isTrue();
        assertThat(game.frame().moving().get(id).pose().x()).isBetween(0.3, 0.5);
    }

    private static BlockInit special(SpecialKind kind) {
        return BlockInit.builder().color(7).special(SpecialDef.of(kind)).build();
    }

    private static GamePresenter presenter(PlaySession session) {
        return new GamePresenter(session, InputDevice.MOUSE);
    }

    private static void click(GamePresenter game, int x, int y) {
        game.press(new Pointer(x, y));
        game.release(new Pointer(x, y));
    }

    private static GamePresenter withBlocks(Map<XY, BlockInit> blocks) {
        List<PlacedCell> cells = blocks.entrySet().stream()
                .map(entry -> PlacedCell.builder(entry.getKey())
                        .block(entry.getValue())
                        .build())
                .toList();
        return presenter(new PlaySession(
                Level.builder(BoardConfig.builder(6, 6).build()).cells(cells).build(), 1));
    }

    private static GamePresenter chain(int adjacency) {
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
        return presenter(new PlaySession(Level.builder(config).cells(reds).build(), 1));
    }

    private static GamePresenter game(BoardConfig.Builder config) {
        return presenter(new PlaySession(Level.builder(config.build()).build(), 1));
    }

    private static List<Move> moves(GamePresenter game) {
        return game.session().moves().stream().toList();
    }
}
