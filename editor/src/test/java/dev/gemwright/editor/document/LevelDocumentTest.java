package dev.gemwright.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LevelDocumentTest {
    private final Level blank = Level.builder(BoardConfig.builder(5, 5).build()).build();
    private final LevelDocument document = new LevelDocument(blank, null);

    private static UnaryOperator<Level> named(String name) {
        return level -> level.toBuilder().name(name).build();
    }

    @Test
    void aGestureIsOneStep() {
        document.extendGesture("Rename", named("a"));
        document.extendGesture("Rename", named("ab"));
        document.endGesture();
        assertThat(document.undoName()).contains("Rename");
        document.undo();
        assertThat(document.level()).isEqualTo(blank);
        assertThat(document.canUndoProperty().get()).isFalse();
        assertThat(document.dirtyProperty().get()).isFalse();
    }

    @Test
    void aGestureThatChangesNothingKeepsRedo() {
        document.edit("Rename", named("a"));
        document.undo();
        document.extendGesture("Rename", named("b"));
        document.extendGesture("Rename", named(""));
        document.redo();
        assertThat(document.level().name()).isEqualTo("a");
    }

    @Test
    void theWorkerAloneWritesTheFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.level.json");
        List<Boolean> existed = new ArrayList<>();
        document.save(file, UnaryOperator.identity(), new FileWorker() {
            @Override
            public <T> T await(Work<T> work) throws IOException {
                existed.add(Files.exists(file));
                T result = work.run();
                existed.add(Files.exists(file));
                return result;
            }
        });
        assertThat(existed).containsExactly(false, true);
    }

    @Test
    void aFailedSaveKeepsTheEdits(@TempDir Path folder) {
        document.edit("Rename", named("a"));
        assertThatThrownBy(() -> document.save(folder.resolve("gone/a.level.json"), level -> level, FileWorker.DIRECT))
                .hasMessageContaining("its folder does not exist");
        assertThat(document.dirtyProperty().get()).isTrue();
        assertThat(document.fileProperty().get()).isEmpty();
    }

    @Test
    void aLevelTooLargeToOpenAgainDoesNotReplaceItsFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.level.json");
        document.save(file, level -> level, FileWorker.DIRECT);
        document.edit(
                "Notes", level -> level.toBuilder().notes("n".repeat(16 << 20)).build());
        assertThatThrownBy(() -> document.save(file, level -> level, FileWorker.DIRECT))
                .hasMessageContaining("too large to open again");
        assertThat(LevelFormat.read(file)).isEqualTo(blank);
        assertThat(document.dirtyProperty().get()).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsLinksAndPermissions(@TempDir Path folder) throws IOException {
        Path real = Files.writeString(folder.resolve("real.level.json"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.level.json"), real);
        document.edit("Rename", named("a"));
        document.save(link, level -> level, FileWorker.DIRECT);
        assertThat(link).isSymbolicLink();
        assertThat(LevelFormat.read(real)).isEqualTo(document.level());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(document.dirtyProperty().get()).isFalse();
    }
}
