package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.players.SimulatedPlayers;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CalibrateCommandTest {
    @TempDir
    Path folder;

    /** Writes levels of jelly, crates and colours, as one game has them, and returns the results of simulated players on all but the last. */
    private Path playedLevels(int count, int attempts) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder csv = new StringBuilder("level,attempts,wins\n");
        for (int i = 0; i <= count; i++) {
            Level level = level(random, i % 3);
            CommandCall.level(folder, "level-" + i, LevelFormat.write(level));
            if (i < count) {
                csv.append("level-" + i + "," + attempts + ","
                        + SimulatedPlayers.play(level, 0.4, attempts).hits() + "\n");
            }
        }
        return Files.writeString(folder.resolve("players.csv"), csv);
    }

    private static Level level(SplittableRandom random, int kind) {
        int size = random.nextInt(6, 9);
        List<PlacedCell> cells = new ArrayList<>();
        for (int cell = size * (size - (kind == 0 ? 0 : random.nextInt(1, 4))); cell < size * size; cell++) {
            PlacedCell.Builder placed = PlacedCell.builder(new XY(cell % size, cell / size));
            cells.add((kind == 1
                            ? placed.layers(List.of(CellLayer.of("jelly", 1)))
                            : placed.block(BlockInit.builder()
                                    .kind(BlockKind.BLOCKER)
                                    .tags(List.of("crate"))
                                    .build()))
                    .build());
        }
        GoalDef goal = kind == 0
                ? GoalDef.clearColor(0, random.nextInt(25, 40))
                : kind == 1 ? GoalDef.clearLayer("jelly", cells.size()) : GoalDef.clearTagged("crate", cells.size());
        return Level.builder(BoardConfig.builder(size, size)
                        .colors(5)
                        .moveLimit(random.nextInt(8, 18))
                        .goals(List.of(goal))
                        .build())
                .cells(cells)
                .build();
    }

    @Test
    void thirtyLevelsPredictSimulatedPlayersWithinFivePointsAndTuneForThem() throws IOException {
        JsonNode fit = CommandCall.of("calibrate", folder, "--players", playedLevels(30, 400), "--write", "--json")
                .json();

        assertThat(fit.get("meanError").asDouble())
                .isLessThanOrEqualTo(0.05)
                .isLessThan(fit.get("botError").asDouble() / 2);
        assertThat(fit.get("spearman").asDouble()).isGreaterThan(0.8);
        assertThat(fit.get("levels"))
                .hasSize(31)
                .allSatisfy(level -> assertThat(level.get("predicted").asDouble())
                        .isStrictlyBetween(
                                level.get("low").asDouble(), level.get("high").asDouble()));

        Path unplayed = folder.resolve("level-30.level.json");
        JsonNode tuned = CommandCall.of("tune", unplayed, "--target", "50", "--write", "--json")
                .json()
                .get(0);
        assertThat(tuned.get("predicted").asDouble())
                .isBetween(0.44, 0.56)
                .isLessThan(tuned.get("winRate").asDouble());
        assertThat(SimulatedPlayers.play(LevelFile.read(unplayed), 0.4, 400).value())
                .isBetween(0.35, 0.65);
        assertThat(CommandCall.of("simulate", unplayed, "--check").out())
                .contains("on target, with a predicted player win rate of");
    }

    @Test
    void tooLittleDataIsRefusedAndNothingIsWritten() throws IOException {
        CommandCall call = CommandCall.of("calibrate", folder, "--players", playedLevels(3, 20), "--write");

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("too little data: a calibration needs 10 levels", "there are 3");
        assertThat(folder.resolve("players")).doesNotExist();
    }
}
