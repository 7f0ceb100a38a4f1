package dev.gemwright.editor.ui;

import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** What a key, a click or a scroll means, whatever the keyboard layout and the pointing device. */
public final class InputEvents {
    /** The keys that layouts put in different places, some behind Shift or AltGr. */
    private static final String MOVABLE = "0123456789[]/-=";

    /** What the keys 0 to 9 of a French keyboard type without Shift. Only Windows reports them as digits. */
    private static final List<String> FRENCH_DIGIT_KEYS = List.of("à", "&", "é", "\"", "'", "(", "-", "è", "_", "ç");

    private static final double TRACKPAD_PIXELS_PER_NOTCH = 50;

    private InputEvents() {}

    /** Windows reports AltGr as Ctrl+Alt. */
    private static boolean mayBeAltGr(KeyEvent event) {
        return event.isControlDown() && event.isAltDown();
    }

    /** Whether this press types the digit or sign of these keys, with whichever of Shift and AltGr the layout needs for it. */
    public static boolean typesSignOf(KeyCombination keys, KeyEvent event) {
        if (!(keys instanceof KeyCodeCombination plain)
                || keys.getShift() == ModifierValue.DOWN
                || keys.getAlt() == ModifierValue.DOWN) {
            return false;
        }
        String sign = plain.getCode().getChar();
        boolean shortcutDown = event.isShortcutDown() && !mayBeAltGr(event);
        return MOVABLE.contains(sign)
                && sign.equals(event.getText())
                && shortcutDown == (keys.getShortcut() == ModifierValue.DOWN);
    }

    /** The digit that this press types, or else that of its key, unless it types a bracket. */
    public static OptionalInt digit(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.getText().matches("[0-9]")) {
            return OptionalInt.of(Integer.parseInt(event.getText()));
        } else if (!event.isShiftDown() && key != KeyCode.SUBTRACT && FRENCH_DIGIT_KEYS.contains(event.getText())) {
            return OptionalInt.of(FRENCH_DIGIT_KEYS.indexOf(event.getText()));
        } else if (!key.isDigitKey() || event.getText().matches("[\\[\\]{}]")) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(key.getName().charAt(key.getName().length() - 1) - '0');
    }

    /** A right click, or a Control-click on a Mac, the one system on which Control is not the shortcut key. */
    public static boolean isSecondary(MouseEvent event) {
        return event.getButton() == MouseButton.SECONDARY
                || (event.getButton() == MouseButton.PRIMARY && event.isControlDown() && !event.isShortcutDown());
    }

    /** How far a scroll goes, in notches of a wheel. A trackpad gives fractions, and none while it coasts. */
    public static double notches(ScrollEvent event) {
        // Most systems turn the wheel sideways while Shift is held.
        boolean sideways = event.getDeltaY() == 0 && event.isShiftDown();
        double pixels = sideways ? event.getDeltaX() : event.getDeltaY();
        // Only a gesture has a total.
        if (event.getTotalDeltaX() != 0 || event.getTotalDeltaY() != 0) {
            return event.isInertia() ? 0 : pixels / TRACKPAD_PIXELS_PER_NOTCH;
        }
        return pixels / Math.max(1, sideways ? event.getMultiplierX() : event.getMultiplierY());
    }

    /** Keeps a letter that is typed with AltGr in a text field from running the command whose keys are Ctrl+Alt and that letter. */
    public static void leaveAltGrToTextFields(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl && mayBeAltGr(event)) {
                event.consume();
            }
        });
    }
}
