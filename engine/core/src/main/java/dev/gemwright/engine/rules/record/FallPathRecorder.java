package dev.gemwright.engine.rules.record;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes down the paths that blocks travel: those of one fall step, and those round a ring. */
final class FallPathRecorder {
    private final State state;
    private final Geometry geometry;
    private final StepBuffer buffer;
    private final Map<Integer, List<XY>> paths = new LinkedHashMap<>();
    private final Map<Integer, Arrival> arrivals = new HashMap<>();

    /** For each spawner, where its blocks of this step waited, the highest first. */
    private final Map<Integer, List<XY>> stacks = new HashMap<>();

    private record Arrival(Block block, XY entry, int stack) {}

    FallPathRecorder(State state, StepBuffer buffer) {
        this.state = state;
        this.buffer = buffer;
        geometry = state.geometry;
    }

    void fall(int from, int entry, int to) {
        List<XY> path = paths.computeIfAbsent(state.grid.id(from), id -> new ArrayList<>(List.of(buffer.at(from))));
        addLine(path, entry, to);
    }

    void spawn(int spawner, int cell) {
        List<XY> waiting = stacks.computeIfAbsent(spawner, first -> new ArrayList<>());
        int stack = waiting.size();
        XY entry = geometry.place(spawner);
        waiting.add(0, entry.plus(0, -stack - 1));
        List<XY> path = new ArrayList<>(waiting);
        addLine(path, spawner, cell);
        paths.put(state.grid.id(cell), path);
        arrivals.put(state.grid.id(cell), new Arrival(state.blockIn(cell), entry, stack));
    }

    /** Adds the fall step, if anything moved since the last one. */
    void endFall() {
        List<FallMove> moves = new ArrayList<>();
        List<RefillSpawn> spawns = new ArrayList<>();
        paths.forEach((id, path) -> {
            XY to = path.get(path.size() - 1);
            Arrival arrival = arrivals.get(id);
            if (arrival == null) {
                moves.add(new FallMove(id, path.get(0), to, List.copyOf(path)));
            } else {
                XY entry = arrival.entry();
                spawns.add(new RefillSpawn(
                        arrival.block(), entry.x(), entry, to, path.size() - 1, arrival.stack(), List.copyOf(path)));
            }
        });
        if (!paths.isEmpty()) {
            buffer.add(new Step.Fall(List.copyOf(moves), List.copyOf(spawns)));
        }
        clear();
    }

    /** Where the ring's blocks go in a turn of this many places, forwards if positive, cell by cell. */
    List<FallMove> round(Ring ring, int by) {
        List<FallMove> moves = new ArrayList<>();
        for (int i = 0; i < ring.size; i++) {
            List<XY> path = new ArrayList<>();
            for (int step = 0; step <= Math.abs(by); step++) {
                path.add(buffer.at(ring.cells[Math.floorMod(i + step * Integer.signum(by), ring.size)]));
            }
            if (!state.grid.isEmpty(ring.cells[i])) {
                moves.add(new FallMove(
                        state.grid.id(ring.cells[i]), path.get(0), path.get(path.size() - 1), List.copyOf(path)));
            }
        }
        return List.copyOf(moves);
    }

    static List<FallMove> reversed(List<FallMove> moves) {
        List<FallMove> back = new ArrayList<>();
        for (FallMove move : moves) {
            List<XY> path = new ArrayList<>(move.path());
            Collections.reverse(path);
            back.add(new FallMove(move.blockId(), move.to(), move.from(), List.copyOf(path)));
        }
        return List.copyOf(back);
    }

    void clear() {
        paths.clear();
        arrivals.clear();
        stacks.clear();
    }

    private void addLine(List<XY> path, int from, int to) {
        int dx = Integer.signum(geometry.x(to) - geometry.x(from));
        int dy = Integer.signum(geometry.y(to) - geometry.y(from));
        for (int cell = from; cell != to; cell = geometry.step(cell, dx, dy)) {
            path.add(buffer.at(cell));
        }
        path.add(buffer.at(to));
    }
}
