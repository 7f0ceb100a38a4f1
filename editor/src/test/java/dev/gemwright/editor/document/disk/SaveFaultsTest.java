package dev.gemwright.editor.document.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.project.Project;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SaveFaultsTest {
    private static final byte[] NEW = "the new level".getBytes(UTF_8);

    enum Step {
        CREATE,
        PERMISSIONS,
        WRITE,
        SECOND_WRITE,
        SYNC,
        MOVE,
        FOLDER_SYNC
    }

    /** Writes short, three bytes at a time, and tells of each step before it is taken. */
    abstract static class WatchedDisk extends SaveSteps {
        long waited;

        abstract void before(Step step) throws IOException;

        @Override
        FileChannel create(Path draft) throws IOException {
            before(Step.CREATE);
            return super.create(draft);
        }

        @Override
        void copyPermissions(Path from, Path to) throws IOException {
            before(Step.PERMISSIONS);
            super.copyPermissions(from, to);
        }

        @Override
        void write(FileChannel draft, ByteBuffer bytes) throws IOException {
            before(bytes.position() == 0 ? Step.WRITE : Step.SECOND_WRITE);
            int written = draft.write(bytes.slice().limit(Math.min(3, bytes.remaining())));
            bytes.position(bytes.position() + written);
        }

        @Override
        void sync(FileChannel draft) throws IOException {
            before(Step.SYNC);
            super.sync(draft);
        }

        @Override
        void move(Path draft, Path target) throws IOException {
            before(Step.MOVE);
            super.move(draft, target);
        }

        @Override
        void syncFolder(Path folder) throws IOException {
            before(Step.FOLDER_SYNC);
            super.syncFolder(folder);
        }

        @Override
        void pause(long millis) {
            waited += millis;
        }
    }

    interface Hook {
        void before(Step step) throws IOException;
    }

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        file = Files.writeString(folder.resolve("cave.level.json"), "old");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FOLDER_SYNC")
    void aFaultUpToTheMoveLeavesTheOldFileAndNothingElse(Step step) {
        assertThatThrownBy(() -> AtomicFile.write(file, NEW, failingAt(step)))
                .hasMessage("Could not write " + file + ": the disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("cave.level.json");
    }

    @Test
    void aFolderThatCannotBeSyncedStillGetsTheNewFile() throws IOException {
        AtomicFile.write(file, NEW, failingAt(Step.FOLDER_SYNC));
        assertThat(file).hasBinaryContent(NEW);
    }

    @Test
    void shortWritesAreFinishedAndSyncedBeforeTheFileChanges() throws IOException {
        List<Step> steps = new ArrayList<>();
        AtomicFile.write(file, NEW, disk(step -> {
            steps.add(step);
            assertThat(file).hasContent(step == Step.FOLDER_SYNC ? "the new level" : "old");
        }));
        assertThat(steps.stream().distinct()).containsExactly(Step.values());
    }

    @Test
    void aHeldFileIsWaitedForButNotForLong() throws IOException {
        WatchedDisk held = heldFor(Integer.MAX_VALUE);
        assertThatThrownBy(() -> AtomicFile.write(file, NEW, held)).hasMessageContaining("another program holds it");
        assertThat(held.waited).isBetween(300L, 1000L);
        assertThat(file).hasContent("old");

        AtomicFile.write(file, NEW, heldFor(3));
        assertThat(file).hasBinaryContent(NEW);
        assertThat(folder.toFile().list()).containsExactly("cave.level.json");
    }

    @Test
    void aSecondSaveWaitsForTheFirstAndWins() throws Exception {
        FutureTask<Path> second = new FutureTask<>(() -> {
            AtomicFile.write(file, "second");
            return file;
        });
        Thread thread = new Thread(second);
        AtomicFile.write(file, NEW, disk(step -> {
            if (step == Step.SYNC) {
                thread.start();
                while (thread.isAlive() && thread.getState() != Thread.State.BLOCKED) {
                    Thread.onSpinWait();
                }
            }
        }));
        assertThat(second.get()).hasContent("second");
    }

    @Test
    void abandonedDraftsAreNoLevelsAndAreSweptAway() throws IOException {
        Path abandoned = Files.writeString(TemporaryFiles.in(folder), "half");
        Path inProgress = Files.writeString(TemporaryFiles.in(folder), "half");
        Path users = Files.writeString(folder.resolve(".gemwright-notes.tmp"), "mine");
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        Files.setLastModifiedTime(users, FileTime.fromMillis(0));
        assertThat(Project.open(folder).levels()).containsExactly(file);

        AtomicFile.write(file, NEW);
        assertThat(abandoned).doesNotExist();
        assertThat(inProgress).exists();
        assertThat(users).exists();
    }

    private static WatchedDisk failingAt(Step fault) {
        return disk(step -> {
            if (step == fault) {
                throw new IOException("No space left on device");
            }
        });
    }

    private static WatchedDisk heldFor(int moves) {
        int[] refused = {0};
        return disk(step -> {
            if (step == Step.MOVE && refused[0]++ < moves) {
                throw new AccessDeniedException("cave.level.json");
            }
        });
    }

    static WatchedDisk disk(Hook hook) {
        return new WatchedDisk() {
            @Override
            void before(Step step) throws IOException {
                hook.before(step);
            }
        };
    }
}
