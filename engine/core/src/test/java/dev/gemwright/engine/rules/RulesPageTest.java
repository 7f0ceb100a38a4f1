package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Scene.falling;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the examples of the rules page: a preset and a move, then rows of the boards before and after. */
class RulesPageTest {
    private static final Path PAGE = Path.of("../../docs/rules.md");

    static Stream<String> examples() throws IOException {
        return Pattern.compile("```example\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(PAGE))
                .results()
                .map(match -> match.group(1));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleEndsAsThePageShows(String example) {
        List<String> lines = example.lines().toList();
        String[] words = lines.get(0).split(": ", 2);
        Preset preset = Preset.valueOf(words[0].toUpperCase(Locale.ROOT));
        falling(board(lines, 0))
                .with(c -> c.preset(preset))
                .start()
                .play(Notation.move(words[1]))
                .shows(board(lines, 1));
    }

    @Test
    void thePageQuotesTheFirstDrawsOfSeedOne() {
        Dice dice = new Dice(1);
        assertThat(PAGE)
                .content(UTF_8)
                .contains("Seed 1 draws " + dice.draw() + ", " + dice.draw() + ", " + dice.draw() + ".");
    }

    private static String board(List<String> lines, int side) {
        return lines.stream()
                .skip(1)
                .map(line -> line.split(" {2,}", -1)[side].replace(" ", ""))
                .collect(Collectors.joining(" "));
    }
}
