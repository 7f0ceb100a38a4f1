package dev.gemwright.editor.measure;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.List;
import java.util.function.Consumer;

/** Plays trials side by side in growing batches, so that there is soon a rough figure and then ever better ones. */
final class Batches {
    private static final List<Long> FIRST_SIZES = List.of(20L, 50L, 100L, 250L, 500L, 1_000L);
    private static final long LARGEST_STEP = 10_000;

    /** A trial, and how many of its games are known already. */
    record Order(Trial trial, long known) {}

    /** What the caller is told as the games go on. */
    sealed interface Event {}

    record Played(Results results) implements Event {}

    record Refused(Trial trial, String reason) implements Event {}

    record Finished() implements Event {}

    private Batches() {}

    /** Plays each trial up to this many games, and tells of every batch that adds to what is known. */
    static void play(List<Order> orders, long games, SimulationPause pause, Consumer<Event> publish)
            throws InterruptedException {
        List<Simulation> simulations =
                Lists.mapped(orders, order -> new Simulation(order.trial(), Trials.threads(), pause::await));
        for (long size = 0; size < games; ) {
            size = Math.min(games, after(size));
            for (int i = 0; i < orders.size(); i++) {
                if (size > orders.get(i).known()) {
                    try {
                        publish.accept(new Played(simulations.get(i).playTo(size)));
                    } catch (BoardException e) {
                        publish.accept(new Refused(orders.get(i).trial(), e.reason()));
                        return;
                    }
                }
            }
        }
        publish.accept(new Finished());
    }

    private static long after(long size) {
        return FIRST_SIZES.stream().filter(next -> next > size).findFirst().orElse(size + Math.min(size, LARGEST_STEP));
    }
}
