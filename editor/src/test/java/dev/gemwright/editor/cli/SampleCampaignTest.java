package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The campaign in {@code samples/levels}. When the bots change, {@code gemwright tune --write --stars} retunes it. */
class SampleCampaignTest {
    private static final Path FOLDER = Path.of("../samples/levels");

    static List<Path> levels() throws IOException {
        return LevelListing.of(FOLDER, Assertions::fail);
    }

    @Test
    void theProjectFileOrdersEveryLevel() throws IOException {
        JsonNode listed = JsonMapper.shared()
                .readTree(FOLDER.resolve("gemwright.project.json"))
                .get("levels");
        assertThat(levels())
                .hasSizeGreaterThanOrEqualTo(30)
                .isEqualTo(listed.valueStream()
                        .map(name -> FOLDER.resolve(name.asString()))
                        .toList());
    }

    @Test
    void everyLevelIsCanonicalAndHasNoWarning() {
        assertThat(CommandCall.of("format", FOLDER, "--check").exit()).isZero();
        assertThat(CommandCall.of("validate", FOLDER, "--json").json()).isEmpty();
    }

    @Test
    void everyLevelMeetsItsTarget() {
        CommandCall call = CommandCall.of("simulate", FOLDER, "--check", "--games", 200, "--horizon", 0, "--json");
        assertThat(call.json())
                .allSatisfy(level -> assertThat(level.path("verdict").asString())
                        .as("%s at %s", level.get("name"), level.get("winRate"))
                        .isEqualTo("onTarget"));
        assertThat(call.exit()).isZero();
    }

    @Test
    void theCurveStartsEasyEndsHardAndRestsAfterEachPeak() throws IOException {
        List<Integer> targets = new ArrayList<>();
        for (Path file : levels()) {
            targets.add(Target.of(LevelFormat.read(file)).orElseThrow().winPercent());
        }
        assertThat(targets).startsWith(95).endsWith(35);
        for (int i = 1; i < targets.size(); i++) {
            if (targets.get(i - 1) <= 45) {
                assertThat(targets.get(i)).as("level %d", i + 1).isGreaterThanOrEqualTo(85);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aLevelHasANoteStarsAndAReplayThatWins(Path file) throws IOException {
        Level level = LevelFormat.read(file);
        assertThat(LevelNames.stemFor(level.name())).isEqualTo(LevelNames.stem(file));
        assertThat(level.notes()).isNotBlank();
        assertThat(level.stars()).hasSize(3);
        Integer seconds = level.config().timeLimit();
        assertThat(seconds == null ? level.config().moveLimit() : Integer.valueOf(seconds / 3))
                .as("the moves that a bot gets")
                .isBetween(12, 35);
        assertThat(GoalCounts.recount(level)).isEqualTo(level);

        SavedReplay saved = SavedReplays.of(level).get(0).saved();
        Board board = level.createBoard(saved.seedOn(level));
        saved.replay()
                .moves()
                .forEach(move -> assertThat(board.play(move).valid()).isTrue());
        assertThat(board.outcome()).isEqualTo(Outcome.WON);
        assertThat(saved.ending()).isEqualTo(SavedReplay.Ending.of(board.snapshot()));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void quickerWinsEarnMoreStars(Path file) throws IOException, InterruptedException {
        Level level = LevelFormat.read(file);
        Trial fresh = Trial.of(level, Bot.DEFAULT).withSeed(50_000).withHorizon(0);
        int[] stars = new Simulation(fresh, 1)
                .playTo(150).records().stream()
                        .filter(GameRecord::won)
                        .sorted(Comparator.comparingInt(GameRecord::movesToWin))
                        .mapToInt(win -> level.starsEarned(win.score(), Outcome.WON))
                        .toArray();

        int third = stars.length / 3;
        assertThat(Arrays.stream(stars, 0, third).sum())
                .isGreaterThan(
                        Arrays.stream(stars, stars.length - third, stars.length).sum());
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "campaign-mechanics.txt", delimiter = '|', quoteCharacter = '\'')
    void eachMechanicIsIntroducedInItsTurn(String mechanic, String introducedBy, String sign) throws IOException {
        assertThat(levels().stream()
                        .filter(file ->
                                Pattern.compile(sign).matcher(rulesOf(file)).find())
                        .findFirst()
                        .map(LevelNames::stem))
                .as(mechanic)
                .contains(introducedBy);
    }

    /** What decides play, as JSON on one line without quotes. */
    private static String rulesOf(Path file) {
        return ((ObjectNode) JsonMapper.shared().readTree(file))
                .retain("config", "cells", "rules", "boosters")
                .toString()
                .replace("\"", "");
    }
}
