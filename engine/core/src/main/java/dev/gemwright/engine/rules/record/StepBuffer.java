package dev.gemwright.engine.rules.record;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** The steps of one move as they are written, and the cells that they touch. */
final class StepBuffer {
    private final Geometry geometry;
    private final List<Step> steps = new ArrayList<>();
    private final List<List<Change>> changes = new ArrayList<>();

    /** The changes of the step or the beat that was written to last. */
    private List<Change> latest = new ArrayList<>();

    private final BitSet region = new BitSet();
    private final List<Beat<?>> beats = new ArrayList<>();

    StepBuffer(Geometry geometry) {
        this.geometry = geometry;
    }

    /** Events that happen at once, gathered until they become one step. */
    final class Beat<T> {
        private final Function<List<T>, Step> toStep;
        private final List<T> events = new ArrayList<>();
        private final List<Change> ownChanges = new ArrayList<>();

        private Beat(Function<List<T>, Step> toStep) {
            this.toStep = toStep;
        }

        void add(T event) {
            events.add(event);
            latest = ownChanges;
        }

        private void end() {
            if (!events.isEmpty()) {
                StepBuffer.this.add(toStep.apply(List.copyOf(events)));
                latest.addAll(ownChanges);
                clear();
            }
        }

        private void clear() {
            events.clear();
            ownChanges.clear();
        }
    }

    /** A new kind of beat. Kinds that end together become steps in the order of these calls. */
    <T> Beat<T> beat(Function<List<T>, Step> toStep) {
        Beat<T> beat = new Beat<>(toStep);
        beats.add(beat);
        return beat;
    }

    void endBeats() {
        beats.forEach(Beat::end);
    }

    void add(Step step) {
        steps.add(step);
        latest = new ArrayList<>();
        changes.add(latest);
    }

    /** Adds to what the last step or event changed. */
    void note(Change change) {
        latest.add(change);
    }

    List<List<Change>> changes() {
        return changes;
    }

    /** The place of a cell, which joins the region. */
    XY at(int cell) {
        region.set(cell);
        return geometry.place(cell);
    }

    List<XY> at(int[] cells, int count) {
        List<XY> places = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            places.add(at(cells[i]));
        }
        return List.copyOf(places);
    }

    List<Step> steps() {
        return steps;
    }

    List<Integer> region() {
        List<Integer> cells = new ArrayList<>();
        for (int cell = region.nextSetBit(0); cell >= 0; cell = region.nextSetBit(cell + 1)) {
            cells.add(cell);
        }
        return cells;
    }

    void clear() {
        beats.forEach(Beat::clear);
        steps.clear();
        changes.clear();
        region.clear();
    }
}
