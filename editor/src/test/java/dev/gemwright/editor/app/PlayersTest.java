package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.players.Attempt;
import dev.gemwright.editor.players.PlayersFile;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Players' results, the calibration, boosters and tutorials, worked by gestures on a project of twelve small levels. */
class PlayersTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @BeforeEach
    void makeLevels() throws IOException {
        for (int number = 1; number <= 12; number++) {
            Files.writeString(file(number), """
                    {"format": "gemwright-level", "version": 1, "design": {"target": {"winPercent": 30}}, "boosters": [{"action": {"type": "clearColor"}, "count": 1}],
                     "config": {"cols": 6, "rows": 6, "colors": 5, "moveLimit": %d, "goals": [{"type": "clearColor", "color": 0, "count": 19}]}}""".formatted(number + 5));
        }
        Project.create(folder);
    }

    @Test
    void analyticsAreImportedAndTheStudioThenSpeaksInPredictedRates() throws Exception {
        String rows = IntStream.rangeClosed(1, 12)
                .mapToObj(number -> "level-" + number + ";200;" + 12 * number)
                .collect(Collectors.joining("\n"));
        Path sheet = Files.writeString(
                folder.resolve("week.csv"), "Week 12\nLevel;Attempts;Gewonnen\n" + rows + "\nmoon;5;1\n");
        studio.restart(folder)
                .click("switch-balance")
                .click("balance-tab-calibration")
                .click("calibrate");
        studio.awaitThat(
                "the refusal",
                () -> ((Label) studio.robot().lookup("#calibration-status").query())
                        .getText()
                        .startsWith("Too little data"));

        studio.willPick(sheet)
                .click("import-players")
                .awaitText("analytics-summary", "It cannot be read with these columns.");
        studio.choose("analytics-wins", "Gewonnen").awaitText("analytics-summary", "2,400 attempts at 12 levels");
        assertThat(studio.<String>read(((TextArea) studio.node("analytics-remarks"))::getText))
                .contains("1 unknown level: \"moon\"");
        studio.answer("Import").awaitText("balance-players", "Players win 6 % (3–11 %) of 200 attempts.");

        studio.click("notice-close").click("calibrate").awaitText("balance-rate-caption", "PREDICTED PLAYER WIN RATE");
        assertThat(studio.text("calibration-summary")).contains("It ranks 12 levels");
        studio.click("balance-set-moves").awaitText("balance-verdict", "On target");
        assertThat(studio.text("balance-message")).contains("Predicted player win rate: ");
        studio.awaitText("balance-players", "Kept apart: 200 attempts at older versions.");
        studio.click("calibration-for-targets").awaitText("balance-rate-caption", "BOT’S WIN RATE");
    }

    @Test
    void aTestersGameCountsOnceAndIsTakenOver() throws Exception {
        Level level = LevelFile.read(file(1));
        List<Move> moves = Playout.moves(level, Bot.RANDOM, 5, 6);
        String hash = LevelFormat.hash(level);
        List<Attempt> attempts = List.of(
                new Attempt("a", "level-1", hash, 5, Attempt.Ending.LOST, 30, 0, 0, moves),
                new Attempt("b", "level-1", hash, 6, Attempt.Ending.WON, 30, 1, 0, List.of()),
                new Attempt("c", "level-1", "0123456789abcdef", 7, Attempt.Ending.WON, 30, 0, 0, List.of()));
        Path sent = Files.writeString(
                folder.resolve("ada-lovelace.json"), new PlayersFile(attempts, List.of(), Optional.empty()).text());
        studio.restart(folder)
                .willPick(sent)
                .menu("file", "import-players")
                .awaitText("notice-headline", "Imported 3 attempts");
        studio.willPick(sent).menu("file", "import-players").awaitText("notice-detail", "3 had been imported before.");
        assertThat(new PlayersFolder(folder).files()).singleElement().asString().doesNotContain("lovelace");

        studio.click("notice-remedy")
                .awaitText("players-apart", "Kept apart: 1 win with help, 1 attempt at older versions.");
        studio.click("notice-close").click("players-watch").awaitText("play-position", "6 / 6");
        studio.press(KeyCode.HOME).press(KeyCode.SHIFT, KeyCode.H).awaitText("play-position", "1 / 1");
    }

    @Test
    void eachHelpHasItsWorth() throws Exception {
        studio.restart(folder).click("switch-balance").click("balance-tab-boosters");
        assertThat(studio.text("boosters-more-remark")).matches("\\+\\d\\d.* points .*");
        assertThat(studio.text("boosters-0-remark")).matches("\\+\\d\\d.* points .*");
    }

    @Test
    void aTutorialIsRecordedWordedAndEnforced() throws Exception {
        studio.restart(folder)
                .press(KeyCode.F5)
                .press(KeyCode.D)
                .press(KeyCode.SHIFT, KeyCode.H)
                .press(KeyCode.SHIFT, KeyCode.H);
        studio.click("play-tutorial-tab")
                .click("tutorial-record")
                .enter("tutorial-text-1", "And again")
                .awaitText("play-lesson", "And again");
        TutorialStep first = studio.level().config().tutorial().steps().get(0);
        XY dim = Lists.first(
                        Box.of(studio.level()).cells(), cell -> !first.cells().contains(cell))
                .orElseThrow();
        studio.click("tutorial-cells-0").drag("play-board", dim, dim).click("tutorial-cells-0");
        assertThat(studio.level().config().tutorial().steps().get(0).cells())
                .contains(dim)
                .containsAll(first.cells());

        Move.Swap other =
                (Move.Swap) studio.level().createBoard().findMoves().get(1).move();
        studio.drag("play-board", other.a(), other.b()).awaitText("play-position", "0 / 0");
        studio.drag("play-board", ((Move.Swap) first.move()).b(), ((Move.Swap) first.move()).a())
                .awaitText("play-lesson", "And again");
    }

    private Path file(int number) {
        return folder.resolve("level-" + number + ".level.json");
    }
}
