package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Times the paths of one fall, which the journal gives without times, so that no two blocks are in one cell at once.
 *
 * <p>A block goes after those that start on its path and those that must pass the cell where it will rest. In that
 * order, each takes every step as soon as the cell ahead has been left.
 */
final class FallScheduler {
    private FallScheduler() {}

    /** A route for each path. A path whose index is {@code falling} or more starts off the board, in a queue. */
    static List<TimedPath> schedule(List<List<XY>> paths, int falling) {
        TimedPath[] routes = new TimedPath[paths.size()];
        Map<XY, Integer> left = new HashMap<>();
        for (int block : order(paths, falling)) {
            List<XY> path = paths.get(block);
            int[] arrivals = new int[path.size()];
            for (int i = 1; i < arrivals.length; i++) {
                arrivals[i] = Math.max(arrivals[i - 1] + 1, left.getOrDefault(path.get(i), 0));
                if (i > 1 || block < falling) {
                    left.put(path.get(i - 1), arrivals[i]);
                }
            }
            routes[block] = new TimedPath(path, arrivals);
        }
        return List.of(routes);
    }

    private static List<Integer> order(List<List<XY>> paths, int falling) {
        Map<XY, Integer> starters = new HashMap<>();
        Map<XY, Integer> resters = new HashMap<>();
        List<List<Integer>> followers = new ArrayList<>();
        for (int block = 0; block < paths.size(); block++) {
            List<XY> path = paths.get(block);
            if (block < falling) {
                starters.put(path.get(0), block);
            }
            resters.put(path.get(path.size() - 1), block);
            followers.add(new ArrayList<>());
        }
        int[] leaders = new int[paths.size()];
        for (int block = 0; block < paths.size(); block++) {
            for (XY cell : paths.get(block).subList(1, paths.get(block).size())) {
                int starter = starters.getOrDefault(cell, block);
                if (starter != block) {
                    followers.get(starter).add(block);
                    leaders[block]++;
                }
                int rester = resters.getOrDefault(cell, block);
                if (rester != block) {
                    followers.get(block).add(rester);
                    leaders[rester]++;
                }
            }
        }
        // Where blocks wait for each other in a ring, the one that waits for the fewest goes first.
        TreeSet<Integer> waiting = new TreeSet<>(
                Comparator.<Integer>comparingInt(block -> leaders[block]).thenComparingInt(block -> block));
        IntStream.range(0, paths.size()).forEach(waiting::add);
        List<Integer> order = new ArrayList<>();
        for (Integer next = waiting.pollFirst(); next != null; next = waiting.pollFirst()) {
            order.add(next);
            for (int follower : followers.get(next)) {
                if (waiting.remove(follower)) {
                    leaders[follower]--;
                    waiting.add(follower);
                }
            }
        }
        return order;
    }
}
