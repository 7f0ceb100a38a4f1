package dev.gemwright.editor.app;

import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;

/** The window's commands, then those of the workspace that shows. Only these answer to their keys. */
final class Menus extends MenuBar {
    private final Map<Command, MenuItem> items = new HashMap<>();
    private final StudioCommands commands;
    private final Menu recent;

    Menus(StudioCommands commands, WorkspaceHost host, Menu recent) {
        this.recent = recent;
        this.commands = commands;
        setUseSystemMenuBar(true);
        for (MenuName name : MenuName.values()) {
            String word = name.name().toLowerCase(Locale.ROOT);
            Menu menu = new Menu(name.name().charAt(0) + word.substring(1));
            menu.setId("menu-" + word);
            // A menu that only some workspaces fill keeps its place, so that the others never move.
            menu.setVisible(!commands.groups(name).isEmpty()
                    || host.workspaces().stream()
                            .anyMatch(workspace -> workspace.commands().containsKey(name)));
            getMenus().add(menu);
        }
        fill(Map.of());
        host.activeProperty().addListener((property, before, now) -> fill(now == null ? Map.of() : now.commands()));
    }

    /** Makes the second keys of commands work, as a menu item has room for only one. */
    void listenForAlternatives(Scene scene) {
        scene.addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> items.entrySet().stream()
                        .filter(item -> item.getValue().getParentMenu() != null
                                && item.getKey().isAlternative(event))
                        .findFirst()
                        .ifPresent(item -> item.getKey().run()));
    }

    private void fill(Map<MenuName, List<Command>> added) {
        // Emptied first, so that a key which two workspaces use is released before it is taken.
        getMenus().forEach(this::empty);
        for (MenuName name : MenuName.values()) {
            Menu menu = getMenus().get(name.ordinal());
            commands.groups(name).forEach(group -> append(menu, group));
            append(menu, added.getOrDefault(name, List.of()));
            if (name == MenuName.FILE) {
                menu.getItems().add(commands.groups(name).get(0).size(), recent);
            }
            menu.setDisable(menu.getItems().isEmpty());
        }
    }

    private void empty(Menu menu) {
        for (MenuItem item : menu.getItems()) {
            if (item instanceof Menu submenu && !items.containsValue(item)) {
                submenu.getItems().clear();
            }
        }
        menu.getItems().clear();
    }

    private void append(Menu menu, List<Command> group) {
        if (!group.isEmpty() && !menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        Map<String, Menu> submenus = new HashMap<>();
        List<MenuItem> added = new ArrayList<>();
        for (Command command : group) {
            MenuItem item = items.computeIfAbsent(command, Command::menuItem);
            if (command.submenu().isEmpty()) {
                added.add(item);
            } else {
                Menu submenu = submenus.computeIfAbsent(command.submenu(), title -> new Menu(title));
                if (submenu.getItems().isEmpty()) {
                    added.add(submenu);
                }
                submenu.getItems().add(item);
            }
        }
        menu.getItems().addAll(added);
    }
}
