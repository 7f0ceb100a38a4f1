package dev.gemwright.editor.design.view;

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
}
