package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Beams, blasts, bolts and seekers. Each holds a cell back until it gets there, so hits land as it passes. */
final class Detonations {
    private static final double BEAM_PER_CELL = 0.022;
    private static final double FLIGHT = 0.45;
    private static final double AFTERGLOW = 0.25;
    private static final double STAGGER = 0.04;

    private final Script script;
    private final Scorekeeper score;
    private final Hits hits;
    private double last = -STAGGER;

    Detonations(Script script, Scorekeeper score, Hits hits) {
        this.script = script;
        this.score = score;
        this.hits = hits;
    }

    void detonate(Step.Detonate step) {
        XY at = step.at();
        Block source = source(step);
        int color = source == null ? Pen.WHITE : source.color();
        double time = Math.max(script.when(at), last + STAGGER);
        last = time;
        score.detonation(step, time);
        List<XY> far = step.cells().stream().filter(cell -> !cell.equals(at)).toList();
        switch (look(step.kind(), at, far)) {
            case ROW_CLEAR -> beam(new XY(at.x(), far.get(0).y()), far, color, time);
            case COL_CLEAR -> beam(new XY(far.get(0).x(), at.y()), far, color, time);
            case SEEKER -> far.forEach(target -> seek(source, at, target, time));
            case COLOR_CLEAR -> bolts(at, far, time);
            default -> blast(at, far, color, time);
        }
    }

    void explode(Step.Explode step) {
        double time = script.when(step.at());
        script.show(
                time, 0.4, Effect.shockwave(step.at(), script.block(step.at()).color(), 1.8));
        script.hold(step.at(), time + 0.08);
    }

    /** Shows which fuses ran out. */
    void gameOver(Step.GameOver step, BoardSnapshot board) {
        double time = script.beat();
        for (int i = 0; step.reason() == LossReason.BOMB && i < board.grid().size(); i++) {
            Block block = board.grid().get(i);
            if (block != null && Objects.equals(block.bombTimer(), 0)) {
                XY at = new XY(i % board.cols(), i / board.cols());
                script.show(time, 0.7, Effect.shockwave(at, block.color(), 3));
                script.act(block, time, 0.7, Motion.shake(at));
            }
        }
    }

    private @Nullable Block source(Step.Detonate step) {
        Integer id = step.sourceId();
        if (id == null) {
            return null;
        }
        Hits.Gone gone = hits.gone(id);
        return gone != null ? gone.block() : script.tile(step.at()).block();
    }

    /** Combos and custom effects have no look of their own, so they take the one that fits their cells. */
    private static DetonationKind look(DetonationKind kind, XY at, List<XY> far) {
        if (far.isEmpty()) {
            return DetonationKind.BLAST;
        }
        if (kind != DetonationKind.COMBO && kind != DetonationKind.CUSTOM) {
            return kind;
        }
        long cols = far.stream().map(XY::x).distinct().count();
        long rows = far.stream().map(XY::y).distinct().count();
        if (far.size() == 1) {
            return DetonationKind.SEEKER;
        } else if (rows == 1) {
            return DetonationKind.ROW_CLEAR;
        } else if (cols == 1) {
            return DetonationKind.COL_CLEAR;
        }
        boolean dense = far.size() * 2L >= cols * rows && far.stream().anyMatch(cell -> distance(at, cell) < 2);
        return dense ? DetonationKind.BLAST : DetonationKind.COLOR_CLEAR;
    }

    private void beam(XY from, List<XY> cells, int color, double time) {
        for (XY end : new TreeSet<>(List.of(Collections.min(cells), Collections.max(cells)))) {
            double travel = BEAM_PER_CELL * Math.max(1, distance(from, end));
            script.show(time, travel + AFTERGLOW, Effect.beam(from, end, color, 0.7, travel / (travel + AFTERGLOW)));
        }
        cells.forEach(cell -> script.hold(cell, time + BEAM_PER_CELL * distance(from, cell)));
    }

    private void blast(XY at, List<XY> cells, int color, double time) {
        double radius =
                cells.stream().mapToDouble(cell -> distance(at, cell)).max().orElse(0.4) + 0.5;
        double length = 0.3 + 0.04 * radius;
        script.show(time, length, Effect.shockwave(at, color, radius));
        cells.forEach(cell -> script.hold(cell, time + 0.4 * length * distance(at, cell) / radius));
    }

    private void bolts(XY at, List<XY> cells, double time) {
        script.show(time, 0.5, Effect.ripple(at, Pen.WHITE, 1.3));
        for (int i = 0; i < cells.size(); i++) {
            XY cell = cells.get(i);
            Block target = script.tile(cell).block();
            double start = time + 0.18 * i / cells.size();
            script.show(start, 0.45, Effect.beam(at, cell, target == null ? Pen.WHITE : target.color(), 0.2, 0.4));
            script.hold(cell, start + 0.24);
        }
    }

    private void seek(@Nullable Block seeker, XY from, XY target, double time) {
        Motion flight = Motion.arc(from, target, 1.1);
        int color = seeker == null ? Pen.WHITE : seeker.color();
        script.show(time, FLIGHT, Effect.trail(flight, color));
        if (seeker != null) {
            // Set after the clearing that the journal may list later, which would replace it.
            script.act(
                    seeker,
                    Math.nextUp(time),
                    FLIGHT,
                    p -> flight.at(p).turned(720 * p).scaled(1 + 0.3 * Ease.hump(p)));
        }
        script.show(time + FLIGHT, 0.3, Effect.shockwave(target, color, 0.9));
        script.hold(target, time + FLIGHT);
    }

    private static double distance(XY a, XY b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}
