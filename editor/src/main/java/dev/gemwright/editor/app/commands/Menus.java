package dev.gemwright.editor.app.commands;

import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.util.Wording;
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
import org.jspecify.annotations.Nullable;

/** The window's commands, then those of the workspace that shows. Only these have active shortcuts. */
// It stays in the window on macOS too: the system's bar also runs the keys that a text field has used (JDK-8087863).
public final class Menus extends MenuBar {
    private final Map<Command, MenuItem> items = new HashMap<>();
    private final Map<MenuItem, List<MenuItem>> submenus = new HashMap<>();
    /** What each workspace adds to the end of each menu. It is made once, to keep a switch quick. */
    private final Map<Workspace, Map<Menu, List<MenuItem>>> added = new HashMap<>();

    public Menus(StudioCommands commands, WorkspaceHost host, Menu recent) {
        for (MenuName name : MenuName.values()) {
            String word = name.name().toLowerCase(Locale.ROOT);
            Menu menu = new Menu(Wording.capital(word));
            menu.setId("menu-" + word);
            // A menu that only some workspaces fill keeps its place, so that the others never move.
            menu.setVisible(!commands.groups(name).isEmpty()
                    || host.workspaces().stream()
                            .anyMatch(workspace -> workspace.commands().containsKey(name)));
            commands.groups(name).forEach(group -> menu.getItems().addAll(itemsOf(group, menu)));
            menu.getItems().forEach(item -> setSubmenuFilled(item, true));
            if (name == MenuName.FILE) {
                menu.getItems().add(commands.groups(name).get(0).size(), recent);
            }
            for (Workspace workspace : host.workspaces()) {
                added.computeIfAbsent(workspace, unused -> new HashMap<>())
                        .put(menu, itemsOf(workspace.commands().getOrDefault(name, List.of()), menu));
            }
            getMenus().add(menu);
        }
        swap(null, null);
        host.activeProperty().addListener((property, before, now) -> swap(before, now));
    }

    /** Makes the alternative shortcuts of commands work, as a menu item has room for only one. */
    public void listenForAlternatives(Scene scene) {
        scene.addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> Command.claim(
                        event,
                        items.entrySet().stream()
                                .filter(item -> item.getValue().getParentMenu() != null
                                        && item.getKey().isAlternative(event))
                                .map(Map.Entry::getKey)
                                .toList()));
    }

    private void swap(@Nullable Workspace before, @Nullable Workspace now) {
        // All are taken out first, so that a key which two workspaces use is released before it is taken.
        added.getOrDefault(before, Map.of()).forEach((menu, own) -> {
            own.forEach(item -> setSubmenuFilled(item, false));
            menu.getItems()
                    .remove(menu.getItems().size() - own.size(), menu.getItems().size());
        });
        added.getOrDefault(now, Map.of()).forEach((menu, own) -> {
            own.forEach(item -> setSubmenuFilled(item, true));
            menu.getItems().addAll(own);
        });
        getMenus().forEach(menu -> menu.setDisable(menu.getItems().isEmpty()));
    }

    // A submenu that leaves the bar keeps its shortcuts unless it is emptied.
    private void setSubmenuFilled(MenuItem item, boolean filled) {
        List<MenuItem> content = submenus.get(item);
        if (content != null && item instanceof Menu submenu) {
            submenu.getItems().setAll(filled ? content : List.of());
        }
    }

    /** The items of a group that will follow what the menu has now. */
    private List<MenuItem> itemsOf(List<Command> group, Menu menu) {
        List<MenuItem> made = new ArrayList<>();
        if (!group.isEmpty() && !menu.getItems().isEmpty()) {
            made.add(new SeparatorMenuItem());
        }
        Map<String, Menu> byTitle = new HashMap<>();
        for (Command command : group) {
            MenuItem item = items.computeIfAbsent(command, Command::menuItem);
            if (command.submenu().isEmpty()) {
                made.add(item);
            } else {
                Menu submenu = byTitle.computeIfAbsent(command.submenu(), title -> new Menu(title));
                if (!submenus.containsKey(submenu)) {
                    submenu.setId("menu-" + LevelNames.stemFor(command.submenu()));
                    made.add(submenu);
                }
                submenus.computeIfAbsent(submenu, unused -> new ArrayList<>()).add(item);
            }
        }
        return made;
    }
}
