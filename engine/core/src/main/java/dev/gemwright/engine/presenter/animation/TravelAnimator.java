package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks that trade places: swaps, turns, slides, belts and shuffles. */
record TravelAnimator(Timeline timeline) {
    private static final double SWAP = 0.15;
    private static final double CARRY = 0.26;
    private static final double SHUFFLE = 0.65;

    void swap(Step.Swap step) {
        XY a = step.a();
        XY b = step.b();
        move(
                SWAP,
                List.of(
                        new Trip(step.bBlock(), a, Motion.pass(b, a, -0.2)),
                        new Trip(step.aBlock(), b, Motion.pass(a, b, 0.18))));
    }

    void swapBack(Step.SwapBack step) {
        XY a = step.a();
        XY b = step.b();
        Trip there = new Trip(step.bBlock(), b, p -> Pose.between(a, b, Easing.overshoot(p)));
        move(1.6 * SWAP, List.of(there, new Trip(step.aBlock(), a, p -> Pose.between(b, a, Easing.overshoot(p)))));
    }

    void rotate(Step.Rotate step) {
        XY at = step.at();
        List<XY> ring = List.of(at, at.plus(1, 0), at.plus(1, 1), at.plus(0, 1));
        boolean clockwise = step.dir() == Rotation.CW;
        List<Trip> trips = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            XY to = ring.get(Math.floorMod(i + (clockwise ? 1 : -1), ring.size()));
            trips.add(new Trip(step.blocks().get(i), to, Motion.arc(ring.get(i), to, clockwise ? 0.2 : -0.2)));
        }
        move(CARRY, trips);
    }

    void carry(List<FallMove> moves) {
        List<Trip> trips = new ArrayList<>();
        for (FallMove move : moves) {
            TimedPath route = TimedPath.steady(move.path());
            trips.add(new Trip(move.blockId(), move.to(), p -> route.at(route.end() * Easing.inOut(p))));
        }
        move(CARRY, trips);
    }

    void shuffle(Step.Shuffle step) {
        timeline.announce("Shuffle");
        timeline.lastAtLeast(0.25);
        List<Trip> trips = new ArrayList<>();
        for (Step.Relocation move : step.moves()) {
            Motion arc = timeline.flight(move.from(), move.to(), 0.6);
            trips.add(new Trip(move.blockId(), move.to(), p -> arc.at(p).scaled(1 - 0.35 * Easing.hump(p))));
        }
        move(SHUFFLE, trips);
    }

    /** A move that was refused without a step still gets an answer: its blocks shake. */
    void refuse(Move move) {
        List<XY> cells = List.of();
        if (move instanceof Move.Swap swap) {
            cells = List.of(swap.a(), swap.b());
        } else if (move instanceof Move.Tap tap) {
            cells = List.of(tap.at());
        }
        cells.forEach(at -> timeline.move(at, 0, 0.3, Motion.shake(at)));
    }

    private void move(double length, List<Trip> trips) {
        double time = timeline.waitForAll();
        // All leave before any arrives, as they take each other's places.
        List<@Nullable Block> blocks = new ArrayList<>();
        trips.forEach(trip -> blocks.add(timeline.take(trip.blockId)));
        for (int i = 0; i < trips.size(); i++) {
            Block block = blocks.get(i);
            if (block != null) {
                timeline.put(trips.get(i).to, block);
                timeline.move(block, time, length, trips.get(i).motion);
            }
        }
        timeline.lastAtLeast(length);
        timeline.waitForAll();
    }

    private record Trip(int blockId, XY to, Motion motion) {}
}
