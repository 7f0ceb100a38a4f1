package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What the commands make of a time limit, and of pieces that add to a limit. */
class TimedLevelsTest {
    /** Its limit is no whole number of moves, and it has a finale, paced drops and a piece that adds time. */
    private static final String TIMED = """
            {"format": "gemwright-level", "version": 2,
             "config": {"cols": 6, "rows": 6, "colors": 5, "seed": 7, "timeLimit": 20,
               "goals": [{"type": "clearColor", "color": 0, "count": 19}],
               "drops": [{"name": "clock", "anySpawner": true, "everyMoves": 2,
                 "blocks": [{"reactions": [{"when": "removed", "do": "addSeconds", "amount": 2}]}]}]},
             "rules": {"winBonus": {"pointsPerMove": 100, "specials": [{"kind": "rowClear"}]}}}
            """;

    private static final String UNLIMITED =
            TIMED.replace("\"timeLimit\": 20,", "").replace("addSeconds\", \"amount\": 2", "addMoves\"");

    @TempDir
    Path folder;

    @Test
    void theWinsAtEachLimitAreThoseOfALevelWithThatLimit() throws IOException {
        JsonNode batch = simulate(TIMED);
        assertThat(batch.get("timeLimit").asInt()).isEqualTo(20);
        assertThat(batch.get("secondsPerMove").asInt()).isEqualTo(3);
        assertThat(batch.has("moveLimit") || batch.has("meanMovesLeft")).isFalse();
        assertThat(batch.at("/losses/outOfTime").asInt())
                .isEqualTo(60 - batch.get("wins").asInt());
        assertThat(batch.at("/winsByLimit/14").asInt())
                .isGreaterThan(batch.at("/winsByLimit/7").asInt());
        for (int moves = 1; moves <= 14; moves++) {
            JsonNode alone = simulate(TIMED.replace("\"timeLimit\": 20", "\"timeLimit\": " + (3 * moves - 1)));
            assertThat(batch.at("/winsByLimit/" + moves)).as("%d moves", moves).isEqualTo(alone.get("wins"));
        }
    }

    @Test
    void reportsCountSecondsAndSayWhatAMoveCosts() throws IOException {
        Path file = CommandCall.level(folder, "a", TIMED);
        Path page = folder.resolve("report.html");
        assertThat(CommandCall.of("simulate", file, "--games", 60, "--html", page)
                        .out())
                .contains(" 20 s ", "at 3 s a move");
        assertThat(Files.readString(page))
                .contains("Win rate by time limit at 3 s a move", "Seconds left at a win", "Out of time")
                .doesNotContain("move limit");
        assertThat(CommandCall.of("simulate", file, "--games", 60, "--csv").out())
                .contains(",timeLimit,secondsPerMove,", ",,20,3,");
    }

    @Test
    void tuningSetsTheTimeLimit() throws IOException {
        Path file = CommandCall.level(folder, "a", TIMED);
        CommandCall call = CommandCall.of("tune", file, "--games", 200, "--target", 90, "--write");
        BoardConfig tuned = LevelFormat.read(file).config();
        assertThat(tuned.moveLimit()).isNull();
        assertThat(call.out())
                .contains("time limit  " + tuned.timeLimit() + " s (was 20 s)", "at 3 s a move", "on target");
        JsonNode again =
                CommandCall.of("tune", file, "--games", 200, "--json").json().get(0);
        assertThat(again.get("timeLimit")).isEqualTo(again.get("oldTimeLimit"));
        assertThat(again.has("moveLimit")).isFalse();
    }

    @Test
    void playShowsTheClock() throws IOException {
        assertThat(CommandCall.of("play", CommandCall.level(folder, "a", TIMED), "--bot", "casual", "--max-moves", 1)
                        .out())
                .containsPattern("take 3 s +17 s left")
                .contains("Time:    17 s left")
                .doesNotContain("end turn");
    }

    @Test
    void playSaysWhatIsLeftForAGoalOfNone() throws IOException {
        String level = """
                {"format": "gemwright-level", "version": 2,
                 "config": {"cols": 6, "rows": 6, "goals": [{"type": "clearAll", "kind": "jelly"}]},
                 "cells": [{"x": 0, "y": 0, "layers": [{"kind": "jelly", "hp": 1}]}]}
                """;
        assertThat(CommandCall.of("play", CommandCall.level(folder, "a", level)).out())
                .contains("clearAll:jelly, 1 left");
    }

    @Test
    void piecesThatAddMovesToNoLimitWithholdTheCurveButAreTunedRight() throws IOException {
        assertThat(simulate(UNLIMITED).has("winsByLimit")).isFalse();
        Path file = CommandCall.level(folder, "a", UNLIMITED);
        Path page = folder.resolve("report.html");
        CommandCall.of("simulate", file, "--games", 20, "--html", page);
        assertThat(Files.readString(page)).contains(LimitUnit.WITHHELD);

        Path limited =
                CommandCall.level(folder, "b", UNLIMITED.replace("\"seed\": 7,", "\"seed\": 7, \"moveLimit\": 10,"));
        JsonNode tuned = CommandCall.of("tune", file, limited, "--games", 100, "--target", 60, "--json")
                .json();
        assertThat(tuned.at("/0/moveLimit").asInt())
                .isPositive()
                .isEqualTo(tuned.at("/1/moveLimit").asInt());
    }

    private JsonNode simulate(String level) throws IOException {
        return CommandCall.of("simulate", CommandCall.level(folder, "a", level), "--games", 60, "--json")
                .json()
                .get(0);
    }
}
