package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An animation being built: timed events, and the board as the steps so far have left it.
 *
 * <p>Steps overlap where that is safe. Each cell has a time before which nothing more may happen to it, so beams cross
 * and chains of specials run at once, while each cell still changes in the journal's order.
 */
final class Timeline {
    private final BoardSnapshot start;
    private final List<CellPieces> cells;
    private final Map<Integer, XY> placeOfId = new HashMap<>();
    private final double[] freeAt;
    private final List<Event> events = new ArrayList<>();
    private final Set<XY> changedInStep = new LinkedHashSet<>();
    private double now;
    private double busyUntil;
    private double end;
    private double bonusStart = Double.POSITIVE_INFINITY;
    private int spareId = Integer.MAX_VALUE;

    Timeline(BoardSnapshot start) {
        this.start = start;
        cells = new ArrayList<>(CellPieces.allOf(start));
        freeAt = new double[cells.size()];
        blocks().forEach((at, block) -> placeOfId.put(block.id(), at));
    }

    boolean contains(XY at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < start.cols() && at.y() < start.rows();
    }

    /** What the cell is; one off the board is a hole. */
    CellKind kind(XY at) {
        return contains(at) ? cell(at).state().kind() : CellKind.BLOCKED;
    }

    CellPieces cell(XY at) {
        return cells.get(index(at));
    }

    @Nullable
    Block block(XY at) {
        return contains(at) ? cell(at).block() : null;
    }

    /** The colour of the block here, or white if there is none. */
    int color(XY at) {
        Block block = block(at);
        return block == null ? VisualEffect.WHITE : block.color();
    }

    /** The blocks on the board, row by row. */
    Map<XY, Block> blocks() {
        Map<XY, Block> blocks = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            Block block = cells.get(i).block();
            if (block != null) {
                blocks.put(new XY(i % start.cols(), i / start.cols()), block);
            }
        }
        return blocks;
    }

    /** From 0 at the top left corner of the board to nearly 1 at the bottom right. */
    double diagonalShare(XY at) {
        return (double) (at.x() + at.y()) / (start.cols() + start.rows());
    }

    /** A curve through the air that bows towards the middle of the board, so that it stays in view. */
    Motion flight(XY from, XY to, double bow) {
        double side = (to.y() - from.y()) * ((start.cols() - 1) / 2.0 - from.x())
                - (to.x() - from.x()) * ((start.rows() - 1) / 2.0 - from.y());
        Motion arc = Motion.arc(from, to, side < 0 ? -bow : bow);
        return p -> arc.at(p).lifted();
    }

    /** A copy of a block with an id of its own, so that both can move at once. */
    Block duplicate(Block block) {
        return Block.of(spareId--, block.init());
    }

    /** The time of the last {@link #waitForAll}. */
    double now() {
        return now;
    }

    /** The earliest time at which something more may happen here. */
    double freeAt(XY at) {
        return contains(at) ? Math.max(now, freeAt[index(at)]) : now;
    }

    /** Lets nothing more happen here before this time, and makes {@link #waitForAll} wait for it. */
    void reserve(XY at, double until) {
        if (contains(at)) {
            freeAt[index(at)] = Math.max(freeAt[index(at)], until);
        }
        busyUntil(until);
    }

    /** Makes the next {@link #waitForAll} wait until this time, at least. */
    void busyUntil(double time) {
        busyUntil = Math.max(busyUntil, time);
    }

    /** Makes the next {@link #waitForAll} come this long after the last, at least. */
    void lastAtLeast(double length) {
        busyUntil(now + length);
    }

    /** Waits for all that came before, and gives the time. */
    double waitForAll() {
        now = busyUntil;
        return now;
    }

    /** All that follows is the win bonus. */
    void startBonus() {
        bonusStart = waitForAll();
    }

    /** Just above the middle of the board's top edge. */
    XY top() {
        return new XY(start.cols() / 2, -1);
    }

    /** The cells of a block that lies here. Its own cell now waits for them all, as a hit may land on any. */
    List<XY> waitForCells(XY at, Block block) {
        List<XY> covered = rectangle(at, block.init().width(), block.init().height());
        covered.forEach(cell -> reserve(at, freeAt(cell)));
        return covered;
    }

    static List<XY> rectangle(XY corner, int width, int height) {
        return IntStream.range(0, width * height)
                .mapToObj(i -> corner.plus(i % width, i / width))
                .toList();
    }

    void startStep() {
        changedInStep.clear();
    }

    /** The cells whose pieces have changed since {@link #startStep}. */
    List<XY> changedInStep() {
        return List.copyOf(changedInStep);
    }

    /** Changes a cell as soon as it is free, and gives that time. */
    double set(XY at, CellPieces pieces) {
        int index = index(at);
        Block old = cells.set(index, pieces).block();
        if (old != null && at.equals(placeOfId.get(old.id()))) {
            placeOfId.remove(old.id());
        }
        Block block = pieces.block();
        if (block != null) {
            placeOfId.put(block.id(), at);
        }
        changedInStep.add(at);
        double time = freeAt(at);
        add(time, 0, frame -> frame.set(index, pieces));
        return time;
    }

    /** Puts a block in a cell, and so out of any other, and gives the time. */
    double put(XY at, Block block) {
        XY from = placeOfId.get(block.id());
        if (from != null) {
            reserve(at, freeAt(from));
        }
        take(block.id());
        return set(at, cell(at).withBlock(block));
    }

    /** Takes a block off the board, wherever it is. It may be missing after a step that has no animation of its own. */
    @Nullable
    Block take(int id) {
        XY at = placeOfId.get(id);
        if (at == null) {
            return null;
        }
        Block block = block(at);
        set(at, cell(at).withBlock(null));
        return block;
    }

    void move(Block block, double time, double length, Motion motion) {
        add(time, length, frame -> frame.move(block, time, length, motion));
    }

    /** Moves the block of a cell, if it has one. */
    void move(XY at, double time, double length, Motion motion) {
        Block block = block(at);
        if (block != null) {
            move(block, time, length, motion);
        }
    }

    void show(double time, double length, VisualEffect effect) {
        add(time, length, frame -> frame.show(time, length, effect));
    }

    /** Floats words from a cell, in front of all effects and clear of the board's sides. */
    void caption(String text, XY at, double size, int color, double time) {
        double margin = Math.max(0, 0.35 * size * text.length() - 0.6);
        double x = Math.max(margin, Math.min(start.cols() - 1 - margin, at.x()));
        caption(time, 0.8, VisualEffect.caption(text, x, Math.max(0.2, at.y() - 0.3), size, color));
    }

    /** Shows words in the middle of the board, once all that came before is over. */
    void announce(String text) {
        double size = Math.min(start.cols() / 8.0, Math.max(0.8, start.cols() / 12.0));
        double x = (start.cols() - 1) / 2.0;
        caption(waitForAll(), 0.9, VisualEffect.caption(text, x, (start.rows() - 1) / 2.0, size, VisualEffect.WHITE));
    }

    void count(double time, UnaryOperator<Counters> change) {
        add(time, 0, frame -> frame.count(change));
    }

    Animation build() {
        events.sort(Comparator.comparingDouble(Event::time));
        return new Animation(start, events, bonusStart, busyUntil, Math.max(end, busyUntil));
    }

    private void caption(double time, double length, VisualEffect words) {
        add(time, length, frame -> frame.caption(time, length, words));
    }

    private void add(double time, double length, Consumer<FrameBuilder> action) {
        events.add(new Event(time, action));
        end = Math.max(end, time + length);
    }

    private int index(XY at) {
        return at.y() * start.cols() + at.x();
    }

    record Event(double time, Consumer<FrameBuilder> action) {}
}
