package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An animation being written: timed cues, and the board as the steps so far have left it.
 *
 * <p>Steps overlap where that is safe. Each cell has a time before which nothing more may happen to it, so beams cross
 * and chains of specials run at once, while each cell still changes in the journal's order.
 */
final class Script {
    private final BoardSnapshot start;
    private final List<Tile> tiles;
    private final double[] ready;
    private final List<Cue> cues = new ArrayList<>();
    private double now;
    private double busy;
    private double end;
    private int spareId = Integer.MAX_VALUE;

    Script(BoardSnapshot start) {
        this.start = start;
        tiles = new ArrayList<>(Tile.allOf(start));
        ready = new double[tiles.size()];
    }

    boolean contains(XY at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < start.cols() && at.y() < start.rows();
    }

    boolean isOnBoard(XY at) {
        return contains(at) && start.cells().get(index(at)).kind() != CellKind.BLOCKED;
    }

    boolean isConduit(XY at) {
        return contains(at) && start.cells().get(index(at)).kind() == CellKind.CONDUIT;
    }

    /** A curve through the air that bows towards the middle of the board, so that it stays in view. */
    Motion flight(XY from, XY to, double bow) {
        double side = (to.y() - from.y()) * ((start.cols() - 1) / 2.0 - from.x())
                - (to.x() - from.x()) * ((start.rows() - 1) / 2.0 - from.y());
        Motion arc = Motion.arc(from, to, side < 0 ? -bow : bow);
        return p -> arc.at(p).lifted();
    }

    /** A likeness of a block that can act beside it. */
    Block standIn(Block block) {
        return Block.of(spareId--, block.init());
    }

    Tile tile(XY at) {
        return tiles.get(index(at));
    }

    /** The block that the journal says is here. */
    Block block(XY at) {
        return Objects.requireNonNull(tile(at).block(), () -> "the journal names a block at " + at);
    }

    /** The earliest time at which something more may happen here. */
    double when(XY at) {
        return contains(at) ? Math.max(now, ready[index(at)]) : now;
    }

    /** Lets nothing more happen here, or on the whole board after the next {@link #beat}, before this time. */
    void hold(XY at, double until) {
        if (contains(at)) {
            ready[index(at)] = Math.max(ready[index(at)], until);
        }
        linger(until);
    }

    /** Keeps the next {@link #beat} from coming before this time. */
    void linger(double until) {
        busy = Math.max(busy, until);
    }

    /** Waits for all that came before, and gives the time. */
    double beat() {
        now = busy;
        return now;
    }

    /** Makes the next {@link #beat} come this long after the last, at least. */
    void pause(double length) {
        linger(now + length);
    }

    /** Changes a cell as soon as it may be, and gives that time. */
    double change(XY at, UnaryOperator<Tile> change) {
        int index = index(at);
        Tile tile = change.apply(tiles.get(index));
        tiles.set(index, tile);
        double time = when(at);
        cue(time, 0, stage -> stage.set(index, tile));
        return time;
    }

    double put(XY at, @Nullable Block block) {
        return change(at, tile -> tile.withBlock(block));
    }

    void act(Block block, double time, double length, Motion motion) {
        cue(time, length, stage -> stage.act(block, time, length, motion));
    }

    void show(double time, double length, Effect effect) {
        cue(time, length, stage -> stage.show(time, length, effect));
    }

    /** Floats words from a cell, in front of all effects and clear of the board's sides. */
    void caption(String text, XY at, double size, int color, double time) {
        double margin = Math.max(0, 0.35 * size * text.length() - 0.6);
        double x = Math.max(margin, Math.min(start.cols() - 1 - margin, at.x()));
        caption(time, 0.8, Effect.caption(text, x, Math.max(0.2, at.y() - 0.3), size, color));
    }

    /** Shows words in the middle of the board. */
    void announce(String text, double time) {
        double size = Math.min(start.cols() / 8.0, Math.max(0.8, start.cols() / 12.0));
        caption(time, 0.9, Effect.caption(text, (start.cols() - 1) / 2.0, (start.rows() - 1) / 2.0, size, Pen.WHITE));
    }

    void count(double time, UnaryOperator<Tally> change) {
        cue(time, 0, stage -> stage.count(change));
    }

    /** The finished animation. */
    Animation finish() {
        cues.sort(Comparator.comparingDouble(Cue::time));
        return new Animation(start, cues, busy, Math.max(end, busy));
    }

    private void caption(double time, double length, Effect words) {
        cue(time, length, stage -> stage.caption(time, length, words));
    }

    private void cue(double time, double length, Consumer<Stage> action) {
        cues.add(new Cue(time, action));
        end = Math.max(end, time + length);
    }

    private int index(XY at) {
        return at.y() * start.cols() + at.x();
    }

    record Cue(double time, Consumer<Stage> action) {}
}
