package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JellyGardenTest {
    private static final String FILE = """
            MODE 0
            SIZE 3/3
            LIMIT 0/28
            COLOR LIMIT 4
            STARS 500/1500/2500
            COLLECT COUNT 7/8
            COLLECT ITEMS 1/2
            10 10 10
            10 XX 10
            10 10 10
            """;

    private static Adapter.Read read(String text) throws IOException {
        return Examples.adapter("jelly-garden").read(FileSyntax.TEXT.parse(Examples.bytes(text.replace("XX", "20"))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "00 | hole",
                "10 | ''",
                "20 | layer jelly",
                "53 | overlay chain, layer jelly 2",
                "14 | crate",
                "16 | pillar",
                "17 | mould"
            })
    void twoDigitsAreTheFloorAndTheObstacle(String code, String expected) throws IOException {
        assertThat(Examples.words(read(FILE.replace("XX", code)).level(), 1, 1)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | score 500",
                "1 | clearColor:0 7, clearColor:1 8, score 500",
                "2 | exitTagged:acorn 7, exitTagged:pear 8, score 500",
                "3 | clearLayer:jelly 1, score 500"
            })
    void theModeGivesTheGoalsAndTheFirstStarIsNeeded(int mode, String goals) throws IOException {
        Level level = read(FILE.replace("MODE 0", "MODE " + mode)).level();
        assertThat(String.join(", ", Examples.goals(level))).isEqualTo(goals);
        assertThat(level.config().drops()).hasSize(mode == 2 ? 2 : 0);
        assertThat(level.cell(new XY(0, 2)).exit()).isEqualTo(mode == 2);
    }

    @Test
    void theSettings() throws IOException {
        Level level = read(FILE.replace("LIMIT 0/28", "LIMIT 1/90")
                        .replace("MODE 0", "MODE 1")
                        .replace("1/2\n", "6/0\n"))
                .level();
        assertThat(List.of(level.config().timeLimit(), level.config().colors())).containsExactly(90, 4);
        assertThat(Examples.goals(level)).containsExactly("clearColor:5 7", "score 500");
        assertThat(level.stars()).containsExactly(500L, 1500L, 2500L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " \n", "\n\n"})
    void lineEndsDoNotMatter(String end) throws IOException {
        assertThat(read(FILE.replace("\n", end)).level()).isEqualTo(read(FILE).level());
    }

    @ParameterizedTest
    @ValueSource(strings = {"GETSTARS 1", "CAGE 2", "BOMBS 1/9"})
    void aFileOfJuiceFreshIsRefused(String line) {
        assertThatThrownBy(() -> read(line + "\n" + FILE)).hasMessageContaining("Juice Fresh");
    }

    @Test
    void anUnknownDigitIsListedAndAShortRowIsNamed() throws IOException {
        assertThat(read(FILE.replace("XX", "19")).unsupported())
                .singleElement()
                .matches(one -> one.what().contains("obstacle “9”"));
        assertThatThrownBy(() -> read(FILE.replace("XX 10", "10")))
                .hasMessageStartingWith("expected two digits for the cell 2,1");
    }

    @Test
    void theSizeMayBeLeftOutAndTooManyColoursAreReported() throws IOException {
        assertThat(read(FILE.replace("SIZE 3/3\n", ""))).isEqualTo(read(FILE));
        assertThat(read(FILE.replace("COLOR LIMIT 4", "COLOR LIMIT 12")).unsupported())
                .extracting("what")
                .containsExactly("The value 12 for COLOR LIMIT is played as 6.");
    }
}
