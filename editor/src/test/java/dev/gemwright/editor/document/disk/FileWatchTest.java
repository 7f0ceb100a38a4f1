package dev.gemwright.editor.document.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    private final FileWatch watch = new FileWatch();

    @TempDir
    Path folder;

    @Test
    void aChangeIsToldOnceAfterItHasSettled() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.writeString(folder.resolve("untouched"), "old");
        assertThat(look()).isEmpty();
        Files.delete(file);
        assertThat(look()).isEmpty();
        Files.writeString(file, "pulled");
        Path added = Files.writeString(folder.resolve("b"), "new");
        assertThat(look()).isEmpty();
        assertThat(look()).containsExactlyInAnyOrder(file, added);
        assertThat(look()).isEmpty();
    }

    @Test
    void aFileThatWentBeforeTheFirstLookIsTold() {
        Set<Path> files = Set.of(folder.resolve("gone"));
        assertThat(watch.look(files, Set.of())).isEmpty();
        assertThat(watch.look(files, Set.of())).isEqualTo(files);
    }

    private Set<Path> look() {
        return watch.look(Set.of(), Set.of(folder));
    }
}
