package dev.gemwright.editor.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    private static UserFolders folders(String settings, String recovery, String logs, String cache) {
        return new UserFolders(HOME.resolve(settings), HOME.resolve(recovery), HOME.resolve(logs), HOME.resolve(cache));
    }

    private static Map<String, String> moved(String settings, String rest) {
        return Map.of(
                settings, HOME.resolve("a").toString(), rest, HOME.resolve("b").toString());
    }

    @Test
    void linuxFollowsXdgAndIgnoresRelativePaths() {
        assertThat(UserFolders.of("Linux", HOME, Map.of("XDG_CONFIG_HOME", "relative", "XDG_STATE_HOME", "")))
                .isEqualTo(folders(
                        ".config/gemwright",
                        ".local/state/gemwright/recovery",
                        ".local/state/gemwright/logs",
                        ".cache/gemwright"));
        assertThat(UserFolders.of("Linux", HOME, moved("XDG_CONFIG_HOME", "XDG_STATE_HOME")))
                .isEqualTo(folders("a/gemwright", "b/gemwright/recovery", "b/gemwright/logs", ".cache/gemwright"));
        assertThat(UserFolders.of("Linux", HOME, moved("XDG_CONFIG_HOME", "XDG_CACHE_HOME"))
                        .cache())
                .isEqualTo(HOME.resolve("b/gemwright"));
    }

    @Test
    void onWindowsOnlyTheSettingsRoam() {
        assertThat(UserFolders.of("Windows 11", HOME, Map.of()))
                .isEqualTo(folders(
                        "AppData/Roaming/Gemwright",
                        "AppData/Local/Gemwright/Recovery",
                        "AppData/Local/Gemwright/Logs",
                        "AppData/Local/Gemwright/Cache"));
        assertThat(UserFolders.of("Windows 11", HOME, moved("APPDATA", "LOCALAPPDATA")))
                .isEqualTo(folders("a/Gemwright", "b/Gemwright/Recovery", "b/Gemwright/Logs", "b/Gemwright/Cache"));
    }

    @Test
    void macOsUsesTheLibrary() {
        String support = "Library/Application Support/Gemwright";
        assertThat(UserFolders.of("Mac OS X", HOME, moved("XDG_CONFIG_HOME", "XDG_STATE_HOME")))
                .isEqualTo(
                        folders(support, support + "/Recovery", "Library/Logs/Gemwright", "Library/Caches/Gemwright"));
    }
}
