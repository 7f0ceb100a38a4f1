package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @TempDir
    Path folder;

    @Test
    void aJournalTooLargeToPrintIsRefusedBeforeAnyOfItIs() throws IOException {
        Path file = Files.writeString(
                folder.resolve("huge.level.json"),
                LevelFormat.write(Level.builder(BoardConfig.builder(64, 64)
                                .colors(3)
                                .moveLimit(2)
                                .build())
                        .build()));

        Call call = Call.of("play", file, "--bot", "greedy", "--json");

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("the journal is too large to print");
    }
}
