package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.presenter.drawing.Pen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Takes the events of a {@link Timeline} in order, and gives the frame at a time. */
final class FrameBuilder {
    private final int cols;
    private final List<CellPieces> cells;
    private final Map<Integer, TimedMotion> motions = new LinkedHashMap<>();
    private final List<TimedEffect> effects = new ArrayList<>();
    private final List<TimedEffect> captions = new ArrayList<>();
    private Counters counters;

    FrameBuilder(BoardSnapshot board) {
        cols = board.cols();
        cells = new ArrayList<>(CellPieces.allOf(board));
        counters = Counters.of(board);
    }

    void set(int index, CellPieces pieces) {
        cells.set(index, pieces);
    }

    /** Replaces whatever the block was doing, and brings it to the front. */
    void move(Block block, double start, double length, Motion motion) {
        motions.remove(block.id());
        motions.put(block.id(), new TimedMotion(block, start, length, motion));
    }

    void show(double start, double length, VisualEffect effect) {
        effects.add(new TimedEffect(start, length, effect));
    }

    void caption(double start, double length, VisualEffect effect) {
        captions.add(new TimedEffect(start, length, effect));
    }

    void count(UnaryOperator<Counters> change) {
        counters = change.apply(counters);
    }

    Frame frame(double time) {
        motions.values().removeIf(timed -> timed.start + timed.length <= time);
        Map<Integer, Frame.PosedBlock> moving = new LinkedHashMap<>();
        motions.forEach((id, timed) -> moving.put(
                id, new Frame.PosedBlock(timed.block, timed.motion.at((time - timed.start) / timed.length))));
        List<Consumer<Pen>> drawn = new ArrayList<>();
        for (List<TimedEffect> layer : List.of(effects, captions)) {
            layer.removeIf(timed -> timed.start + timed.length <= time);
            layer.forEach(timed -> drawn.add(pen -> timed.effect.draw(pen, (time - timed.start) / timed.length)));
        }
        return new Frame(cols, List.copyOf(cells), moving, drawn, counters);
    }

    private record TimedMotion(Block block, double start, double length, Motion motion) {}

    private record TimedEffect(double start, double length, VisualEffect effect) {}
}
