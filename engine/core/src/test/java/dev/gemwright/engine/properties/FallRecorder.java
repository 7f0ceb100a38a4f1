package dev.gemwright.engine.properties;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers single steps of blocks into a fall step, which lists them in order of id. */
final class FallRecorder {
    private final Map<Integer, List<XY>> paths = new TreeMap<>();
    private final Map<Integer, Arrival> arrivals = new HashMap<>();
    private final Map<XY, Integer> stacks = new HashMap<>();

    private record Arrival(Block block, XY entry, int stack) {}

    /** The same step, with a fall's blocks in order of id. */
    static Step inOrder(Step step) {
        if (!(step instanceof Step.Fall fall)) {
            return step;
        }
        List<FallMove> moves = new ArrayList<>(fall.moves());
        List<RefillSpawn> spawns = new ArrayList<>(fall.spawns());
        moves.sort(Comparator.comparingInt(FallMove::blockId));
        spawns.sort(Comparator.comparingInt(spawn -> spawn.block().id()));
        return new Step.Fall(moves, spawns);
    }

    void moved(Block block, XY from, List<XY> way) {
        paths.computeIfAbsent(block.id(), id -> new ArrayList<>(List.of(from))).addAll(way);
    }

    void spawned(Block block, List<XY> way) {
        XY entry = way.get(0);
        int stack = stacks.merge(entry, 1, Integer::sum) - 1;
        List<XY> path = new ArrayList<>(way);
        for (int above = 1; above <= stack + 1; above++) {
            path.add(0, entry.plus(0, -above));
        }
        paths.put(block.id(), path);
        arrivals.put(block.id(), new Arrival(block, entry, stack));
    }

    /** Adds the fall step if anything moved, and returns whether it did. */
    boolean endInto(List<Step> steps) {
        if (paths.isEmpty()) {
            return false;
        }
        List<FallMove> moves = new ArrayList<>();
        List<RefillSpawn> spawns = new ArrayList<>();
        paths.forEach((id, path) -> {
            XY to = path.get(path.size() - 1);
            Arrival came = arrivals.get(id);
            if (came == null) {
                moves.add(new FallMove(id, path.get(0), to, path));
            } else {
                XY entry = came.entry();
                spawns.add(new RefillSpawn(came.block(), entry.x(), entry, to, path.size() - 1, came.stack(), path));
            }
        });
        steps.add(new Step.Fall(moves, spawns));
        paths.clear();
        arrivals.clear();
        stacks.clear();
        return true;
    }
}
