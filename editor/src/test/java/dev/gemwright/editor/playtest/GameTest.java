package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.PictureCell;
import dev.gemwright.editor.picture.Sprite;
import dev.gemwright.editor.playtest.board.FramePictures;
import dev.gemwright.editor.playtest.model.OfferedBoosters;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.CellPieces;
import dev.gemwright.engine.presenter.animation.Counters;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.animation.Speed;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void afterAnyMovesUndosAndInterruptionsThePictureIsTheBoard() {
        Set<Class<?>> seen = new HashSet<>();
        for (Level level : Levels.everyMechanic()) {
            for (int seed = 0; seed < 8; seed++) {
                PlayedGame game = new PlayedGame(new PlaySession(level, seed));
                Picture picture = Picture.of(game.session().state(), List.of());
                Random random = new Random(seed);
                for (int i = 0; i < 40; i++) {
                    act(game, random, seen);
                    travel(game, random, picture);
                    for (int frames = random.nextInt(6); frames > 0; frames--) {
                        game.advance(random.nextDouble() * 0.3);
                        FramePictures.show(game.frame(), picture);
                    }
                    if (random.nextBoolean()) {
                        game.finish();
                        assertShows(game.frame(), picture, game.session().state());
                    }
                }
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Step.class.getPermittedSubclasses());
    }

    @Test
    void theScoreCountsUpToTheBoardsAndNeverPassesIt() {
        for (Level level : Levels.everyMechanic()) {
            PlayedGame game = new PlayedGame(new PlaySession(level, 1));
            for (int move = 0; move < 5; move++) {
                long shown = game.session().state().score();
                game.playHint();
                for (; game.isAnimating(); game.advance(0.02)) {
                    assertThat(game.frame().counters().score())
                            .isBetween(shown, game.session().state().score());
                    shown = game.frame().counters().score();
                }
                game.finish();
            }
        }
    }

    @Test
    void aPressFinishesTheAnimationAndItsDragIsPlayed() {
        PlayedGame game = new PlayedGame(
                new PlaySession(Levels.plain(BoardConfig.builder(7, 7).colors(5)), 2));
        game.playHint();
        Move.Swap next = (Move.Swap) game.session().hint();

        game.press(new Pointer(next.a().x(), next.a().y()));
        assertThat(game.frame().cells())
                .isEqualTo(CellPieces.allOf(game.session().state()));
        game.drag(new Pointer(next.b().x(), next.b().y()));

        assertThat(game.session().moves()).hasSize(2).last().isEqualTo(next);
    }

    @Test
    void aWinIsShownBeforeItsCelebrationAndLeavesTheBoardAsItWas() {
        PlayedGame game = new PlayedGame(new PlaySession(Levels.small(9, GoalDef.clearColor(0, 3)), 3));
        Picture picture = Picture.of(game.session().state(), List.of());
        game.play(Levels.MATCH);
        while (game.isAnimating() && game.shownOutcome() == Outcome.PLAYING) {
            game.advance(0.02);
        }
        assertThat(game.shownOutcome()).isEqualTo(Outcome.WON);

        game.advance(0.4);
        assertThat(game.frame().moving()).isNotEmpty();

        game.finish();
        assertShows(game.frame(), picture, game.session().state());
    }

    @Test
    void anUndoForgetsThePickedBlock() {
        PlayedGame game = new PlayedGame(new PlaySession(Levels.small(9, GoalDef.score(99_999)), 3));
        game.play(Levels.MATCH);
        game.press(new Pointer(2, 1));
        game.release(new Pointer(2, 1));
        assertThat(game.gestures().picked()).containsExactly(new XY(2, 1));

        game.undo();

        assertThat(game.gestures().picked()).isEmpty();
    }

    /** Now and then scrubs, steps through the journal, changes the speed or lets the game play itself. */
    private static void travel(PlayedGame game, Random random, Picture picture) {
        switch (random.nextInt(10)) {
            case 0 -> game.goTo(random.nextInt(game.session().moves().size() + 1));
            case 1 -> game.setSpeed(Speed.values()[random.nextInt(Speed.values().length)]);
            case 2 -> game.watch(true);
            case 3 -> game.watch(false);
            case 4 -> game.addMoves(5);
            case 5 -> {
                BoardSnapshot real = game.session().state();
                for (int steps = 1 + random.nextInt(5); steps > 0; steps--) {
                    game.stepBy(random.nextBoolean() ? 1 : -1);
                    FramePictures.show(game.frame(), picture);
                }
                assertThat(game.session().state()).isEqualTo(real);
            }
            default -> {}
        }
    }

    private static void act(PlayedGame game, Random random, Set<Class<?>> seen) {
        PlaySession session = game.session();
        XY at = new XY(random.nextInt(4), random.nextInt(3));
        int choice = random.nextInt(12);
        if (choice < 2) {
            game.undo();
            return;
        } else if (choice == 2) {
            game.redo();
            return;
        }
        Board twin = session.level().createBoard(session.seed());
        twin.restore(session.state());
        List<PredictedMove> legal = twin.findMoves();
        Move move = choice == 3 || legal.isEmpty()
                ? new Move.Swap(at, at.plus(Dir.DOWN))
                : choice == 4
                        ? new Move.Apply(new Action.Paint(at, 1))
                        : legal.get(random.nextInt(legal.size())).move();
        if (game.isOpen()) {
            twin.play(move).steps().forEach(step -> seen.add(step.getClass()));
        }
        game.play(move);
        assertThat(game.isWatching()).isFalse();
        assertThat(game.step()).matches(step -> step == PlayedGame.NO_STEP || !game.isOpen());
        assertThat(game.session().state()).isEqualTo(twin.snapshot());
    }

    private static void assertShows(Frame frame, Picture picture, BoardSnapshot board) {
        FramePictures.show(frame, picture);
        assertThat(pieces(picture)).isEqualTo(pieces(Picture.of(board, List.of())));
        assertThat(frame.effects()).isEmpty();
        assertThat(frame.counters())
                .isEqualTo(new Counters(board.score(), board.moveCount(), board.movesLeft(), null, board.goals()));
    }

    private static List<Object> pieces(Picture picture) {
        List<Object> pieces = new ArrayList<>();
        for (Sprite s : picture.sprites()) {
            pieces.add(List.of(s.id(), s.block(), s.x(), s.y(), s.scale(), s.opacity(), s.rotation()));
        }
        for (int i = 0; i < picture.cols() * picture.rows(); i++) {
            PictureCell cell = picture.cell(new XY(i % picture.cols(), i / picture.cols()));
            pieces.add(Arrays.asList(cell.state(), cell.overlay()));
        }
        return pieces;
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
            for (int x = 3; x < 5 && game.gestures().booster() != null; x++) {
                game.press(new Pointer(x, 2));
                game.release(new Pointer(x, 2));
            }
            assertThat(game.session().moves()).hasSize(1);
            types.add(((Move.Apply) game.session().moves().get(0)).action().type());
        }
        assertThat(types).hasSize(12);
    }
}
