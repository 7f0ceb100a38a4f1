package dev.gemwright.editor.cli;

import static dev.gemwright.editor.cli.CommandCall.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SolveCommandTest {
    @TempDir
    Path folder;

    @Test
    void itsReplayWinsInPlay() throws IOException {
        Path file = CommandCall.level(folder, "a", LEVEL);
        Path replay = folder.resolve("win.replay.json");
        assertThat(CommandCall.of("solve", file, "--seconds", 60, "--out", replay)
                        .out())
                .contains("seed 7", "Outcome: won");
        JsonNode found = CommandCall.of("solve", file, "--seed", 3, "--seconds", 60, "--out", replay, "--json")
                .json();
        CommandCall played = CommandCall.of("play", file, "--replay", replay, "--json");
        assertThat(played.err()).isEmpty();
        assertThat(played.json().at("/end/outcome").asString()).isEqualTo("won");
        assertThat(played.json().at("/end/score")).isEqualTo(found.get("score"));
        assertThat(played.json().at("/end/moveCount")).isEqualTo(found.get("moveCount"));
        assertThat(played.json().get("moves")).isEqualTo(found.at("/replay/moves"));
    }

    @Test
    void findingNoWinIsAFaultOnlyWhereThereAreGoals() throws IOException {
        String brief = LEVEL.replace("\"moveLimit\": 10", "\"moveLimit\": 1");
        CommandCall lost =
                CommandCall.of("solve", CommandCall.level(folder, "a", brief.replace("19", "999")), "--seconds", 1);
        assertThat(lost.exit()).isEqualTo(1);
        assertThat(lost.err()).contains("no win was found for seed 7");
        CommandCall best = CommandCall.of(
                "solve", CommandCall.level(folder, "b", brief.replaceAll("\\[.*]", "[]")), "--seconds", 1, "--json");
        assertThat(best.exit()).isZero();
        assertThat(best.json().get("won").asBoolean()).isFalse();
    }

    @Test
    void replacesNothingButAReplay() throws IOException {
        Path file = CommandCall.level(folder, "a", LEVEL);
        CommandCall call = CommandCall.of("solve", file, "--out", file);
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains("is not a replay");
        assertThat(file).hasContent(LEVEL);
    }
}
