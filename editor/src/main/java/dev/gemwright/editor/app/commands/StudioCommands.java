package dev.gemwright.editor.app.commands;

import dev.gemwright.editor.app.shell.Appearance;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.browser.Browser;
import dev.gemwright.editor.compare.Comparisons;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.ui.Workspace.History;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The window's own commands, in groups by menu. A workspace brings the rest. */
public final class StudioCommands {
    public final FileCommands file;
    public final Command undo;
    public final Command redo;

    private final Map<MenuName, List<List<Command>>> groups = new EnumMap<>(MenuName.class);
    private final OpenLevels openLevels;
    private final WorkspaceHost host;

    public StudioCommands(OpenLevels openLevels, WorkspaceHost host, FileCommands file) {
        this.openLevels = openLevels;
        this.host = host;
        this.file = file;
        ObservableValue<History> history = host.activeProperty().map(Workspace::history);
        Runnable back =
                () -> host.active().ifPresent(now -> now.history().undo().run());
        Runnable forward =
                () -> host.active().ifPresent(now -> now.history().redo().run());
        undo = new Command("undo", "Undo", MaterialDesignU.UNDO, back)
                .tooltip("Take back the last edit or move")
                .shortcut("Shortcut+Z")
                .enabledWhen(history.flatMap(History::canUndo).orElse(false));
        redo = new Command("redo", "Redo", MaterialDesignR.REDO, forward)
                .tooltip("Bring back what was undone")
                .shortcut("Shortcut+Shift+Z")
                .alternative("Shortcut+Y")
                .enabledWhen(history.flatMap(History::canRedo).orElse(false));
        groups.put(MenuName.FILE, new ArrayList<>(file.groups));
        add(MenuName.EDIT, undo, redo);
    }

    /** Adds the keys that go to the other workspaces, and back. */
    public void addSwitches(Workspace design, Workspace play, Workspace balance, Workspace campaign) {
        Function<Workspace, Runnable> toggle =
                other -> () -> host.show(host.active().equals(Optional.of(other)) ? design : other);
        Command toPlay = new Command(
                        "playtest", "Play / Back to Design", MaterialDesignP.PLAY_CIRCLE_OUTLINE, toggle.apply(play))
                .tooltip("Try the level, or go back to painting it");
        Command toBalance = new Command(
                        "go-balance", "Balance / Back to Design", MaterialDesignS.SCALE_BALANCE, toggle.apply(balance))
                .tooltip("See how hard the level is for bots, or go back to painting it");
        add(MenuName.PLAY, toPlay.shortcut("F5").enabledWhen(openLevels.hasLevel()));
        add(MenuName.PLAY, toBalance.shortcut("Shift+F5").enabledWhen(openLevels.hasLevel()));
        add(
                MenuName.VIEW,
                new Command(
                                "go-campaign",
                                "Campaign / Back to Design",
                                MaterialDesignT.TABLE_LARGE,
                                toggle.apply(campaign))
                        .tooltip("Work on all the project's levels in a table, or go back to painting")
                        .shortcut("Shortcut+L")
                        .enabledWhen(openLevels.hasLevel()));
    }

    /** Adds a command below those that save and export. */
    public void addExport(Command export) {
        addBeside(file.save, export);
    }

    /** Adds a command below those that open and import. */
    public void addImport(Command importer) {
        addBeside(file.open, importer);
    }

    private void addBeside(Command neighbour, Command added) {
        Objects.requireNonNull(groups.get(MenuName.FILE))
                .replaceAll(group -> group.contains(neighbour) ? Lists.added(group, added) : group);
    }

    public void addBrowser(Browser browser) {
        add(MenuName.LEVEL, browser.levelCommands().toArray(Command[]::new));
        add(
                MenuName.VIEW,
                Stream.concat(browser.viewCommands().stream(), file.switching.stream())
                        .toArray(Command[]::new));
    }

    public void addDrafts(Command newLevel, List<Command> onLevel) {
        Objects.requireNonNull(groups.get(MenuName.FILE))
                .replaceAll(group -> group.stream()
                        .flatMap(one -> one.equals(file.newLevel) ? Stream.of(one, newLevel) : Stream.of(one))
                        .toList());
        add(MenuName.LEVEL, onLevel.toArray(Command[]::new));
    }

    public void addComparisons(Comparisons comparisons) {
        add(MenuName.LEVEL, comparisons.commands().toArray(Command[]::new));
    }

    public void addAppearance(Appearance appearance) {
        add(MenuName.VIEW, appearance.commands().toArray(Command[]::new));
    }

    public void addHelp(ManualAction manual, Runnable shortcuts, Runnable logFolder, Runnable about) {
        add(
                MenuName.HELP,
                new Command("manual", "Manual", MaterialDesignB.BOOK_OPEN_OUTLINE, manual::openFront)
                        .tooltip("Read the manual in your browser; it needs no network")
                        .shortcut("F1"),
                new Command("first-level", "Your First Level", MaterialDesignS.SCHOOL_OUTLINE, manual::openFirstLevel)
                        .tooltip("Make a level in five minutes, step by step"),
                new Command("shortcuts", "Shortcuts", MaterialDesignK.KEYBOARD_OUTLINE, shortcuts)
                        .tooltip("List every key and gesture")
                        .shortcut("Shortcut+Slash")
                        // Many keyboards have no key of its own for the slash.
                        .alternative("Shift+F1"));
        add(
                MenuName.HELP,
                new Command("log-folder", "Open Log Folder", MaterialDesignF.FOLDER_TEXT_OUTLINE, logFolder)
                        .tooltip("Show the log, to send with a bug report"),
                new Command("about", "About Gemwright", MaterialDesignI.INFORMATION_OUTLINE, about)
                        .tooltip("Show the version and the licence"));
    }

    List<List<Command>> groups(MenuName menu) {
        return groups.getOrDefault(menu, List.of());
    }

    private void add(MenuName menu, Command... group) {
        groups.computeIfAbsent(menu, unused -> new ArrayList<>()).add(List.of(group));
    }
}
