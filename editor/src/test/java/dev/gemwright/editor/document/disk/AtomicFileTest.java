package dev.gemwright.editor.document.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "uses links and POSIX permissions")
class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void writesThroughLinksToAFileThatDoesNotExistYet() throws IOException {
        Files.createDirectory(folder.resolve("game"));
        Files.createSymbolicLink(folder.resolve("game/inner"), Path.of("../real"));
        Path link = Files.createSymbolicLink(folder.resolve("outer"), Path.of("game/inner"));
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("new");
    }

    @Test
    void keepsPermissionsAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("cave"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        AtomicFile.write(file, "new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactly("cave");
    }

    @Test
    void namesALoopOfLinks() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("self"), Path.of("self"));
        assertThatThrownBy(() -> AtomicFile.write(link, "new")).hasMessageContaining("loop");
    }
}
