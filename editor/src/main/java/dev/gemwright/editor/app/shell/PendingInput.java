package dev.gemwright.editor.app.shell;

import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;

/** Commits what is being typed. Shortcuts and toolbar buttons leave the focus in a field, so it would not commit. */
public final class PendingInput {
    private PendingInput() {}

    /** Takes the focus from the field that has it and gives it back, since every field commits on losing it. */
    public static void commit(Scene scene) {
        Node field = scene.getFocusOwner();
        if (field instanceof TextInputControl || field instanceof ComboBox) {
            scene.getRoot().requestFocus();
            field.requestFocus();
            if (field instanceof TextInputControl text) {
                text.deselect();
            }
        }
    }
}
