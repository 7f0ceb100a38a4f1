package dev.gemwright.editor.app.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    @TempDir
    Path levels;

    @TempDir
    Path home;

    private final List<Runnable> due = new ArrayList<>();
    private final List<Exception> troubles = new ArrayList<>();
    private RecoveryFolder folder;
    private OpenLevels openLevels;
    private Recovery recovery;
    private Path attic;

    /** Another studio: it prints what it is offered, and holds that until its input ends. */
    static final class OtherStudio {
        private OtherStudio() {}

        public static void main(String[] args) throws IOException {
            List<AbandonedWork> found =
                    new RecoveryFolder(Path.of(args[0])).search().abandoned();
            System.out.println(found.stream().map(one -> one.unsaved().title()).toList());
            System.in.read();
            found.forEach(AbandonedWork::release);
        }
    }

    @BeforeEach
    void writeLevel() throws IOException {
        Folders.write(levels, "Attic");
        attic = Folders.file(levels, "attic");
        folder = new RecoveryFolder(home.resolve("recovery"));
        start();
    }

    @AfterEach
    void stop() {
        recovery.close();
    }

    private void start() {
        openLevels = new OpenLevels(() -> {});
        recovery = new Recovery(openLevels, folder, troubles::add, due::add);
    }

    private List<AbandonedWork> restart() {
        stop();
        start();
        return folder.search().abandoned();
    }

    private LevelDocument edited(Path file, String name) throws IOException {
        LevelDocument document = new LevelDocument(file == null ? Folders.level("") : LevelFormat.read(file), file);
        openLevels.show(document);
        document.edit("Rename", level -> level.toBuilder().name(name).build());
        return document;
    }

    private void timePasses() {
        List<Runnable> work = List.copyOf(due);
        due.clear();
        work.forEach(Runnable::run);
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> files = Files.list(folder.path())) {
            return files.filter(file -> file.toString().endsWith(".json")).toList();
        }
    }

    @Test
    void aStrokeIsCopiedWhileItLastsAndNotOnTheUiThread() throws IOException {
        LevelDocument document = edited(null, "New");
        for (String name : List.of("a", "b", "latest")) {
            document.extendGesture(
                    "Paint", level -> level.toBuilder().name(name).build());
        }
        assertThat(folder.path()).doesNotExist();
        assertThat(due).hasSize(1);
        timePasses();
        assertThat(copies().get(0))
                .content()
                .contains("\"format\": \"gemwright-recovery\"", "\"version\": 1", "latest");
    }

    @Test
    void copiesGoOnSavingRevertingAndClosing() throws IOException {
        LevelDocument saved = edited(attic, "Saved");
        LevelDocument undone = edited(null, "Undone");
        LevelDocument closed = edited(null, "Closed");
        timePasses();
        assertThat(copies()).hasSize(3);
        openLevels.save(saved, attic);
        undone.undo();
        openLevels.remove(closed);
        timePasses();
        assertThat(folder.path()).isEmptyDirectory();
    }

    @Test
    void aRestoredLevelIsUnsavedInItsProjectAndKeepsItsCopy() throws IOException {
        openLevels.openProject(levels);
        Level level = edited(attic, "Löft 屋根").level();
        LevelDocument restored = restore();
        assertThat(restored.level()).isEqualTo(level);
        assertThat(restored.dirtyProperty().get()).isTrue();
        assertThat(restored.file()).contains(attic);
        assertThat(restored.outside()).isEmpty();
        assertThat(restored.project().map(Project::folder)).contains(levels);

        restored = restore();
        restored.undo();
        assertThat(restored.level()).isEqualTo(LevelFormat.read(attic));
        assertThat(restart()).isEmpty();
    }

    private LevelDocument restore() {
        List<AbandonedWork> found = restart();
        assertThat(found).hasSize(1);
        return recovery.restore(found.get(0));
    }

    @Test
    void everyKeyOfALevelComesBack() throws IOException {
        Path everything = Path.of("src/test/resources/dev/gemwright/editor/design/everything.level.json");
        Level level = edited(Files.copy(everything, levels.resolve("all.level.json")), "All")
                .level();
        LevelDocument restored = restore();
        assertThat(LevelFormat.write(restored.level())).isEqualTo(LevelFormat.write(level));
        assertThat(restored.outside()).isEmpty();
    }

    @Test
    void aLevelWhoseFileIsGoneComesBackAllTheSame() throws IOException {
        edited(attic, "Loft");
        Files.delete(attic);
        assertThat(restore().level().name()).isEqualTo("Loft");
        assertThat(attic).doesNotExist();
    }

    @Test
    void restoringPushesOutNoOtherUnsavedWork() throws IOException {
        edited(attic, "Before");
        List<AbandonedWork> found = restart();
        edited(attic, "After");
        assertThat(recovery.restore(found.get(0)).file()).isEmpty();
        recovery.flush();
        assertThat(openLevels.documents()).map(open -> open.level().name()).containsExactly("After", "Before");
        assertThat(copies()).hasSize(2);
    }

    @Test
    void aRunningStudiosCopiesAreItsOwnUntilItIsKilled() throws IOException, InterruptedException {
        edited(null, "Left");
        restart().forEach(AbandonedWork::release);
        edited(attic, "Mine");
        recovery.flush();
        // A search must not cost this process its own locks.
        folder.search().abandoned().forEach(AbandonedWork::release);
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherStudio.class.getName(),
                        folder.path().toString())
                .start();
        try {
            assertThat(other.inputReader().readLine()).isEqualTo("[Left]");
            assertThat(folder.search().abandoned()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }
        List<AbandonedWork> found = folder.search().abandoned();
        found.forEach(AbandonedWork::release);
        assertThat(found).map(one -> one.unsaved().title()).containsExactly("Left");
    }

    @Test
    void aFailingFolderIsSaidOnceAndUsedOnceItWorks() throws IOException {
        Files.createFile(folder.path());
        edited(attic, "Loft");
        timePasses();
        assertThat(recovery.flush()).isFalse();
        assertThat(troubles).hasSize(1);
        Files.delete(folder.path());
        timePasses();
        assertThat(copies()).hasSize(1);
    }
}
