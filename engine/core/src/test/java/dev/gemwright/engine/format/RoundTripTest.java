package dev.gemwright.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static Level reread(String text) throws FormatException {
        Loaded<Level> loaded = LevelFormat.parse(text.getBytes(UTF_8), "level");
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.hadComments()).isFalse();
        return loaded.value();
    }

    @Property(tries = 300, seed = "1")
    void aLevelReadsBackEqual(@ForAll long seed) throws FormatException {
        Level level = new RandomLevels(seed).level();
        assertThat(reread(LevelFormat.write(level))).isEqualTo(level);
    }

    @Property(tries = 300, seed = "2")
    void anExportKeepsWhatAffectsPlayAndDropsTheStudiosData(@ForAll long seed) throws FormatException {
        Level level = new RandomLevels(seed).level();
        Level exported = reread(LevelText.exported(level));
        assertThat(LevelFormat.hash(exported)).isEqualTo(LevelFormat.hash(level));
        assertThat(exported.cells()).isEqualTo(level.cells());
        assertThat(exported.config().goals().stream().map(GoalDef::id).toList())
                .isEqualTo(GoalDef.idsOf(level.config().goals()));
        assertThat(exported.notes()).isEmpty();
        assertThat(exported.design()).isEqualTo(JsonObject.EMPTY);
    }

    @Property(tries = 100, seed = "3")
    void aReplayReadsBackEqual(@ForAll long seed) throws FormatException {
        Replay replay = Replay.of(
                        Stream.generate(new RandomLevels(seed)::move).limit(9).toList())
                .withSeed(seed)
                .withLevelHash("0f");
        assertThat(ReplayFormat.parse(ReplayFormat.write(replay).getBytes(UTF_8), "replay"))
                .isEqualTo(Loaded.of(replay, List.of(), 0));
    }

    @Property(tries = 100, seed = "4")
    void aSavedGameReadsBackEqual(@ForAll long seed) throws FormatException {
        BoardSnapshot snapshot = new RandomLevels(seed).snapshot();
        assertThat(SavedGameFormat.parse(SavedGameFormat.write(snapshot).getBytes(UTF_8), "save"))
                .isEqualTo(Loaded.of(snapshot, List.of(), 0));
    }

    @Test
    void paintingTheFirstCellAddsOneLine() {
        Level blank = Level.builder(BoardConfig.builder(3, 3).build()).build();
        Level painted = blank.toBuilder()
                .cells(List.of(PlacedCell.builder(new XY(1, 2)).empty(true).build()))
                .build();
        assertThat(LevelFormat.write(painted).replace("    {\"x\": 1, \"y\": 2, \"empty\": true}\n", ""))
                .isEqualTo(LevelFormat.write(blank));
    }
}
