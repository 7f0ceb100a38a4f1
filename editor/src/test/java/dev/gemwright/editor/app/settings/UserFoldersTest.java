package dev.gemwright.editor.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFoldersTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    private static UserFolders folders(String settings, String recovery, String logs, String cache) {
        return folders(settings, recovery, logs, cache, "");
    }

    private static UserFolders folders(String settings, String recovery, String logs, String cache, String documents) {
        return new UserFolders(
                HOME.resolve(settings),
                HOME.resolve(recovery),
                HOME.resolve(logs),
                HOME.resolve(cache),
                HOME.resolve(documents).resolve("Gemwright Campaign"));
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
                .isEqualTo(folders(
                        "a/gemwright", "b/gemwright/recovery", "b/gemwright/logs", ".cache/gemwright", "a/gemwright"));
        assertThat(UserFolders.of("Linux", HOME, moved("XDG_CONFIG_HOME", "XDG_CACHE_HOME"))
                        .cache())
                .isEqualTo(HOME.resolve("b/gemwright"));
    }

    @Test
    void onLinuxTheCampaignGoesToTheDesktopsDocuments(@TempDir Path home) throws IOException {
        Path listing = Files.createDirectory(home.resolve(".config")).resolve("user-dirs.dirs");
        Files.writeString(listing, "# XDG_DOCUMENTS_DIR=\"$HOME/Old\"\nXDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n");
        assertThat(UserFolders.of("Linux", home, Map.of()).campaign())
                .isEqualTo(home.resolve("Dokumente/Gemwright Campaign"));
        assertThat(UserFolders.of("Linux", home, Map.of("XDG_DOCUMENTS_DIR", HOME.toString()))
                        .campaign())
                .isEqualTo(HOME.resolve("Gemwright Campaign"));

        Files.writeString(listing, "XDG_DOCUMENTS_DIR=\"" + HOME + "\"\n");
        assertThat(UserFolders.of("Linux", home, Map.of()).campaign()).isEqualTo(HOME.resolve("Gemwright Campaign"));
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
