package dev.gemwright.editor.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    Path folder;

    @Test
    void anAdditionFailsUntilItIsRecorded() throws IOException {
        Path file = Files.writeString(folder.resolve("record.txt"), "b\n");
        assertThatThrownBy(() -> Promises.hold(file, List.of("b", "a"), false))
                .hasMessageContainingAll("-Drecord", "+ a");
        Promises.hold(file, List.of("b", "a"), true);
        Promises.hold(file, List.of("b", "a"), false);
        assertThat(file).hasContent("a\nb\n");
    }

    @Test
    void recordingDropsNoLine() throws IOException {
        Path file = Files.writeString(folder.resolve("record.txt"), "a\nb\n");
        assertThatThrownBy(() -> Promises.hold(file, List.of("a", "c"), true)).hasMessageContainingAll("broken", "- b");
        assertThat(file).hasContent("a\nb\n");
    }
}
