package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Playout;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Paint;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BalanceTest {
    private static final Level LEVEL = Level.builder(BoardConfig.builder(6, 6)
                    .colors(5)
                    .moveLimit(4)
                    .goals(List.of(GoalDef.clearColor(0, 9)))
                    .build())
            .build();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void theFiguresAreTheBotsAndTheTargetTunesTheLevelInUndoSteps() throws Exception {
        balance(LEVEL);
        Results results = new Simulation(Trial.of(LEVEL, Bot.DEFAULT), 1).playTo(LiveResults.USUAL_GAMES);
        awaitPart("balance-interval", "over 4,000 games");
        assertThat(studio.text("balance-win-rate")).isEqualTo(percent(results.winRate()));
        assertThat(studio.text("balance-near-misses")).isEqualTo(percent(results.nearMisses()));
        assertThat(studio.text("balance-goal-0")).isEqualTo("100 %");

        studio.enter("balance-target", "lots");
        assertThat(studio.text("balance-target-refusal")).contains("1 to 100");
        assertThat(studio.level()).isEqualTo(LEVEL);
        studio.enter("balance-target", "90").awaitText("balance-verdict", "Too hard");
        Level aimed = studio.level();
        assertThat(Target.of(aimed)).contains(new Target(90));

        studio.click("balance-set-moves");
        awaitPart("balance-message", "fresh seeds the bot wins");
        studio.awaitText("balance-verdict", "On target");
        Level tuned = studio.level();
        assertThat(new Simulation(Trial.of(tuned, Bot.DEFAULT), 1)
                        .playTo(500)
                        .winRate()
                        .value())
                .isCloseTo(0.9, within(0.07));

        studio.press(KeyCode.SHORTCUT, KeyCode.K);
        awaitPart("balance-message", "Stars set to");
        assertThat(studio.level().stars()).hasSize(3).isSorted();
        assertThat(studio.text("balance-message"))
                .contains("Added a win bonus of "
                        + Wording.number(studio.level().config().winBonus().pointsPerMove()));
        awaitPart("balance-scores-readout", "3★");

        assertThat(studio.press(KeyCode.SHORTCUT, KeyCode.Z).level()).isEqualTo(tuned);
        assertThat(studio.shows("balance-message")).isFalse();
        assertThat(studio.click("undo").level()).isEqualTo(aimed);
        assertThat(studio.click("undo").level()).isEqualTo(LEVEL);
    }

    @Test
    void aGameInTheTableIsWatchedToItsEndAndOpeningsAreTested() throws IOException {
        balance(LEVEL);
        awaitPart("balance-interval", "over 4,000 games");
        studio.click("balance-tab-heat");
        awaitPart("balance-left-empty", "nothing on the board");
        studio.click("balance-matches-board");
        awaitPart("balance-matches-readout", "matches a game");

        studio.click("balance-tab-seeds").click("balance-test-openings");
        awaitPart("balance-message", "Of 30 openings");
        awaitPart("balance-opening", "from here");

        ButtonBase watch = (ButtonBase) studio.node("balance-watch-3");
        Labeled message = (Labeled) studio.node("balance-message");
        // The press returns before the bot has played, so the window stays alive however long that takes.
        assertThat(studio.<String>read(() -> {
                    watch.fire();
                    return message.getText();
                }))
                .startsWith("Playing seed 3 again");
        studio.node("play-board");
        Board board = LEVEL.createBoard(3);
        Playout.moves(LEVEL, Bot.DEFAULT, 3, 4).forEach(board::play);
        studio.awaitBoard(board);

        studio.click("switch-balance").click("balance-by-score").click("balance-by-score");
        TableView<?> table = (TableView<?>) studio.node("balance-games");
        assertThat(studio.read(() -> table.getItems().stream()
                        .map(game -> ((GameRecord) game).score())
                        .toList()))
                .hasSize(Results.RECORDED)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aFoundWinIsWatchedAndSaved() throws IOException {
        balance(LEVEL);
        studio.click("balance-find-win").click("balance-watch-win").node("play-board");
        studio.press(KeyCode.SHIFT, KeyCode.F5).click("balance-save-win");

        SavedReplay saved = SavedReplays.of(studio.level()).get(0).saved();
        Board board = LEVEL.createBoard();
        saved.replay().moves().forEach(board::play);
        assertThat(saved.ending()).isEqualTo(SavedReplay.Ending.of(board.snapshot()));
        assertThat(board.snapshot().outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void workStopsWhenItIsCancelledOrTheLevelChanges() throws IOException {
        Level hopeless = LevelSettings.configure(
                LEVEL, config -> config.moveLimit(100_000).goals(List.of(GoalDef.clearColor(0, 100_000_000))));
        balance(hopeless);
        assertThat(studio.click("balance-set-moves").node("balance-stars").isDisabled())
                .isTrue();
        studio.awaitThat(
                "the keys stay in Balance",
                () -> studio.node("balance-stars").getScene().getFocusOwner() instanceof TabPane);
        studio.click("balance-cancel");
        assertThat(studio.shows("balance-message")).isFalse();

        studio.click("balance-stars").enter("balance-target", "40");
        studio.awaitText("balance-message", "Stopped, because the level changed.");
        assertThat(studio.level()).isEqualTo(new Target(40).applyTo(hopeless));
    }

    @Test
    void aLevelWithNoGoalsShowsItsScoresAndOneWithNoDealSaysSo() throws Exception {
        Level aimless = LevelSettings.configure(LEVEL, config -> config.goals(List.of()));
        balance(aimless);
        double mean = new Simulation(Trial.of(aimless, Bot.DEFAULT), 1)
                .playTo(1_000)
                .scores()
                .mean();
        awaitPart("balance-scores-readout", String.format(Locale.ENGLISH, "%,d on average", Math.round(mean)));
        assertThat(studio.text("balance-interval")).contains("without a goal");
        assertThat(studio.text("balance-win-rate")).isEqualTo("–");
        assertThat(studio.shows("balance-curve")).isFalse();
        assertThat(studio.node("balance-set-moves").isDisabled()).isTrue();

        balance(LevelSettings.configure(LEVEL, config -> config.spawnWeights(List.of(1.0, 0.0, 0.0, 0.0, 0.0))));
        awaitPart("balance-empty", "cannot be dealt");
        assertThat(studio.node("balance-stars").isDisabled()).isTrue();
    }

    @Test
    void aTimedLevelIsShownAndTunedInSeconds() throws IOException {
        Level timed =
                LevelSettings.configure(LEVEL, config -> config.moveLimit(null).timeLimit(11));
        balance(new Target(90).applyTo(timed));
        awaitPart("balance-remark", "3 s a move: 4 moves in 11 s");
        assertThat(studio.text("balance-limit-name")).isEqualTo("Seconds");
        assertThat(studio.text("balance-curve-title")).endsWith("time limit");
        assertThat(studio.text("balance-moves-title")).isEqualTo("Seconds left at a win");
        assertThat(studio.enter("balance-move-limit", "0").text("balance-target-refusal"))
                .contains("1 to 100,000");
        assertThat(studio.enter("balance-move-limit", "20").level().config().timeLimit())
                .isEqualTo(20);
        awaitPart("balance-remark", "7 moves in 20 s");
        // Only limits that differ from 20 s by whole moves were played.
        assertThat(studio.click("balance-curve").level().config().timeLimit()).isIn(17, 20, 23);
        assertThat(studio.text("balance-set-moves")).isEqualTo("Set Seconds for 90 %");
        studio.enter("balance-move-limit", "11").click("balance-set-moves");
        awaitPart("balance-message", "Time limit changed from 11 s to ");
        studio.awaitText("balance-verdict", "On target");
        assertThat(studio.level().config().moveLimit()).isNull();
    }

    @Test
    void theMoveLimitIsTypedOrClickedOnTheCurve() throws IOException {
        balance(LEVEL);
        assertThat(studio.enter("balance-move-limit", "few").text("balance-target-refusal"))
                .contains("0 to 1,000,000");
        assertThat(studio.enter("balance-move-limit", "10").level().config().moveLimit())
                .isEqualTo(10);

        awaitPart("balance-curve-readout", "Five moves fewer");
        Node axis =
                studio.read(() -> ((XYChart<?, ?>) studio.node("balance-curve").lookup(".chart")).getXAxis());
        Point2D fifteen =
                studio.read(() -> axis.localToScreen(axis.getLayoutBounds().getWidth() * 0.75, -20));
        studio.robot().clickOn(fifteen);
        studio.awaitThat(
                "the limit", () -> Objects.equals(studio.level().config().moveLimit(), 15));

        assertThat(studio.read(() -> ((TextField) studio.node("balance-move-limit")).getText()))
                .isEqualTo("15");
        assertThat(studio.click("undo").level().config().moveLimit()).isEqualTo(10);
        assertThat(studio.enter("balance-move-limit", " ").level().config().moveLimit())
                .isNull();
    }

    @Test
    void theToleranceIsTypedBesideTheTargetAndDecidesTheVerdict() throws IOException {
        balance(LEVEL);
        assertThat(studio.enter("balance-tolerance", "0").text("balance-target-refusal"))
                .contains("win rate");
        studio.enter("balance-target", "100").awaitText("balance-verdict", "Too hard");
        assertThat(Target.of(studio.level())).contains(new Target(100, 0));

        assertThat(studio.enter("balance-tolerance", "101").text("balance-target-refusal"))
                .contains("0 to 100");
        studio.enter("balance-tolerance", "100").awaitText("balance-verdict", "On target");
        assertThat(Target.of(studio.enter("balance-tolerance", " ").level())).contains(new Target(100));
        assertThat(Target.of(studio.click("undo").level())).contains(new Target(100, 100));
    }

    @Test
    void aVerdictHasTheSameColourHereAndInTheMeter() throws IOException {
        balance(new Target(100, 0).applyTo(LEVEL));
        awaitPart("balance-interval", "over 4,000 games");
        Paint here = inkOf("balance-verdict");

        assertThat(studio.click("switch-design").text("meter-verdict")).startsWith("Too hard");
        assertThat(inkOf("meter-verdict")).isEqualTo(here).isNotEqualTo(inkOf("meter-games"));
    }

    @Test
    void anErrorIsNamedInTheStatusLineAndAClickShowsItInDesign() throws IOException {
        balance(LevelSettings.configure(LEVEL, config -> config.goals(List.of(GoalDef.clearLayer("jelly", 3)))));
        assertThat(studio.text("status-error")).startsWith("1 error: ").contains("jelly");

        studio.click("status-error").node("problem-goal-supply");
        assertThat(studio.shows("status-error")).isFalse();
    }

    @Test
    void theWidestRateAndItsVerdictAreNotCutShort() throws IOException {
        balance(new Target(100)
                .applyTo(LevelSettings.configure(LEVEL, config -> config.goals(List.of(GoalDef.score(1))))));
        studio.awaitText("balance-win-rate", "100 %");

        for (String id : List.of("balance-win-rate", "balance-verdict")) {
            Labeled label = (Labeled) studio.node(id);
            studio.awaitThat(
                    id + " in full",
                    () -> label.lookup(".text") instanceof Text shown
                            && shown.getText().equals(label.getText()));
        }
    }

    @Test
    void aLevelWithNoMoveLimitIsGivenOneForTheTargetBeingTyped() throws IOException {
        balance(LevelSettings.configure(LEVEL, config -> config.moveLimit(null)));
        awaitPart("balance-curve-readout", "no move limit");
        studio.type("balance-target", "70").press(KeyCode.SHORTCUT, KeyCode.T);
        awaitPart("balance-message", "Move limit set to");
        assertThat(Target.of(studio.level())).contains(new Target(70));
        assertThat(studio.level().config().moveLimit()).isBetween(2, 10);
    }

    private void balance(Level level) throws IOException {
        Path file = Files.createTempFile(folder, "level", ".level.json");
        studio.open(Files.writeString(file, LevelFormat.write(level)))
                .press(KeyCode.SHIFT, KeyCode.F5)
                .node("balance");
    }

    private Paint inkOf(String id) {
        Labeled label = (Labeled) studio.node(id);
        return studio.read(() -> {
            label.getScene().getRoot().applyCss();
            return label.getTextFill();
        });
    }

    private void awaitPart(String id, String part) {
        Labeled label = (Labeled) studio.node(id);
        studio.awaitThat("#" + id + " say " + part, () -> label.getText().contains(part));
    }

    private static String percent(Rate rate) {
        return Math.round(rate.value() * 100) + " %";
    }
}
