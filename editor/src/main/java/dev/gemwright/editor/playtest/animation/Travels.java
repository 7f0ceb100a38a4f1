package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/** Blocks that trade places: swaps, turns, slides, belts and shuffles. */
final class Travels {
    private static final double SWAP = 0.15;
    private static final double CARRY = 0.26;
    private static final double SHUFFLE = 0.65;

    private final Script script;

    Travels(Script script) {
        this.script = script;
    }

    void swap(XY a, XY b) {
        move(SWAP, List.of(new Trip(b, a, Motion.pass(b, a, -0.2)), new Trip(a, b, Motion.pass(a, b, 0.18))));
    }

    void swapBack(XY a, XY b) {
        move(
                1.6 * SWAP,
                List.of(
                        new Trip(a, b, p -> Pose.between(a, b, Ease.overshoot(p))),
                        new Trip(b, a, p -> Pose.between(b, a, Ease.overshoot(p)))));
    }

    void rotate(Step.Rotate step) {
        XY at = step.at();
        List<XY> ring = List.of(at, at.plus(1, 0), at.plus(1, 1), at.plus(0, 1));
        boolean clockwise = step.dir() == Rotation.CW;
        List<Trip> trips = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            XY to = ring.get(Math.floorMod(i + (clockwise ? 1 : -1), ring.size()));
            trips.add(new Trip(ring.get(i), to, Motion.arc(ring.get(i), to, clockwise ? 0.2 : -0.2)));
        }
        move(CARRY, trips);
    }

    void carry(List<FallMove> moves) {
        List<Trip> trips = new ArrayList<>();
        for (FallMove move : moves) {
            Route route = Route.steady(move.path());
            trips.add(new Trip(move.from(), move.to(), p -> route.at(route.end() * Ease.inOut(p))));
        }
        move(CARRY, trips);
    }

    void shuffle(Step.Shuffle step) {
        script.announce("Shuffle", script.beat());
        script.pause(0.25);
        List<Trip> trips = new ArrayList<>();
        for (Step.Relocation move : step.moves()) {
            Motion arc = script.flight(move.from(), move.to(), 0.6);
            trips.add(new Trip(move.from(), move.to(), p -> arc.at(p).scaled(1 - 0.35 * Ease.hump(p))));
        }
        move(SHUFFLE, trips);
    }

    /** A move that was refused without a step still gets an answer: its blocks shake their heads. */
    void refuse(Move move) {
        List<XY> cells = List.of();
        if (move instanceof Move.Swap swap) {
            cells = List.of(swap.a(), swap.b());
        } else if (move instanceof Move.Tap tap) {
            cells = List.of(tap.at());
        }
        for (XY at : cells) {
            if (script.contains(at) && script.tile(at).block() != null) {
                script.act(script.block(at), 0, 0.3, Motion.shake(at));
            }
        }
    }

    private void move(double length, List<Trip> trips) {
        double time = script.beat();
        List<Block> blocks = trips.stream().map(trip -> script.block(trip.from)).toList();
        trips.forEach(trip -> script.put(trip.from, null));
        for (int i = 0; i < trips.size(); i++) {
            script.put(trips.get(i).to, blocks.get(i));
            script.act(blocks.get(i), time, length, trips.get(i).motion);
        }
        script.pause(length);
        script.beat();
    }

    private record Trip(XY from, XY to, Motion motion) {}
}
