package dev.gemwright.editor.design.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Region;

/** The small controls round the board. */
final class SmallControls {
    private SmallControls() {}

    /** Makes a button compact. It leaves the keyboard focus on the board. */
    static ButtonBase chip(ButtonBase button) {
        button.getStyleClass().setAll("chip");
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** Makes a node take no room while it does not show. */
    static <N extends Node> N shownWhen(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }
}
