package dev.gemwright.editor.app.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where each platform expects a program to keep a user's things. Every version uses the same folders. */
public record UserFolders(Path settings, Path recovery, Path logs, Path cache, Path campaign) {
    private static final String CAMPAIGN = "Gemwright Campaign";
    private static final Pattern DOCUMENTS = Pattern.compile("(?m)^\\s*XDG_DOCUMENTS_DIR=\"(\\$HOME/?)?(.*)\"");

    /** Those of the user who runs the program. */
    public static UserFolders current() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    public Path settingsFile() {
        return settings.resolve("settings.json");
    }

    static UserFolders of(String os, Path home, Map<String, String> environment) {
        if (os.startsWith("Mac")) {
            Path support = home.resolve("Library/Application Support/Gemwright");
            return new UserFolders(
                    support,
                    support.resolve("Recovery"),
                    home.resolve("Library/Logs/Gemwright"),
                    home.resolve("Library/Caches/Gemwright"),
                    // Not in Documents, for which the system would ask for permission at the first start.
                    home.resolve(CAMPAIGN));
        }
        if (os.startsWith("Windows")) {
            Path roaming = chosen(environment, "APPDATA", home.resolve("AppData/Roaming"));
            // Copies and logs are about this computer's files, so they do not roam.
            Path local = chosen(environment, "LOCALAPPDATA", home.resolve("AppData/Local"));
            return new UserFolders(
                    roaming.resolve("Gemwright"),
                    local.resolve("Gemwright/Recovery"),
                    local.resolve("Gemwright/Logs"),
                    local.resolve("Gemwright/Cache"),
                    home.resolve(CAMPAIGN));
        }
        Path config = chosen(environment, "XDG_CONFIG_HOME", home.resolve(".config"));
        Path state = chosen(environment, "XDG_STATE_HOME", home.resolve(".local/state"));
        Path cache = chosen(environment, "XDG_CACHE_HOME", home.resolve(".cache"));
        return new UserFolders(
                config.resolve("gemwright"),
                state.resolve("gemwright/recovery"),
                state.resolve("gemwright/logs"),
                cache.resolve("gemwright"),
                chosen(environment, "XDG_DOCUMENTS_DIR", documents(home, config))
                        .resolve(CAMPAIGN));
    }

    /** The desktop's Documents folder. Without one, a run that moved its settings stays out of the home folder too. */
    private static Path documents(Path home, Path config) {
        Path otherwise = config.equals(home.resolve(".config")) ? home : config.resolve("gemwright");
        try {
            Matcher line = DOCUMENTS.matcher(Files.readString(config.resolve("user-dirs.dirs")));
            return line.find() ? home.resolve(line.group(2)) : otherwise;
        } catch (IOException | InvalidPathException e) {
            return otherwise;
        }
    }

    private static Path chosen(Map<String, String> environment, String variable, Path usual) {
        try {
            Path chosen = Path.of(environment.getOrDefault(variable, ""));
            return chosen.isAbsolute() ? chosen : usual;
        } catch (InvalidPathException e) {
            return usual;
        }
    }
}
