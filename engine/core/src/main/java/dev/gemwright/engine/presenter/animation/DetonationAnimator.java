package dev.gemwright.engine.presenter.animation;

import static dev.gemwright.engine.presenter.animation.VisualEffect.WHITE;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Beams, blasts, bolts and seekers. Each reserves a cell until it gets there, so that hits land as it passes. */
final class DetonationAnimator {
    private static final double BEAM_PER_CELL = 0.022;
    private static final double FLIGHT = 0.45;
    private static final double AFTERGLOW = 0.25;
    private static final double STAGGER = 0.04;

    private final Timeline timeline;
    private final ScoreAnimator score;
    private final ClearAnimator clears;
    private final Map<XY, Block> swapped = new LinkedHashMap<>();
    private double last = -STAGGER;
    private @Nullable XY origin;
    private int conversions;
    private boolean finale;

    DetonationAnimator(Timeline timeline, ScoreAnimator score, ClearAnimator clears) {
        this.timeline = timeline;
        this.score = score;
        this.clears = clears;
    }

    /** Notes the blocks that a swap has just moved, which are the two specials of any combo that follows. */
    void swapped(Step.Swap step) {
        for (XY at : List.of(step.a(), step.b())) {
            swapped.compute(at, (cell, unused) -> timeline.block(cell));
        }
    }

    /** From now on, specials that no detonation has just made come from the top of the board. */
    void startFinale() {
        finale = true;
        settle();
    }

    /** The blocks fall, so the last detonation makes nothing more. */
    void settle() {
        origin = finale ? timeline.top() : null;
        conversions = 0;
    }

    void detonate(Step.Detonate step) {
        XY at = step.at();
        Block source = source(step);
        int color = source == null ? WHITE : source.color();
        double time = Math.max(timeline.freeAt(at), last + STAGGER);
        last = time;
        boolean combo = step.kind() == DetonationKind.COMBO;
        if (combo && !at.equals(origin)) {
            time = deliver(at, time);
        }
        origin = at;
        conversions = 0;
        score.groupPoints(step.cells().size() == 1 ? step.cells().get(0) : at, WHITE, step.cells());
        // A combo lists its own two cells wherever it strikes; they are no part of its shape.
        List<XY> far = step.cells().stream()
                .filter(cell -> !cell.equals(at) && !(combo && swapped.containsKey(cell)))
                .toList();
        switch (look(step.kind(), at, far)) {
            case ROW_CLEAR -> beam(new XY(at.x(), far.get(0).y()), far, color, time);
            case COL_CLEAR -> beam(new XY(far.get(0).x(), at.y()), far, color, time);
            case SEEKER -> seek(source, at, far, time);
            case COLOR_CLEAR -> bolts(at, far, time);
            default -> blast(at, far, color, time);
        }
    }

    /** Sends a bolt from the last detonation to a block that it turns into a special. */
    void convert(Step.SpecialSpawn step) {
        if (origin != null) {
            double time = Math.max(last, timeline.freeAt(origin))
                    + (finale ? Math.min(1.5, 0.09 * conversions++) : Math.min(0.3, 0.02 * conversions++));
            timeline.show(
                    time,
                    0.45,
                    VisualEffect.beam(origin, step.at(), step.block().color(), 0.2, 0.4));
            timeline.reserve(step.at(), time + 0.18);
        }
    }

    void explode(Step.Explode step) {
        double time = timeline.freeAt(step.at());
        timeline.show(time, 0.4, VisualEffect.shockwave(step.at(), timeline.color(step.at()), 1.8));
        timeline.reserve(step.at(), time + 0.08);
    }

    private @Nullable Block source(Step.Detonate step) {
        Integer id = step.sourceId();
        if (id == null) {
            return null;
        }
        Block cleared = clears.cleared(id);
        return cleared != null ? cleared : timeline.block(step.at());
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
            timeline.show(
                    time, travel + AFTERGLOW, VisualEffect.beam(from, end, color, 0.7, travel / (travel + AFTERGLOW)));
        }
        cells.forEach(cell -> timeline.reserve(cell, time + BEAM_PER_CELL * distance(from, cell)));
    }

    private void blast(XY at, List<XY> cells, int color, double time) {
        double radius =
                cells.stream().mapToDouble(cell -> distance(at, cell)).max().orElse(0.4) + 0.5;
        double length = 0.3 + 0.04 * radius;
        timeline.show(time, length, VisualEffect.shockwave(at, color, radius));
        cells.forEach(cell -> timeline.reserve(cell, time + 0.4 * length * distance(at, cell) / radius));
    }

    private void bolts(XY at, List<XY> cells, double time) {
        timeline.show(time, 0.5, VisualEffect.ripple(at, WHITE, 1.3));
        for (int i = 0; i < cells.size(); i++) {
            XY cell = cells.get(i);

            double start = time + 0.18 * i / cells.size();
            timeline.show(start, 0.45, VisualEffect.beam(at, cell, timeline.color(cell), 0.2, 0.4));
            timeline.reserve(cell, start + 0.24);
        }
    }

    private void seek(@Nullable Block seeker, XY from, List<XY> targets, double time) {
        int color = seeker == null ? WHITE : seeker.color();
        for (XY target : targets) {
            fly(seeker, from, target, time);
            timeline.show(time + FLIGHT, 0.3, VisualEffect.shockwave(target, color, 0.9));
        }
    }

    /** Has a swapped seeker carry its partner to where that fires, and gives the time of firing. */
    private double deliver(XY target, double time) {
        if (swapped.containsKey(target) || swapped.values().stream().noneMatch(DetonationAnimator::isSeeker)) {
            return time;
        }
        swapped.entrySet().stream()
                .sorted(Comparator.comparing(entry -> isSeeker(entry.getValue())))
                .forEach(entry -> fly(entry.getValue(), entry.getKey(), target, time));
        return time + FLIGHT;
    }

    private void fly(@Nullable Block block, XY from, XY target, double time) {
        Motion flight = timeline.flight(from, target, 1.1);
        timeline.show(time, FLIGHT, VisualEffect.trail(flight, block == null ? WHITE : block.color()));
        if (block != null) {
            double spin = isSeeker(block) ? 720 : 0;
            timeline.move(
                    timeline.duplicate(block),
                    time,
                    FLIGHT,
                    p -> flight.at(p).turned(spin * p).scaled(1 + 0.3 * Easing.hump(p)));
        }
        timeline.reserve(target, time + FLIGHT);
    }

    private static boolean isSeeker(Block block) {
        SpecialDef special = block.special();
        return special != null && special.kind() == SpecialKind.SEEKER;
    }

    private static double distance(XY a, XY b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}
