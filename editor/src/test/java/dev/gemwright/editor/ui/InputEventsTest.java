package dev.gemwright.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;

class InputEventsTest {
    @Test
    void aDigitIsWhatTheKeyTypesOrElseWhatItIs() {
        assertThat(InputEvents.digit(press(KeyCode.AMPERSAND, "1")))
                .as("French, with Shift")
                .hasValue(1);
        assertThat(InputEvents.digit(press(KeyCode.DIGIT2, "é")))
                .as("French, on Windows")
                .hasValue(2);
        assertThat(InputEvents.digit(press(KeyCode.UNDEFINED, "à")))
                .as("French, elsewhere")
                .hasValue(0);
        assertThat(InputEvents.digit(press(KeyCode.SUBTRACT, "-"))).isEmpty();
        assertThat(InputEvents.digit(press(KeyCode.NUMPAD3, ""))).hasValue(3);
        assertThat(InputEvents.digit(press(KeyCode.DIGIT8, "[")))
                .as("German, with AltGr")
                .isEmpty();
    }

    @Test
    void aTrackpadTakesFiftyPixelsToANotchAndDoesNotCoast() {
        assertThat(InputEvents.notches(scroll(100, 100, false))).isEqualTo(2);
        assertThat(InputEvents.notches(scroll(100, 200, true))).isZero();
        assertThat(InputEvents.notches(scroll(10, 0, false))).as("a wheel").isEqualTo(1);
    }

    private static KeyEvent press(KeyCode key, String text) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", text, key, false, false, false, false);
    }

    private static ScrollEvent scroll(double delta, double total, boolean inertia) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                inertia,
                0,
                delta,
                0,
                total,
                10,
                10,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }
}
