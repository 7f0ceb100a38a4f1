package dev.gemwright.editor.tools.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedReplaysTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name": "Old", "moves": [{"type": "swop"}]}                  | Old      | moves[0].type: expected one of swap
            {"name": "Old", "outcome": "won.", "score": 1, "moves": []}   | Old      | outcome: expected one of playing
            {"name": "Old", "outcome": "won", "moves": []}                | Old      | expected the key "score"
            {"name": " ", "seed": -1.50, "moves": []}                     | Replay 1 | seed: expected a whole number
            {"name": 7}                                                   | Replay 1 | expected the key "moves"
            null                                                          | Replay 1 | expected an object
            """)
    void aDamagedEntryIsNamedAndSurvivesAnEditAndASave(String entry, String name, String fault) throws FormatException {
        Level level = parse("""
                {"format": "gemwright-level", "version": 1, "config": {"cols": 3, "rows": 3},
                 "design": {"replays": [%s]}}""".formatted(entry));
        String saved = LevelFormat.write(SavedReplays.add(level, new SavedReplay("New", Replay.of(List.of()), null)));

        List<SavedReplays.Entry> entries = SavedReplays.of(parse(saved));
        assertThat(entries).map(SavedReplays.Entry::name).containsExactly(name, "New");
        assertThat(entries.get(0).saved()).isNull();
        assertThat(entries.get(0).fault()).startsWith(fault);
        assertThat(saved).contains(entry);
    }

    private static Level parse(String text) throws FormatException {
        return LevelFormat.parse(text.getBytes(UTF_8), "level").value();
    }
}
