package dev.gemwright.editor.app.settings;

import java.nio.file.Path;
import java.util.Map;

/** Where each platform expects a program to keep a user's settings. */
public final class UserFolders {
    private UserFolders() {}

    /** The settings file of the user who runs the studio. */
    public static Path settingsFile() {
        return settings(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv())
                .resolve("settings.json");
    }

    static Path settings(String os, Path home, Map<String, String> environment) {
        if (os.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Gemwright");
        }
        boolean windows = os.startsWith("Windows");
        Path chosen = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_CONFIG_HOME", ""));
        Path base = chosen.isAbsolute() ? chosen : home.resolve(windows ? "AppData/Roaming" : ".config");
        return base.resolve(windows ? "Gemwright" : "gemwright");
    }
}
