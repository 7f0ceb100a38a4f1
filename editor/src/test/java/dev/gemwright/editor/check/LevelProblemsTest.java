package dev.gemwright.editor.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelProblemsTest {
    private static Level scoring(long points, UnaryOperator<BoardConfig.Builder> more) {
        return Level.builder(more.apply(
                                BoardConfig.builder(7, 7).colors(5).moveLimit(5).goals(List.of(GoalDef.score(points))))
                        .build())
                .build();
    }

    private static Level scoring(long points) {
        return scoring(points, config -> config);
    }

    private static List<Problem> problems(Level level) {
        return LevelProblems.of(level, null);
    }

    private static Level withReplay(Level level) {
        Board board = level.createBoard();
        List<Move> moves = Playout.moves(level, Bot.EXPERT, level.config().seed(), 100);
        moves.forEach(board::play);
        return SavedReplays.add(
                level, new SavedReplay("Mine", Replay.of(moves), SavedReplay.Ending.of(board.snapshot())));
    }

    private static Level with(Level level, UnaryOperator<BoardConfig.Builder> change) {
        return level.toBuilder()
                .config(change.apply(level.config().toBuilder()).build())
                .build();
    }

    private static String onlyWarning(Level level, String code) {
        List<Problem> problems = problems(level);
        assertThat(problems).map(Problem::code).containsExactly(code);
        assertThat(problems.get(0).isError()).isFalse();
        problems.get(0)
                .fixes()
                .forEach(fix -> assertThat(problems(fix.apply(level))).isEmpty());
        return problems.get(0).message();
    }

    @Test
    void aScoreThatNoBotComesNearIsAWarningAndAHardOneIsNot() {
        assertThat(onlyWarning(scoring(60_000), "score-out-of-reach"))
                .startsWith("A goal asks for 60000 points, but the best of 16 bot games scored ")
                .isEqualTo(problems(scoring(60_000)).get(0).message());
        assertThat(problems(scoring(2_500))).isEmpty();
    }

    @Test
    void withNoMoveLimitOnlyABoardThatRunsOutIsShortOfPoints() {
        assertThat(problems(scoring(1_000_000_000, config -> config.moveLimit(null))))
                .isEmpty();
        onlyWarning(scoring(60_000, config -> config.moveLimit(null).preset(Preset.COLLAPSE)), "score-out-of-reach");
    }

    @Test
    void aLongGameIsJudgedByItsFirstMoves() {
        assertThat(problems(scoring(10_000_000, config -> config.moveLimit(100_000))))
                .isEmpty();
        assertThat(onlyWarning(scoring(1_000_000_000, config -> config.moveLimit(100_000)), "score-out-of-reach"))
                .contains("about");
    }

    @Test
    void anInterruptStopsTheBotsAndStays() {
        Thread.currentThread().interrupt();
        List<Problem> problems = ScoreOutOfReach.check(scoring(60_000));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(problems).isEmpty();
    }

    @Test
    void aReplayMustStillPlayToItsOutcome() {
        Level won = withReplay(scoring(1_500, config -> config.moveLimit(30)));
        assertThat(problems(won)).isEmpty();

        assertThat(onlyWarning(with(won, config -> config.goals(List.of(GoalDef.score(4_000)))), "broken-replay"))
                .isEqualTo("The replay \"Mine\" was won, but now it is unfinished.");
        assertThat(onlyWarning(with(won, config -> config.seed(99)), "broken-replay"))
                .matches("The replay \"Mine\" was won, but now move \\d+ of \\d+ is not valid.");
    }

    @Test
    void aReplayThatWinsSoonerOrWithABonusIsSound() {
        Level won = withReplay(scoring(1_500, config -> config.moveLimit(30)));

        assertThat(problems(with(won, config -> config.goals(List.of(GoalDef.score(10))))))
                .isEmpty();
        assertThat(problems(with(won, config -> config.winBonus(WinBonus.points(100)))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"countAll": ["scroe"]}          | design.countAll[0]: no goal has the id "scroe"; the nearest one is "score"
            {"countAll": ["score"]}          | design.countAll[0]: expected the id of a goal that counts placed pieces
            {"countAll": "score"}            | design.countAll: expected a list
            {"target": {"winPercent": 500}}  | design.target.winPercent: expected a whole number from 1 to 100
            {"replays": [{"moves": 3}]}      | design.replays[0].moves: expected a list
            """)
    void whatIsIgnoredInADesignIsSaid(String design, String message) throws FormatException {
        JsonObject json = StoredFile.parse(design.getBytes(UTF_8), "design", Node::anyObject)
                .value();

        assertThat(onlyWarning(scoring(100).toBuilder().design(json).build(), "file-warning"))
                .startsWith(message);
    }

    @Test
    void noSampleHasAProblem() throws IOException {
        for (Path file : LevelListing.of(Path.of("../samples/levels"), damage -> {})) {
            assertThat(LevelProblems.of(LevelFormat.load(file))).as("%s", file).isEmpty();
            assertThat(ScoreOutOfReach.check(LevelFormat.read(file)))
                    .as("%s", file)
                    .isEmpty();
        }
    }
}
