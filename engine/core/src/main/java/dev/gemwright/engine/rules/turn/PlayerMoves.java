package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveValidator;
import dev.gemwright.engine.rules.state.State;

/** Plays the moves that count against the move limit. Each returns whether it was valid; if not, nothing changed. */
final class PlayerMoves {
    private final BoardConfig config;
    private final Grid grid;
    private final MoveValidator validator;
    private final Rounds rounds;
    private final Turn turn;
    private final RulesListener listener;
    private final Ring ring;
    private final int[] tapped = new int[2];

    PlayerMoves(State state, MoveValidator validator, Rounds rounds, Turn turn, RulesListener listener) {
        this.validator = validator;
        this.rounds = rounds;
        this.turn = turn;
        this.listener = listener;
        config = state.config;
        grid = state.grid;
        ring = new Ring(grid);
    }

    boolean swap(int a, int b) {
        if (!validator.canTrySwap(a, b)) {
            return false;
        }
        if (!validator.keepsSwap(a, b)) {
            listener.swapping(a, b);
            listener.swapRefused(a, b);
            return false;
        }
        return legalSwap(a, b);
    }

    /** Plays a swap that is known to be valid. */
    boolean legalSwap(int a, int b) {
        listener.swapping(a, b);
        turn.begin();
        grid.exchange(a, b);
        if (validator.reactsToSwap(a) || validator.reactsToSwap(b)) {
            rounds.swapped(b);
            rounds.swapped(a);
        }
        if (validator.swapFires(a, b)) {
            armIfSpecial(a, b);
            armIfSpecial(b, a);
        }
        turn.takeSwapMatches(a, b);
        turn.finishMove();
        return true;
    }

    boolean rotate(int cell, Rotation dir) {
        if (!ring.ofSquare(cell, dir) || !validator.canTryTurn(ring)) {
            return false;
        }
        boolean kept = validator.keepsTurn(ring);
        listener.rotating(ring, dir, kept);
        return kept && turnRing();
    }

    boolean shift(Step.Axis axis, int index, int by) {
        if (!ring.ofLine(axis, index, by) || !validator.canTryTurn(ring)) {
            return false;
        }
        boolean kept = validator.keepsTurn(ring);
        listener.shifting(ring, axis, index, by, kept);
        return kept && turnRing();
    }

    boolean tap(int cell) {
        if (cell == Geometry.NOWHERE) {
            return false;
        }
        turn.begin();
        if (validator.tapFires(cell)) {
            int partner = validator.tapPartner(cell);
            tapped[0] = cell;
            tapped[1] = partner;
            listener.tapping(cell, tapped, partner == Geometry.NOWHERE ? 1 : 2);
            if (partner != Geometry.NOWHERE) {
                rounds.firing.arm(partner, BlockInit.COLORLESS);
            }
            rounds.firing.arm(cell, BlockInit.COLORLESS);
            rounds.takeMatches(turn.moved);
        } else if (takeFlood(cell)) {
            listener.tapping(cell, rounds.groups.cells, rounds.groups.size(0));
        } else {
            return false;
        }
        turn.finishMove();
        return true;
    }

    boolean path(int[] path, int length) {
        MoveValidator.PathKind kind = validator.judgePath(path, length);
        if (!validator.isPlayable(kind, length)) {
            return false;
        }
        turn.begin();
        listener.drawing(path, length, kind == MoveValidator.PathKind.LOOP);
        validator.groupOfPath(rounds.groups, path, length, kind);
        turn.finishMove();
        return true;
    }

    private void armIfSpecial(int cell, int partner) {
        if (Blocks.isSpecial(grid.block(cell))) {
            rounds.firing.arm(cell, Blocks.color(grid.block(partner)));
        }
    }

    private boolean takeFlood(int cell) {
        if (config.preset() != Preset.COLLAPSE || grid.keys()[cell] == Grid.NO_KEY) {
            return false;
        }
        rounds.groups.addFlood(cell, false);
        return rounds.groups.size(0) >= config.minGroup();
    }

    private boolean turnRing() {
        turn.begin();
        ring.turn();
        for (int i = 0; i < ring.size; i++) {
            turn.moved.add(ring.cells[i]);
        }
        rounds.takeMatches(turn.moved);
        turn.finishMove();
        return true;
    }
}
