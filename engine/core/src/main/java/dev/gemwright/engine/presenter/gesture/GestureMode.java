package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import java.util.List;
import java.util.stream.Stream;

/** What a drag or a click on the board means. A level with several controls has a mode for each. */
public enum GestureMode {
    SWAP("Swap"),
    ROTATE("Rotate"),
    /** Offered only where there is no second button to turn the other way with. */
    ROTATE_BACK("Turn ↺"),
    SLIDE("Slide"),
    TAP("Tap"),
    CHAIN("Chain");

    private final String label;

    GestureMode(String label) {
        this.label = label;
    }

    public String label(InputDevice device) {
        return this == ROTATE && device == InputDevice.TOUCH ? "Turn ↻" : label;
    }

    public boolean rotates() {
        return this == ROTATE || this == ROTATE_BACK;
    }

    static List<GestureMode> of(BoardConfig config, InputDevice device) {
        if (config.preset() != Preset.MATCH3 || config.controls().isEmpty()) {
            return List.of(config.preset() == Preset.CHAIN ? CHAIN : TAP);
        }
        return config.controls().stream()
                .sorted()
                .flatMap(control -> switch (control) {
                    case SWAP -> Stream.of(SWAP);
                    case ROTATE -> device == InputDevice.TOUCH ? Stream.of(ROTATE, ROTATE_BACK) : Stream.of(ROTATE);
                    case SHIFT -> Stream.of(SLIDE);
                })
                .toList();
    }
}
