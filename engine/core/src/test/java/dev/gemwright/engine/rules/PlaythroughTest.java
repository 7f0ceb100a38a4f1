package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.ICE;
import static dev.gemwright.engine.rules.Scene.JELLY;
import static dev.gemwright.engine.rules.Scene.VINE;
import static dev.gemwright.engine.rules.Scene.dealt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Replays one recorded game for each preset. Saved replays depend on every line of these records, so a difference is a
 * broken rule, not a record to update.
 */
class PlaythroughTest {
    private static final Path RECORDS = Path.of("src/test/resources/playthroughs");
    private static final String MOVE = "> ";

    @ParameterizedTest
    @ValueSource(strings = {"match3", "collapse", "chain"})
    void aRecordedGamePlaysTheSameForEver(String preset) throws IOException {
        List<String> recorded = Files.readAllLines(RECORDS.resolve(preset + ".txt"));
        Play play = level(preset).start();
        List<String> played = new ArrayList<>(position(play));
        for (String line : recorded) {
            if (line.startsWith(MOVE)) {
                play.play(Notation.move(line.substring(MOVE.length())));
                played.addAll(List.of("", line, play.stepTypes()));
                played.addAll(position(play));
            }
        }
        assertThat(play.board.moveCount()).isPositive();
        assertThat(played).isEqualTo(recorded);
    }

    static Scene level(String preset) {
        Scene scene = dealt("#??I??# ??????? ?X???X? ???~??? ??????? ???????")
                .seed(7)
                .hp("1,2", 2)
                .overlay("5,4", ICE)
                .overlay("0,5", VINE)
                .layers(2, 4, JELLY.withHp(2))
                .with(c -> c.colors(4).moveLimit(8))
                .goals(GoalDef.ingredients(1), GoalDef.clearColor(0, 20), GoalDef.clearLayer("jelly", 1));
        return switch (preset) {
            case "collapse" ->
                scene.collapse().with(c -> c.colors(3)).ground("#.....# ....... ....... ...~... ....... EEEEEEE");
            case "chain" ->
                scene.chain().portal(6, 5, at(0, 1)).ground("#.....# ....... ....... ...~... ....... EEEEEEE");
            default -> scene.with(c -> c.squareMatch(true)).ground("#.....# ....... ....... ...~... ....... >>>EEEE");
        };
    }

    static List<String> position(Play play) {
        List<String> lines = new ArrayList<>(List.of(play.picture().split(" ")));
        List<Long> toGo = play.board.goals().stream().map(GoalState::remaining).toList();
        lines.add("score " + play.board.score() + ", to go " + toGo + ", stream "
                + play.board.snapshot().rng() + ", " + play.board.outcome().keyword());
        return lines;
    }
}
