package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The level browser: a slim column that shows while a project is open, and its commands. */
public final class Browser {
    private static final double ROOMY_WIDTH = 1180;

    private final BooleanProperty wanted = new SimpleBooleanProperty(true);
    private final BooleanProperty aside = new SimpleBooleanProperty();
    private final OpenLevels openLevels;
    private final BrowserModel model;
    private final BrowserActions actions;
    private final BrowserView view;
    private final List<Command> levelCommands;
    private final List<Command> viewCommands;

    public Browser(
            OpenLevels openLevels, ProjectLevels levels, LevelIndex index, BrowserHost host, Runnable focusBoard) {
        this.openLevels = openLevels;
        model = new BrowserModel(openLevels, index);
        actions = new BrowserActions(openLevels, levels, model, host, focusBoard);
        Command add = new Command("browser-new", "New Level…", MaterialDesignP.PLUS, host::newLevel)
                .tooltip("Add a level from a template");
        view = new BrowserView(openLevels, model, actions, add);
        Nodes.shownWhen(wanted.and(openLevels.hasProject()).and(aside.not()), view);

        levelCommands = levelCommands(levels);
        viewCommands = viewCommands(openLevels.hasProject().and(aside.not()));
        addContextMenu(add);
        // The list would take some of these keys for editing and scrolling.
        view.list.addEventFilter(KeyEvent.KEY_PRESSED, event -> Command.claim(event, levelCommands));
    }

    public Node node() {
        return view;
    }

    /** What acts on the selected level. */
    public List<Command> levelCommands() {
        return levelCommands;
    }

    /** What shows and searches the column. */
    public List<Command> viewCommands() {
        return viewCommands;
    }

    /** Catches up with what other programs did to the folder. */
    public void refresh() {
        actions.refresh();
    }

    /** Hides the column while a workspace lists the levels itself. That one then takes the keys to search and to rename. */
    public void stepAsideWhile(ObservableValue<Boolean> condition) {
        aside.bind(condition);
    }

    /** Folds the column away when the window becomes too narrow for it and a board, and brings it back when it widens. */
    public void giveWayIn(Scene scene) {
        scene.widthProperty()
                .map(width -> width.doubleValue() == 0 || width.doubleValue() >= ROOMY_WIDTH)
                .subscribe(wanted::set);
    }

    /** Shows the levels that a search finds. */
    public void find(String query) {
        wanted.set(true);
        model.index.search.set(query);
    }

    private List<Command> levelCommands(ProjectLevels levels) {
        return List.of(
                onSelected("duplicate-level", "Duplicate Level", MaterialDesignC.CONTENT_DUPLICATE, actions::duplicate)
                        .tooltip("Add a copy after this level")
                        .shortcut("Shortcut+D"),
                onSelected("rename-level", "Rename Level", MaterialDesignP.PENCIL_OUTLINE, this::rename)
                        .tooltip("Give the level and its file another name")
                        .shortcut("F2")
                        .enabledWhen(model.selected.isNotNull().and(aside.not())),
                onSelected("add-variant", "New Variant", MaterialDesignS.SOURCE_BRANCH, actions::addVariant)
                        .tooltip("Add a copy that shares this level's place and number, for an A/B test")
                        .shortcut("Shortcut+Alt+D"),
                onSelected(
                                "level-earlier",
                                "Move Level Up",
                                MaterialDesignA.ARROW_UP,
                                entry -> actions.nudge(entry, -1))
                        .tooltip("Put the level one place earlier")
                        .shortcut("Alt+Up"),
                onSelected(
                                "level-later",
                                "Move Level Down",
                                MaterialDesignA.ARROW_DOWN,
                                entry -> actions.nudge(entry, 1))
                        .tooltip("Put the level one place later")
                        .shortcut("Alt+Down"),
                onSelected("delete-level", "Delete Level", MaterialDesignD.DELETE_OUTLINE, actions::delete)
                        .tooltip("Move the level to the project's trash"),
                new Command(
                                "undelete-level",
                                "Restore Deleted Level",
                                MaterialDesignD.DELETE_RESTORE,
                                actions::undelete)
                        .tooltip("Bring back the level that was deleted last")
                        .shortcut("Shortcut+Shift+T")
                        .enabledWhen(levels.lastDeletedProperty().map(Optional::isPresent)));
    }

    private List<Command> viewCommands(BooleanBinding hasProject) {
        Runnable find = () -> {
            wanted.set(true);
            view.search.requestFocus();
            view.search.selectAll();
        };
        return List.of(
                Command.toggle("show-browser", "Level Browser", MaterialDesignP.PAGE_LAYOUT_SIDEBAR_LEFT, wanted)
                        .tooltip("Show or hide the project's levels")
                        .shortcut("Shortcut+B")
                        .enabledWhen(hasProject),
                new Command("find-level", "Find Level", MaterialDesignM.MAGNIFY, find)
                        .tooltip("Search the project's levels")
                        .shortcut("Shortcut+F")
                        .enabledWhen(hasProject));
    }

    private void rename(LevelEntry entry) {
        openLevels.commitInput();
        wanted.set(true);
        if (!model.index.rows.get().contains(entry)) {
            model.index.search.set("");
        }
        view.getScene().getRoot().applyCss();
        view.getScene().getRoot().layout();
        view.rename.start(entry);
    }

    private Command onSelected(String id, String label, Ikon icon, Consumer<LevelEntry> action) {
        Runnable command = () -> view.list.keepingFocus(() -> action.accept(model.selected.get()));
        return new Command(id, label, icon, command).enabledWhen(model.selected.isNotNull());
    }

    private void addContextMenu(Command add) {
        ContextMenu menu = new ContextMenu(add.menuItem(), new SeparatorMenuItem());
        levelCommands.forEach(command -> menu.getItems().add(command.menuItem()));
        for (MenuItem item : menu.getItems()) {
            item.setId(item.getId() == null ? null : "context-" + item.getId());
        }
        // Set on the list itself, the menu would bind its keys a second time.
        view.list.setOnContextMenuRequested(
                event -> menu.show(view.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }
}
