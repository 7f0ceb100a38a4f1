package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a drag or a click on the board means. A level with several controls has a mode for each. */
public enum Mode {
    SWAP("Swap"),
    ROTATE("Rotate"),
    SLIDE("Slide"),
    TAP("Tap"),
    CHAIN("Chain");

    private final String label;

    Mode(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    static List<Mode> of(BoardConfig config) {
        return switch (config.preset()) {
            case COLLAPSE -> List.of(TAP);
            case CHAIN -> List.of(CHAIN);
            case MATCH3 ->
                config.controls().isEmpty()
                        ? List.of(TAP)
                        : config.controls().stream().sorted().map(Mode::of).toList();
        };
    }

    /** The mode in which this move is made; null if any will do. */
    public static @Nullable Mode of(Move move) {
        if (move instanceof Move.Swap) {
            return SWAP;
        } else if (move instanceof Move.Rotate) {
            return ROTATE;
        }
        return move instanceof Move.ShiftRow || move instanceof Move.ShiftColumn ? SLIDE : null;
    }

    private static Mode of(Control control) {
        return switch (control) {
            case SWAP -> SWAP;
            case ROTATE -> ROTATE;
            case SHIFT -> SLIDE;
        };
    }
}
