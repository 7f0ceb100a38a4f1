package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The theme and the size of the interface. */
public final class Appearance {
    private static final int SCALE_STEP = 25;

    private final Scene scene;
    private final SettingsStore store;
    private final Notices notices;
    private final BooleanProperty light = new SimpleBooleanProperty();

    public Appearance(Scene scene, SettingsStore store, Notices notices) {
        this.scene = scene;
        this.store = store;
        this.notices = notices;
        light.set(store.get().theme() == Theme.LIGHT);
        light.addListener((property, before, now) -> {
            Theme theme = now ? Theme.LIGHT : Theme.DARK;
            theme.apply(scene);
            store.change(settings -> settings.withTheme(theme));
        });
    }

    /** JavaFX scales all that it draws, menus and dialogs too, and keeps it sharp, but only if told before it starts. */
    public static void requestScale(Settings settings) {
        if (settings.scale() != null) {
            System.getProperties().putIfAbsent("glass.gtk.uiScale", settings.scale() + "%");
            System.getProperties().putIfAbsent("glass.win.uiScale", settings.scale() + "%");
        }
    }

    public List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        commands.add(Command.toggle("light-theme", "Light Theme", MaterialDesignT.THEME_LIGHT_DARK, light)
                .tooltip("Switch between dark and light")
                .shortcut("Shortcut+Shift+L"));
        // On macOS only the system can scale a program.
        if (!System.getProperty("os.name").startsWith("Mac")) {
            commands.add(step("larger", "Larger", MaterialDesignF.FORMAT_FONT_SIZE_INCREASE, SCALE_STEP));
            commands.add(step("smaller", "Smaller", MaterialDesignF.FORMAT_FONT_SIZE_DECREASE, -SCALE_STEP));
            Runnable reset = () -> setScale(null);
            commands.add(new Command("scale-system", "System's Interface Size", MaterialDesignF.FORMAT_SIZE, reset)
                    .tooltip("Size text and controls as the system does")
                    .enabledWhen(store.settings().map(settings -> settings.scale() != null)));
        }
        return commands;
    }

    private Command step(String id, String word, Ikon icon, int by) {
        Runnable change = () -> {
            int shown = (int) Math.round(scene.getWindow().getOutputScaleX() * 100);
            int scale = Objects.requireNonNullElse(store.get().scale(), shown) + by;
            setScale(Math.max(Settings.MIN_SCALE, Math.min(Settings.MAX_SCALE, scale)));
        };
        return new Command("scale-" + id, word + " Interface", icon, change)
                .tooltip("Make all text and controls " + id);
    }

    private void setScale(@Nullable Integer scale) {
        store.change(settings -> settings.withScale(scale));
        notices.done(
                "Interface size: " + (scale == null ? "the system's" : scale + " %"),
                "It applies from the next start.");
    }
}
