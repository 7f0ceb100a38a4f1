package dev.gemwright.engine.presenter.gesture;

/** What a viewer is made to be played with. */
public enum InputDevice {
    /** A mouse and a keyboard. */
    MOUSE,
    /** A finger, which has no second button, no Shift and no Esc. */
    TOUCH;

    /** An instruction that was written for a mouse, as it is said for this device. */
    String word(String instruction) {
        return this == MOUSE ? instruction : instruction.replace("Click", "Tap").replace("click", "tap");
    }
}
