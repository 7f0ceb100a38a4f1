package dev.gemwright.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineBreaksTest {
    private static Predicate<String> upTo(int letters) {
        return words -> words.length() <= letters;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            12; If it doesn’t open; If it|doesn’t open
            20; Reloaded cave.level.json now; Reloaded|cave.level.json now
            14; a hand-made my-game; a hand-made|my-game
            12; It is won 80 % of the time; It is won|80 % of the|time
            16; to /home/me/levels; to|/home/me/levels
            16; to /home/me/my-game/assets/levels.; to /home/me/|my-game/assets/|levels.
            16; in C:\\Users\\me\\Documents\\Game; in C:\\Users\\me\\|Documents\\Game
            16; art/butterfly-vault.level.json; art/butterfly-|vault.level.json
            4; abcdefghi; abcd|efgh|i
            3; 😀😀😀; 😀|😀|😀
            """)
    void aWordIsDividedOnlyIfNoLineHoldsItAndThenAtItsBestPlace(int letters, String text, String lines) {
        assertThat(String.join("|", LineBreaks.of(text, upTo(letters)))).isEqualTo(lines);
    }

    @Test
    void theTextsOwnLinesStay() {
        assertThat(LineBreaks.of("one\n\n  two three", upTo(6))).containsExactly("one", "", "  two", "three");
    }

    @Test
    void aCutEndsAfterAWholeWord() {
        List<String> lines = List.of("one two", "three four", "five");
        assertThat(LineBreaks.cut(lines, 2, upTo(10))).containsExactly("one two", "three…");
        assertThat(LineBreaks.cut(lines, 3, upTo(10))).isEqualTo(lines);
        assertThat(LineBreaks.cut(List.of("", "one"), 1, upTo(10))).containsExactly("…");
    }

    @Test
    void everyLineFitsAndNoLetterIsLost() {
        Random random = new Random(1);
        String letters = "abcdef1  /\\.-_%’\n";
        for (int i = 0; i < 500; i++) {
            String text = random.ints(60, 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining());
            Predicate<String> fits = upTo(1 + random.nextInt(20));
            List<String> lines = LineBreaks.of(text, fits);
            assertThat(lines).as(text).allMatch(fits);
            assertThat(String.join("", lines)).isEqualToIgnoringWhitespace(text);
        }
    }
}
