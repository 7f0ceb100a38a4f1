package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.state.State;
import java.util.List;

/** The finale of a win: each move left turns a random block into a special, and every special fires. */
final class SpecialsForMovesLeft implements Mechanic.OnWin {
    /** Firing makes new specials, and a board may have fewer blocks than there are moves, so it is done up to this often. */
    private static final int MAX_WAVES = 5;

    private final BoardOperations board;
    private final State state;
    private final Grid grid;
    private final List<SpecialDef> specials;
    private final int[] candidates;

    SpecialsForMovesLeft(BoardOperations board) {
        this.board = board;
        state = board.state;
        grid = state.grid;
        specials = state.config.winBonus().specials();
        candidates = new int[grid.geometry.size];
    }

    static boolean isUsedBy(State state) {
        return !state.config.winBonus().specials().isEmpty();
    }

    @Override
    public void won() {
        int left = state.progress.movesToSpare();
        for (int wave = 0; wave < MAX_WAVES && state.progress.movesToSpare() > 0; wave++) {
            left -= convert(left);
            if (!hasFreeSpecial()) {
                return;
            }
            board.fireEverySpecial();
        }
    }

    /** Converts up to this many blocks, and returns how many. */
    private int convert(int most) {
        int count = 0;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Blocks.isNormal(grid.block(cell)) && grid.isMovable(cell)) {
                candidates[count++] = cell;
            }
        }
        int converted = Math.min(most, count);
        for (int i = 0; i < converted; i++) {
            int cell = state.progress.rng.take(candidates, count--);
            board.convert(cell, specials.get(specials.size() == 1 ? 0 : state.progress.rng.pick(specials.size())));
        }
        return converted;
    }

    private boolean hasFreeSpecial() {
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            if ((band.specials & ~band.locked) != 0) {
                return true;
            }
        }
        return false;
    }
}
