package dev.gemwright.editor.app.window;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.commands.StudioCommands;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Workspace;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;

/** The toolbar: files, history and the workspace's tools, then the workspace switch, then Export. */
public final class TopBar extends HBox {
    /** More than the tools need, since a side never prefers less than what it holds. */
    private static final double SIDE_WIDTH = 1000;
    /** In a narrower window, the buttons that are least used are in the menus only. */
    private static final double ROOMY_WIDTH = 1280;

    public TopBar(StudioCommands commands, WorkspaceHost host) {
        // Hidden tools keep their room, so that the workspace switch does not move when it is clicked.
        StackPane tools = new StackPane();
        host.workspaces().forEach(workspace -> tools.getChildren().add(toolsOf(workspace, host)));
        HBox left = new HBox(
                Nodes.styled(commands.file.newLevel.button(), Nodes.OPTIONAL),
                Nodes.styled(commands.file.open.button(), Nodes.OPTIONAL),
                Nodes.styled(commands.file.save.button(), Nodes.OPTIONAL),
                Nodes.styled(new Separator(Orientation.VERTICAL), Nodes.OPTIONAL),
                commands.undo.button(),
                commands.redo.button(),
                tools);
        left.getStyleClass().add("tools");
        ButtonBase export = commands.file.export.labelledButton("Export");
        export.getStyleClass().add(Styles.ACCENT);
        export.setFocusTraversable(false);
        HBox right = Nodes.styled(new HBox(export), "trailing");
        // Equal sides keep the switch in the middle, whichever tools show, until the tools need more room.
        for (HBox side : List.of(left, right)) {
            side.setPrefWidth(SIDE_WIDTH);
            HBox.setHgrow(side, Priority.ALWAYS);
        }
        export.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(left, new WorkspaceSwitch(host), right);
        getStyleClass().add("top-bar");
        setMinWidth(0);
        lookupAll("." + Nodes.OPTIONAL)
                .forEach(button -> Nodes.shownWhen(widthProperty().greaterThanOrEqualTo(ROOMY_WIDTH), button));
    }

    private static HBox toolsOf(Workspace workspace, WorkspaceHost host) {
        HBox tools = Nodes.styled(new HBox(), "tools");
        List<Node> items = workspace.toolbarItems();
        if (!items.isEmpty()) {
            tools.getChildren().add(new Separator(Orientation.VERTICAL));
            tools.getChildren().addAll(items);
        }
        tools.visibleProperty()
                .bind(host.activeProperty().map(workspace::equals).orElse(false));
        return tools;
    }
}
