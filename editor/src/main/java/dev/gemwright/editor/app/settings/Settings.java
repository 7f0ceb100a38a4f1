package dev.gemwright.editor.app.settings;

import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.json.Extras;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * The designer's preferences.
 *
 * @param scale the interface's size in percent, or null for the system's
 * @param window null until the window has been closed once
 * @param recent files and project folders, the latest first
 * @param open what the next start opens again
 * @param liveMeter whether bots play while the designer works
 * @param trusted the projects whose own adapters may run
 * @param keys the shortcuts that the designer chose, by the ids of their commands
 * @param extras the file's unknown keys
 */
public record Settings(
        Theme theme,
        @Nullable Integer scale,
        @Nullable WindowPlace window,
        List<Path> recent,
        OpenWork open,
        LastExport export,
        boolean liveMeter,
        List<Path> trusted,
        Map<String, KeyCombination> keys,
        Extras extras) {
    public static final int MIN_SCALE = 100;
    public static final int MAX_SCALE = 300;
    public static final Settings DEFAULT = new Settings(
            Theme.DARK, null, null, List.of(), OpenWork.NONE, LastExport.NONE, true, List.of(), Map.of(), Extras.NONE);

    public Settings {
        recent = List.copyOf(recent);
    }

    public Settings withTheme(Theme theme) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withScale(@Nullable Integer scale) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withWindow(WindowPlace window) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withRecent(List<Path> recent) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withOpen(OpenWork open) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withLiveMeter(boolean liveMeter) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withExport(LastExport export) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withTrusted(List<Path> trusted) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }

    public Settings withKeys(Map<String, KeyCombination> keys) {
        return new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
    }
}
