package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
    private final ScoreAnimations score;
    private final HitAnimations hits;
    private double last = -STAGGER;
    private Map<XY, Block> swapped = Map.of();
    private @Nullable XY origin;
    private int conversions;

    Detonations(Script script, ScoreAnimations score, HitAnimations hits) {
        this.script = script;
        this.score = score;
        this.hits = hits;
    }

    /** Notes the blocks that a swap has just moved, which are the two specials of any combo that follows. */
    void swapped(Step.Swap step) {
        swapped = Map.of(step.a(), script.block(step.a()), step.b(), script.block(step.b()));
    }

    void detonate(Step.Detonate step) {
        XY at = step.at();
        Block source = source(step);
        int color = source == null ? Pen.WHITE : source.color();
        double time = Math.max(script.when(at), last + STAGGER);
        last = time;
        boolean combo = step.kind() == DetonationKind.COMBO;
        if (combo && !at.equals(origin)) {
            time = deliver(at, time);
        }
        origin = at;
        conversions = 0;
        score.detonation(step, time);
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
        if (origin != null && step.fromShape() == null) {
            double time = Math.max(last, script.when(origin)) + Math.min(0.3, 0.02 * conversions++);
            script.show(time, 0.45, Effect.beam(origin, step.at(), step.block().color(), 0.2, 0.4));
            script.hold(step.at(), time + 0.18);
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
        HitAnimations.Gone gone = hits.gone(id);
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

    private void seek(@Nullable Block seeker, XY from, List<XY> targets, double time) {
        int color = seeker == null ? Pen.WHITE : seeker.color();
        for (XY target : targets) {
            fly(seeker, from, target, time);
            script.show(time + FLIGHT, 0.3, Effect.shockwave(target, color, 0.9));
        }
    }

    /** Has a swapped seeker carry its partner to where that fires, and gives the time of firing. */
    private double deliver(XY target, double time) {
        if (swapped.containsKey(target) || swapped.values().stream().noneMatch(Detonations::isSeeker)) {
            return time;
        }
        swapped.entrySet().stream()
                .sorted(Comparator.comparing(entry -> isSeeker(entry.getValue())))
                .forEach(entry -> fly(entry.getValue(), entry.getKey(), target, time));
        return time + FLIGHT;
    }

    private void fly(@Nullable Block block, XY from, XY target, double time) {
        Motion flight = script.flight(from, target, 1.1);
        script.show(time, FLIGHT, Effect.trail(flight, block == null ? Pen.WHITE : block.color()));
        if (block != null) {
            double spin = isSeeker(block) ? 720 : 0;
            script.act(
                    script.standIn(block),
                    time,
                    FLIGHT,
                    p -> flight.at(p).turned(spin * p).scaled(1 + 0.3 * Ease.hump(p)));
        }
        script.hold(target, time + FLIGHT);
    }

    private static boolean isSeeker(Block block) {
        SpecialDef special = block.special();
        return special != null && special.kind() == SpecialKind.SEEKER;
    }

    private static double distance(XY a, XY b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}
