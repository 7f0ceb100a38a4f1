package dev.gemwright.editor.app.commands;

import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;

/** Keeps the commands' shortcuts as the settings have them. */
public final class KeyBindings {
    private final StudioCommands commands;
    private final WorkspaceHost host;
    private final SettingsStore settings;

    public KeyBindings(StudioCommands commands, WorkspaceHost host, SettingsStore settings) {
        this.commands = commands;
        this.host = host;
        this.settings = settings;
    }

    /** Call it once the commands are complete. */
    public void follow() {
        settings.settings()
                .map(Settings::keys)
                .subscribe(chosen -> all().forEach(command -> command.rebind(chosen.get(command.id()))));
    }

    /** The commands that work in every workspace. */
    List<Command> common() {
        return Stream.of(MenuName.values())
                .flatMap(menu -> commands.groups(menu).stream())
                .flatMap(List::stream)
                .toList();
    }

    static List<Command> of(Workspace workspace) {
        return Stream.of(MenuName.values())
                .flatMap(menu -> workspace.commands().getOrDefault(menu, List.of()).stream())
                .toList();
    }

    /** Gives a command the keys of this press, or returns the command that shows together with it and has them. */
    Optional<Command> bind(Command command, KeyEvent press) {
        boolean everywhere = common().contains(command);
        Stream<Command> beside = host.workspaces().stream()
                .map(KeyBindings::of)
                .filter(own -> everywhere || own.contains(command))
                .flatMap(List::stream);
        Optional<Command> holder = Stream.concat(common().stream(), beside)
                .filter(other -> !other.id().equals(command.id()) && other.answers(press))
                .findFirst();
        if (holder.isEmpty()) {
            KeyCombination keys = new KeyCodeCombination(
                    press.getCode(),
                    held(press.isShiftDown()),
                    held(press.isControlDown() && !press.isShortcutDown()),
                    held(press.isAltDown()),
                    ModifierValue.UP,
                    held(press.isShortcutDown()));
            settings.change(now -> {
                Map<String, KeyCombination> chosen = new HashMap<>(now.keys());
                chosen.put(command.id(), keys);
                return now.withKeys(chosen);
            });
        }
        return holder;
    }

    void resetAll() {
        settings.change(now -> now.withKeys(Map.of()));
    }

    private Stream<Command> all() {
        return Stream.concat(
                common().stream(), host.workspaces().stream().flatMap(workspace -> of(workspace).stream()));
    }

    private static ModifierValue held(boolean down) {
        return down ? ModifierValue.DOWN : ModifierValue.UP;
    }
}
