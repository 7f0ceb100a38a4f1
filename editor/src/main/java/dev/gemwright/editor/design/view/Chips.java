package dev.gemwright.editor.design.view;

import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Region;

/** The compact buttons round the board. */
final class Chips {
    private Chips() {}

    /** Makes a button compact. It leaves the keyboard focus on the board. */
    static ButtonBase chip(ButtonBase button) {
        button.getStyleClass().setAll("chip");
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }
}
