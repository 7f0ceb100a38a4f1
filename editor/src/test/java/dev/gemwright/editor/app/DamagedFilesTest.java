package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No file that is read at the start can stop it, and none that cannot be read is lost. */
class DamagedFilesTest {
    enum Damage {
        EMPTY,
        BINARY,
        HUGE,
        WRONG_ROOT,
        WRONG_TYPE,
        NEWER,
        FOLDER,
        FORBIDDEN
    }

    @TempDir
    Path folder;

    private static byte[] inflict(Damage damage, Path file, String format) throws IOException {
        String header = "{\"format\": \"gemwright-" + format + "\", \"version\": ";
        String text = switch (damage) {
            case EMPTY -> "";
            case HUGE -> header + "1}" + " ".repeat(StoredFile.MAX_BYTES);
            case WRONG_ROOT -> "[1]";
            case WRONG_TYPE -> header + "1, \"recent\": 7, \"levels\": 7, \"level\": 7}";
            case NEWER -> header + "99}";
            case BINARY, FOLDER, FORBIDDEN -> header + "1}";
        };
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (damage == Damage.BINARY) {
            new Random(1).nextBytes(bytes);
        }
        Files.write(damage == Damage.FOLDER ? Files.createDirectory(file).resolve("inside") : file, bytes);
        if (damage == Damage.FORBIDDEN) {
            file.toFile().setReadable(false, false);
            assumeFalse(Files.isReadable(file), "this user may read everything");
        }
        return bytes;
    }

    private static void assertKept(Path file, byte[] bytes) throws IOException {
        file.toFile().setReadable(true);
        assertThat(Files.readAllBytes(Files.isDirectory(file) ? file.resolve("inside") : file))
                .isEqualTo(bytes);
    }

    @ParameterizedTest
    @EnumSource
    void settings(Damage damage) throws IOException {
        Path earlier = Files.writeString(folder.resolve("settings.json.unreadable"), "earlier");
        Path file = folder.resolve("settings.json");
        byte[] bytes = inflict(damage, file, "settings");
        SettingsStore store = new SettingsStore(file);
        assertThat(store.get()).isEqualTo(Settings.DEFAULT);
        assertThat(store.trouble().getValue()).startsWith(file.toString());
        store.change(now -> now.withScale(125));
        assertThat(new SettingsStore(file).get().scale()).isEqualTo(125);
        assertKept(folder.resolve("settings.json.unreadable-2"), bytes);
        assertThat(earlier).hasContent("earlier");
    }

    @ParameterizedTest
    @EnumSource
    void project(Damage damage) throws IOException {
        Folders.write(folder, "Attic", "Beach");
        byte[] bytes = inflict(damage, folder.resolve(Project.FILE_NAME), "project");
        Project project = Project.open(folder);
        assertThat(project.levels()).hasSize(2);
        assertThat(project.damageProperty().get().orElseThrow()).contains(Project.FILE_NAME);
        assertKept(project.replaceDamagedFile(), bytes);
    }

    @ParameterizedTest
    @EnumSource
    void recovery(Damage damage) throws IOException {
        Path file = folder.resolve("a.recovery.json");
        byte[] bytes = inflict(damage, file, "recovery");
        RecoveryFolder.Found found = new RecoveryFolder(folder).search();
        assertThat(found.abandoned()).isEmpty();
        assertThat(found.damage()).singleElement().asString().contains("a.recovery.json");
        assertKept(file, bytes);
    }

    @Nested
    class InTheWindow {
        @RegisterExtension
        final StudioDriver studio = new StudioDriver();

        @Test
        void theStudioStartsOnTheFirstLevelThatCanBeRead() throws IOException, TimeoutException {
            Folders.write(folder, "Zoo");
            for (Damage damage : Damage.values()) {
                if (damage != Damage.FORBIDDEN) {
                    inflict(damage, Folders.file(folder, "bad-" + damage.name()), "level");
                }
            }
            inflict(Damage.BINARY, folder.resolve(Project.FILE_NAME), "project");
            inflict(Damage.FOLDER, studio.home().resolve("settings.json"), "settings");
            assertThat(studio.restart(folder).title()).startsWith("Zoo");
            assertThat(studio.text("browser-count")).isEqualTo("8 levels");
            for (String name : List.of("empty", "folder", "huge", "newer", "wrong-root", "wrong-type")) {
                Node row = studio.node("row-bad-" + name);
                Labeled detail = studio.read(() -> (Labeled) row.lookup(".row-detail"));
                studio.awaitThat(name + " marked", () -> "Cannot be read".equals(detail.getText()));
            }
            assertThat(studio.click("row-bad-newer").text("notice-detail")).contains("needs a newer Gemwright");
            ;
        }
    }
}
