package dev.gemwright.editor.design;

import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.ui.Nodes;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Where the workspace's panels go: the palette, the board under the piece in hand, and the inspector's tabs. */
final class DesignView extends BorderPane {
    private final TabPane inspector = Nodes.styled(new TabPane(), "inspector");
    private final VBox right = new VBox(inspector);

    DesignView(Node palette, Node handBar, Node board) {
        Panels.style(this);
        getStyleClass().add("design");
        setMinSize(0, 0);

        VBox left = Nodes.styled(new VBox(palette), "left-side");
        VBox.setVgrow(left.getChildren().get(0), Priority.ALWAYS);
        setLeft(left);

        VBox middle = new VBox(handBar, board);
        middle.setMinWidth(0);
        VBox.setVgrow(board, Priority.ALWAYS);
        setCenter(middle);

        inspector.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        inspector.setMinHeight(0);
        VBox.setVgrow(inspector, Priority.ALWAYS);
        setRight(right);
    }

    void addBelowInspector(Region panel) {
        panel.setMinHeight(USE_PREF_SIZE);
        right.getChildren().add(panel);
    }

    /** Adds a tab to the inspector. */
    Tab addTab(String title, Node panel) {
        Tab tab = new Tab(title, Panels.scrolling(panel));
        inspector.getTabs().add(tab);
        return tab;
    }

    void select(Tab tab) {
        inspector.getSelectionModel().select(tab);
    }

    /** A reminder of what the mouse does on the board. */
    static HBox gestures() {
        HBox line = new HBox(
                gesture("Right-click", "erase"), gesture("Alt+click", "pick"), gesture("Shift+wheel", "set HP"));
        line.getStyleClass().add("gestures");
        return line;
    }

    private static Node gesture(String keys, String effect) {
        HBox pair = new HBox(Nodes.label(keys, "keys"), Nodes.label(effect, "note"));
        pair.getStyleClass().add("gesture");
        return pair;
    }
}
