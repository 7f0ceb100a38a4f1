package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.playtest.journal.JournalEntries;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.CellPieces;
import dev.gemwright.engine.presenter.animation.Speed;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimeTravelTest {
    private static final GoalDef FAR = GoalDef.score(99_999);

    @Test
    void everyKindOfStepHasWordsAndTheLastStepShowsTheRealBoard() {
        Set<Class<?>> seen = new HashSet<>();
        for (Level level : Levels.everyMechanic()) {
            for (int seed = 0; seed < 8; seed++) {
                PlayedGame game = new PlayedGame(new PlaySession(level, seed));
                for (int move = 0; move < 15 && game.isOpen(); move++) {
                    game.playHint();
                    List<Step> steps = game.session().lastTurn().result().steps();
                    Iterator<JournalEntry> entries = JournalEntries.of(
                                    game.session().lastTurn().result(), new Legend(level, new Art()))
                            .iterator();
                    for (Step step : steps) {
                        game.stepBy(1);
                        seen.add(step.getClass());
                        JournalEntry entry = entries.next();
                        assertThat(entry.text()).matches("[A-Z0-9][^_\\[\\]]+").doesNotContain("null");
                        assertThat(entry.cells().isEmpty())
                                .as(entry.text())
                                .isEqualTo(step instanceof Step.CascadeStart
                                        || step instanceof Step.WinBonus
                                        || step instanceof Step.GameOver);
                    }
                    assertThat(game.frame().cells())
                            .isEqualTo(CellPieces.allOf(game.session().state()));
                }
            }
        }
        assertThat(seen).contains(Step.Conveyor.class, Step.Merge.class, Step.Detonate.class, Step.Path.class);
    }

    @Test
    void aStepShowsTheBoardAsItWasAndAPressOnlyBringsTheRealOneBack() {
        PlayedGame game = new PlayedGame(new PlaySession(Levels.small(9, FAR), 3));
        game.play(Levels.MATCH);

        game.showStep(3);
        assertThat(game.frame().cells().subList(0, 3))
                .extracting(CellPieces::block)
                .containsOnlyNulls();
        game.stepBy(-1);
        assertThat(game.frame().cells().subList(0, 3))
                .allMatch(tile -> tile.block().color() == 0);

        Pointer special = new Pointer(Levels.SPECIAL.x(), Levels.SPECIAL.y());
        game.press(special);
        game.release(special);
        assertThat(game.frame().cells())
                .isEqualTo(CellPieces.allOf(game.session().state()));
        assertThat(game.session().moves()).hasSize(1);
    }

    @Test
    void aMoveTakesLessTimeAtEachSpeedAndNoneAtInstant() {
        List<Integer> frames = new ArrayList<>();
        for (Speed speed : Speed.values()) {
            PlayedGame game = new PlayedGame(new PlaySession(Levels.small(9, FAR), 3));
            game.setSpeed(speed);
            int count = 0;
            for (game.play(Levels.MATCH); game.isAnimating(); game.advance(0.02)) {
                count++;
            }
            frames.add(count);
        }
        assertThat(frames)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .endsWith(0);
    }

    @Test
    void itPlaysItselfToTheOutcomeAndEndsEachTurnWhereItMust() {
        PlayedGame game = new PlayedGame(new PlaySession(
                Levels.plain(BoardConfig.builder(7, 7).colors(5).autoTick(false).moveLimit(3)), 1));

        game.watch(true);
        for (int i = 0; i < 100 && game.needsClock(); i++) {
            game.advance(10);
        }

        assertThat(game.session().moves())
                .extracting(Move::type)
                .containsExactly("swap", "endTurn", "swap", "endTurn", "swap");
        assertThat(game.shownOutcome()).isEqualTo(Outcome.LOST);
        assertThat(game.isWatching()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Bot.class)
    void watchingShowsTheGameThatThePickedBotPlaysInASimulation(Bot bot) {
        Level level = Levels.plain(
                BoardConfig.builder(7, 7).colors(5).moveLimit(6).goals(List.of(GoalDef.clearColor(0, 99))));
        PlayModel model = new PlayModel(() -> 1);
        model.open(level);
        model.playOptions().bot.set(bot);
        PlayedGame game = model.game();

        // With a pause after every move.
        while (game.isOpen()) {
            game.watch(true);
            game.advance(10);
            game.watch(false);
        }

        assertThat(game.session().moves()).isEqualTo(Playout.moves(level, bot, 1, 6));
    }

    @Test
    void leavingStopsItPlayingItself() {
        PlayedGame game = new PlayedGame(new PlaySession(Levels.small(9, FAR), 3));
        game.watch(true);

        game.cancel();
        game.advance(10);

        assertThat(game.session().moves()).isEmpty();
    }

    @Test
    void playGoesOnFromAScrubAfterTheEnd() {
        PlayedGame game = new PlayedGame(new PlaySession(Levels.small(1, FAR), 3));
        game.play(Levels.MATCH);

        game.goTo(0);
        game.play(new Move.Tap(new XY(0, 3)));

        assertThat(game.session().moves()).containsExactly(new Move.Tap(Levels.SPECIAL));
    }
}
