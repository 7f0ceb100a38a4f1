package dev.gemwright.editor.campaign;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.LevelQuery;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The workspace's pages: the table under its search, the map of pieces, and the levels that look alike. */
final class CampaignView extends VBox {
    final CampaignTable table;

    private final LevelIndex index;
    private final OpenLevels openLevels;
    private final CampaignCommands commands;
    private final TabPane tabs = new TabPane();
    private final CustomTextField search = Nodes.named("campaign-search", new CustomTextField());
    private final PieceMap map;
    private final LookAlikes alikes;
    private final Node cutOff;
    private boolean inView;

    CampaignView(
            OpenLevels openLevels,
            LevelIndex index,
            Art art,
            CampaignEdits edits,
            CampaignCommands commands,
            List<Command> levelCommands,
            CampaignHost host) {
        this.index = index;
        this.openLevels = openLevels;
        this.commands = commands;
        table = new CampaignTable(index, art, edits, host);
        commands.table.set(table);
        map = new PieceMap(index, art, query -> {
            index.search.set(query);
            tabs.getSelectionModel().selectFirst();
        });
        alikes = new LookAlikes(index, host);
        table.setPlaceholder(Nodes.label(
                Bindings.createStringBinding(this::emptyWords, openLevels.hasProject(), index.reading),
                "campaign-note"));
        VBox levels = new VBox(searchBar(), table);
        setVgrow(table, Priority.ALWAYS);
        addTab("levels", "Levels", levels);
        addTab("pieces", "Pieces", map);
        addTab("look-alikes", "Look-alikes", alikes);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        setVgrow(tabs, Priority.ALWAYS);
        cutOff = cutOffBar(edits);
        getChildren().addAll(cutOff, tabs);
        setMinSize(0, 0);
        getStyleClass().add("campaign");
        getStylesheets().add(Theme.sheet(CampaignView.class, "campaign.css"));
        Changes.on(this::update, index.revision(), tabs.getSelectionModel().selectedItemProperty());
        table.getSelectionModel().getSelectedIndices().addListener((InvalidationListener)
                unused -> Platform.runLater(this::takeSelection));
        addContextMenu(Lists.joined(commands.onRows, commands.onText), levelCommands);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, levelCommands));
    }

    void setInView(boolean now) {
        inView = now;
        index.loader.checkAll(now);
        table.setInView(now);
        update();
    }

    /** Takes the focus, unless it has it somewhere. */
    void focus() {
        if (Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .noneMatch(this::equals)) {
            table.requestFocus();
        }
    }

    private void update() {
        if (inView) {
            Nodes.setShown(
                    cutOff,
                    !Platform.isNestedLoopRunning()
                            && openLevels
                                    .project()
                                    .filter(project -> EditJournal.isIn(project.folder()))
                                    .isPresent());
            takeSelection();
            if (shows(map)) {
                map.update();
            } else if (shows(alikes)) {
                alikes.update();
            }
        }
    }

    private void takeSelection() {
        // A list of its own each time, so that the commands look again at levels that may have changed.
        commands.selected.set(List.of());
        commands.selected.set(shows(map) || shows(alikes) ? List.of() : table.selected());
    }

    private boolean shows(Node page) {
        return tabs.getSelectionModel().getSelectedItem().getContent().equals(page);
    }

    private void press(KeyEvent event, List<Command> levelCommands) {
        if (KeyCombination.valueOf("Shortcut+F").match(event)) {
            tabs.getSelectionModel().selectFirst();
            search.requestFocus();
            search.selectAll();
        } else if (search.isFocused() && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN)) {
            table.requestFocus();
            table.getSelectionModel().selectAll();
        } else if (search.isFocused() && event.getCode() == KeyCode.ESCAPE) {
            search.clear();
        } else if (!table.equals(event.getTarget())) {
            return;
        } else if (event.getCode() == KeyCode.F2) {
            table.editCell();
        } else if (event.getCode() == KeyCode.ENTER) {
            commands.onRows.get(0).run();
        } else {
            // The table would take some of these keys for scrolling.
            Command.claim(event, levelCommands);
            return;
        }
        event.consume();
    }

    private Node searchBar() {
        search.setPromptText("Search: 10-20, crate, tag:boss, <40%");
        search.setAccessibleText("Search levels");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.textProperty().bindBidirectional(index.search);
        Tooltips.add(search, LevelQuery.HELP + "\nEnter selects all that are found.");
        Label count = Nodes.named(
                "campaign-count",
                Nodes.label(
                        Bindings.createStringBinding(
                                () -> index.count() + (index.reading.get() ? ", still reading…" : ""),
                                index.rows,
                                index.revision(),
                                index.reading),
                        "campaign-note"));
        return Nodes.styled(
                new HBox(
                        search,
                        count,
                        Nodes.gap(),
                        commands.copy.button(),
                        commands.paste.button(),
                        Nodes.whole(commands.compare.labelledButton("Compare")),
                        Nodes.whole(commands.editMany.labelledButton("Edit Levels…"))),
                "campaign-row",
                "campaign-bar");
    }

    private Node cutOffBar(CampaignEdits edits) {
        Consumer<Boolean> recover = finish -> {
            openLevels.project().ifPresent(project -> edits.recover(project, finish));
            update();
        };
        return Nodes.named(
                "campaign-cut-off",
                Nodes.styled(
                        new HBox(
                                Nodes.growing(
                                        new Label("An edit of many levels was cut off, so only some of them have it.")),
                                Nodes.button("campaign-finish", "Finish It", () -> recover.accept(true)),
                                Nodes.button("campaign-take-back", "Take It Back", () -> recover.accept(false))),
                        "campaign-row",
                        "campaign-bar"));
    }

    private void addContextMenu(List<Command> own, List<Command> levelCommands) {
        ContextMenu menu = new ContextMenu();
        own.forEach(command -> menu.getItems().add(command.menuItem()));
        menu.getItems().add(new SeparatorMenuItem());
        levelCommands.forEach(command -> menu.getItems().add(command.menuItem()));
        menu.getItems().forEach(item -> item.setId(item.getId() == null ? null : "table-" + item.getId()));
        // Set on the table itself, the menu would bind its keys a second time.
        table.setOnContextMenuRequested(
                event -> menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    private void addTab(String id, String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setId("campaign-tab-" + id);
        tabs.getTabs().add(tab);
    }

    private String emptyWords() {
        return !openLevels.hasProject().get()
                ? "Open a folder of levels as a project to see its campaign."
                : index.reading.get() ? "Searching…" : "No level matches.";
    }
}
