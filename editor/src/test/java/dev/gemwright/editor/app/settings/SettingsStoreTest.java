package dev.gemwright.editor.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.ui.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsStoreTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("settings.json");
    }

    @Test
    void everySettingOutlastsARestart() {
        SettingsStore store = new SettingsStore(file());
        assertThat(store.get()).isEqualTo(Settings.DEFAULT);
        store.change(
                now -> now.withTheme(Theme.LIGHT).withScale(150).withWindow(new WindowPlace(-5, 20, 1300, 800, true)));
        store.remember(folder.resolve("a b.level.json"));
        assertThat(new SettingsStore(file()).get()).isEqualTo(store.get()).isNotEqualTo(Settings.DEFAULT);
    }

    @Test
    void theTenLatestPathsAreKeptOnceEach() {
        SettingsStore store = new SettingsStore(file());
        IntStream.range(0, 12).forEach(i -> store.remember(folder.resolve("l" + i)));
        store.remember(folder.resolve("x/../l5"));
        store.forget(folder.resolve("l11"));
        assertThat(store.get().recent())
                .map(path -> path.getFileName().toString())
                .containsExactly("l5", "l10", "l9", "l8", "l7", "l6", "l4", "l3", "l2");
    }

    @Test
    void twoStudiosKeepEachOthersChangesAndUnknownKeys() throws IOException {
        Files.writeString(file(), "{\"format\": \"gemwright-settings\", \"version\": 1, \"later\": [1.50]}");
        SettingsStore one = new SettingsStore(file());
        SettingsStore other = new SettingsStore(file());
        one.change(now -> now.withTheme(Theme.LIGHT));
        other.change(now -> now.withScale(200));
        assertThat(file()).content().contains("\"theme\": \"light\"", "\"scale\": 200", "\"later\": [1.50]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"format\": \"gemw", "{\"format\": \"gemwright-settings\", \"version\": 2}"})
    void anUnreadableFileGivesTheDefaultsAndIsKept(String text) throws IOException {
        Files.writeString(file(), text);
        SettingsStore store = new SettingsStore(file());
        assertThat(store.get()).isEqualTo(Settings.DEFAULT);
        assertThat(store.trouble().getValue()).contains("settings.json:1");
        store.change(now -> now.withScale(125));
        assertThat(folder.resolve("settings.json.unreadable")).hasContent(text);
        assertThat(new SettingsStore(file()).get().scale()).isEqualTo(125);
    }

    @Test
    void settingsThatCannotBeSavedLastUntilTheEnd() throws IOException {
        SettingsStore store =
                new SettingsStore(Files.createFile(folder.resolve("no folder")).resolve("settings.json"));
        store.change(now -> now.withScale(125));
        store.change(now -> now.withTheme(Theme.LIGHT));
        assertThat(store.get()).isEqualTo(Settings.DEFAULT.withScale(125).withTheme(Theme.LIGHT));
        assertThat(store.trouble().getValue()).contains("cannot be written");
    }

    @Test
    void aChangeHoldsAtOnceAndIsWrittenLaterInOrder() {
        Queue<Runnable> writes = new ArrayDeque<>();
        SettingsStore store = new SettingsStore(file(), writes::add, Runnable::run);
        store.change(now -> now.withScale(125));
        store.change(now -> now.withLiveMeter(false));
        assertThat(store.get()).isEqualTo(Settings.DEFAULT.withScale(125).withLiveMeter(false));
        assertThat(file()).doesNotExist();

        writes.forEach(Runnable::run);
        assertThat(new SettingsStore(file()).get()).isEqualTo(store.get());
    }
}
