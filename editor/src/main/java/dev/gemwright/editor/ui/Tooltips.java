package dev.gemwright.editor.ui;

import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/** Tooltips that are made when the pointer first comes. Each is a window, and hundreds would slow the start. */
public final class Tooltips {
    private Tooltips() {}

    /** Gives a control this tooltip in place of any earlier one. Screen readers get the text too. */
    public static void add(Control control, String text) {
        if (control.getAccessibleHelp() == null) {
            control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> make(control));
        }
        control.setAccessibleHelp(text);
    }

    private static void make(Control control) {
        if (control.getTooltip() == null) {
            Tooltip tooltip = new Tooltip();
            tooltip.textProperty().bind(control.accessibleHelpProperty());
            control.setTooltip(tooltip);
        }
    }
}
