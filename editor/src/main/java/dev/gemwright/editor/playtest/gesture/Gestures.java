package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The gestures that a level allows. Each hears the pointer in turn, and the first to complete a move ends them all. */
public final class Gestures {
    private final List<Gesture> all = new ArrayList<>();
    private @Nullable Pointer start;

    public Gestures(BoardConfig config) {
        if (config.preset() == Preset.MATCH3) {
            all.add(new SwapGesture(config.swapAnywhere()));
        }
        if (config.preset() == Preset.COLLAPSE) {
            all.add(new TapGesture("Click a group of one colour.", block -> true));
        }
        if (config.tapActivatesSpecials()) {
            all.add(new TapGesture("Click a special to fire it.", block -> block.special() != null));
        }
    }

    public String instructions() {
        return all.isEmpty()
                ? "Shift+H plays the hinted move."
                : all.stream().map(Gesture::instructions).collect(Collectors.joining(" "));
    }

    public void press(Pointer at) {
        start = at;
    }

    /** The move that this drag completes, if any. */
    public @Nullable Move drag(Pointer now, BoardSnapshot board) {
        Pointer from = start;
        return from == null ? null : firstMove(gesture -> gesture.drag(from, now, board));
    }

    /** The move that this release completes, if any. */
    public @Nullable Move release(Pointer now, BoardSnapshot board) {
        Pointer from = start;
        start = null;
        return from == null ? null : firstMove(gesture -> gesture.release(from, now, board));
    }

    /** The cells to mark: those picked so far, and the block that is held. */
    public List<XY> picked(BoardSnapshot board) {
        Set<XY> cells = new LinkedHashSet<>();
        all.forEach(gesture -> cells.addAll(gesture.picked()));
        if (start != null && start.blockOn(board) != null) {
            cells.add(start.cell());
        }
        return List.copyOf(cells);
    }

    /** Forgets a half-made move, which must not outlive the board that it was begun on. */
    public void reset() {
        start = null;
        all.forEach(Gesture::reset);
    }

    private @Nullable Move firstMove(Function<Gesture, @Nullable Move> ask) {
        for (Gesture gesture : all) {
            Move move = ask.apply(gesture);
            if (move != null) {
                reset();
                return move;
            }
        }
        return null;
    }
}
