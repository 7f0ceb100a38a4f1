package dev.gemwright.editor.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.sim.Rate;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyticsSheetTest {
    private static final Level LEVEL =
            Level.builder(BoardConfig.builder(5, 5).build()).build();
    private static final KnownLevels LEVELS = new KnownLevels(
            List.of(Path.of("höhle.level.json"), Path.of("lake.level.json")),
            file -> Optional.of(
                    LEVEL.toBuilder().name("The " + LevelNames.stem(file)).build()));
    private static final String HASH = LevelFormat.hash(LEVEL);

    @TempDir
    Path folder;

    private AnalyticsTally.Matched read(byte[] bytes) throws IOException {
        AnalyticsSheet sheet = new AnalyticsSheet(Files.write(folder.resolve("a.csv"), bytes));
        return sheet.read(SheetColumn.guess(sheet.headings())).match(LEVELS);
    }

    private AnalyticsTally.Matched read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level,attempts,wins\nlake,1200,300\n",
                "\uFEFF\"Level ID\";\"Attempts\";\"WINS\"\r\n\" Lake \";\"1.200\";300,0\r\n;;\r\nTotal;1.200;300\r\n",
                "sep=;\nLevel report, week 12\nLevel;All\n\nwins;note;level;attempts\n300;\"a;\nb\";lake;1 200",
                "level\tstarts\tfails\rlake\t1,200\t900\r",
                "level|wins|losses\nlake|100|400\nlevel|wins|losses\nlake|200|500\n",
                "Level,Plays,Win %\nlake,1200,25%\n",
                "level,attempts,pass_rate\nlake,1200,0.25\n",
                "level_name,attempts,wins\nThe Lake,1200,300\n",
                "level,attempts,wins\n2,1.2E+03,300\n",
                "user_id,level,attempts,passed\nu1,lake,901,TRUE\nu2,lake,299,299\nu3,lake,0,\n"
            })
    void filesAsPeopleSaveThemReadAlike(String text) throws IOException {
        List<PlayerCount> expected = List.of(new PlayerCount("lake", HASH, 1200, 300, 0));
        assertThat(read(text).counts()).isEqualTo(expected);
        assertThat(read(("\uFEFF" + text.replace("\uFEFF", "")).getBytes(StandardCharsets.UTF_16LE))
                        .counts())
                .isEqualTo(expected);
    }

    @Test
    void olderVersionsAndHelpedWinsAreKeptApartAndNoPlayerIsKept() throws IOException {
        AnalyticsTally.Matched matched = read("""
                player,level,version,result,boosters
                ada@example.org,lake,1.9,won,0
                ada@example.org,lake,1.10,Start,0
                ada@example.org,lake,1.10,Lost,1
                bo,lake,1.10,won,2
                bo,lake,1.10,won,0
                bo,moon,1.10,won,0
                """);
        assertThat(matched.remarks())
                .containsExactly(
                        "Kept apart: 1 attempt at older versions, and 1 win with help.",
                        "Left out 1 unknown level: \"moon\".");
        PlayersFolder store = new PlayersFolder(folder);
        store.putCounts(matched.counts(), false);
        store.putCounts(matched.counts(), false);
        assertThat(store.read().of("lake", HASH, id -> true))
                .isEqualTo(new LevelPlayers(new Rate(1, 2), 1, 1, List.of()));
        store.putCounts(matched.counts(), true);
        assertThat(store.read().of("renamed", HASH, id -> false).rate()).isEqualTo(new Rate(2, 4));
        assertThat(store.read().of("lake", "edited", id -> true))
                .isEqualTo(new LevelPlayers(new Rate(0, 0), 0, 8, List.of()));
        assertThat(Files.readString(store.files().get(0))).doesNotContain("ada", "moon");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "level,attempts,wins/lake,5,6|a.csv:2: expected no more wins or losses than attempts, found 6 in 5 attempts",
                "level,attempts,wins//lake,many,6|a.csv:3: attempts: expected a whole number, found \"many\"",
                "level,attempts,wins/lake,5,-1|a.csv:2: wins: expected a whole number, or a word such as won or lost, found \"-1\"",
                "level,score/lake,5|a.csv:1: expected a column for the wins, found \"level\", \"score\"",
                "just words|a.csv: expected CSV with a row of headings"
            })
    void whatMakesNoSenseIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(message);
    }
}
