package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class OutsideChangesTest {
    private static final XY CORNER = new XY(0, 0);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeALevel() throws IOException {
        file = Files.writeString(Folders.file(folder, "cave"), text("Cave"));
    }

    @Test
    void aCleanLevelReloadsAsAStepButNotUnderAPlaytest() throws IOException {
        studio.open(file);
        AtomicFile.write(file, text("Pulled"));
        studio.awaitText("notice-headline", "Reloaded “Pulled”");
        assertThat(studio.title()).isEqualTo("Pulled – Gemwright");
        studio.press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(studio.title()).isEqualTo("*Cave – Gemwright");

        studio.click("redo").click("switch-play");
        AtomicFile.write(file, text("Again"));
        studio.node("file-bar-reload");
        assertThat(studio.level().name()).isEqualTo("Pulled");
        studio.click("switch-design").awaitText("notice-headline", "Reloaded “Again”");
    }

    @Test
    void anEditedLevelAsksAndSoDoesSavingIt() throws IOException {
        studio.open(file).paint("hole", CORNER);
        AtomicFile.write(file, text("Pulled"));
        studio.click("file-bar-keep").click("save").answer("Cancel");
        assertThat(studio.shows("file-bar")).isFalse();
        assertThat(file).hasContent(text("Pulled"));

        AtomicFile.write(file, text("Again"));
        studio.click("file-bar-reload");
        assertThat(studio.title()).isEqualTo("Again – Gemwright");
        studio.click("undo");
        assertThat(studio.level().ground(CORNER)).isEqualTo(Ground.HOLE);

        // No watcher can see this: the date and the size stay the same.
        FileTime date = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, text("Quiet")), date);
        studio.click("save").answer("Overwrite");
        assertThat(LevelFormat.read(file)).isEqualTo(studio.level());
    }

    @Test
    void aLevelOutlastsItsFileAndTheBrowserFollowsTheFolder() throws IOException {
        studio.open(folder);
        AtomicFile.write(file, "<<<<<<< HEAD\n" + text("Ours") + "=======\n" + text("Theirs") + ">>>>>>> main\n");
        assertThat(studio.text("file-bar-text")).contains("can no longer be read", "conflict");
        assertThat(studio.title()).isEqualTo("*Cave – Gemwright");

        Folders.write(folder, "B", "C");
        Files.delete(file);
        ListView<?> list = (ListView<?>) studio.node("browser-list");
        studio.awaitThat("the two new levels", () -> list.getItems().size() == 2);
        studio.click("file-bar-save");
        assertThat(file).hasContent(text("Cave"));
        assertThat(studio.shows("file-bar")).isFalse();
    }

    @Test
    void aCommentIsDroppedOnlyByConsent() throws IOException {
        Files.writeString(file, "// mine\n" + text("Cave"));
        studio.open(file).paint("hole", CORNER).click("save").answer("Cancel");
        assertThat(file).content().startsWith("// mine");
        studio.click("save").answer("Drop Comments");
        assertThat(file).hasContent(LevelFormat.write(studio.level()));
    }

    @Test
    void aFailedSaveOffersAnotherPlace() throws IOException {
        studio.click("welcome-new").paint("hole", CORNER);
        studio.willPick(folder.resolve("gone/a.level.json")).click("save");
        studio.willPick(Folders.file(folder, "a")).click("notice-remedy");
        assertThat(LevelFormat.read(Folders.file(folder, "a"))).isEqualTo(studio.level());
    }

    private static String text(String name) {
        return LevelFormat.write(Folders.level(name));
    }
}
