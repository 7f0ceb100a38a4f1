package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Ring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Says what a legal move makes, and how large that is, without playing it. */
public final class MovePredictor {
    private static final int PER_BLOCK = 10;
    private static final int COMBO = 300;
    private static final int COLOR_CLEAR_SWAP = 150;
    private static final int TAPPED_SPECIAL = 45;
    private static final int MATCHED_SPECIAL = 40;
    private static final int PER_RANK = 20;

    private final Grid grid;
    private final MatchFinder finder;
    private final MoveValidator validator;
    private final Ring ring;
    private final Groups group;
    private final int[] path;

    private MatchShape shape = MatchShape.GROUP;
    private int length;
    private int value;

    public MovePredictor(Grid grid, MatchFinder finder, MoveValidator validator) {
        this.grid = grid;
        this.finder = finder;
        this.validator = validator;
        ring = new Ring(grid);
        group = new Groups(grid.geometry, grid.keys());
        path = new int[grid.geometry.size + 1];
    }

    /** Every move of the list with its prediction, those of the highest value first. */
    public List<PredictedMove> rank(MoveList list, IntUnaryOperator valueOf) {
        int[] moves = new int[list.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = list.get(i);
        }
        Arrays.sort(moves);
        List<PredictedMove> ranked = new ArrayList<>();
        for (int move : moves) {
            predict(list, move);
            ranked.add(PredictedMove.of(list.unpack(move), shape, length, valueOf.applyAsInt(move)));
        }
        ranked.sort((one, other) -> Integer.compare(other.value(), one.value()));
        return List.copyOf(ranked);
    }

    /** The move that makes the largest match or blast, whatever the goals, of a list that has one. */
    public int largest(MoveList list) {
        int best = 0;
        int bestValue = -1;
        for (int i = 0; i < list.size(); i++) {
            int move = list.get(i);
            predict(list, move);
            if (value > bestValue || (value == bestValue && move < best)) {
                best = move;
                bestValue = value;
            }
        }
        return best;
    }

    private void predict(MoveList list, int move) {
        int cell = MoveList.cell(move);
        int argument = MoveList.argument(move);
        shape = MatchShape.GROUP;
        length = 0;
        value = 0;
        switch (MoveList.kind(move)) {
            case MoveList.SWAP -> swap(cell, argument);
            case MoveList.TAP -> tap(cell);
            case MoveList.PATH -> {
                int drawn = list.copyPath(move, path);
                validator.groupOfPath(group, path, drawn, validator.judgePath(path, drawn));
                consider(group, 0);
            }
            case MoveList.ROTATE -> turn(ring.ofSquare(cell, MoveList.rotation(move)));
            case MoveList.SHIFT_ROW -> turn(ring.ofLine(Step.Axis.ROW, grid.geometry.y(cell), argument));
            default -> turn(ring.ofLine(Step.Axis.COL, grid.geometry.x(cell), argument));
        }
    }

    private void swap(int a, int b) {
        ring.ofPair(a, b);
        turn(true);
        if (validator.swapFires(a, b)) {
            boolean combo = grid.hasSpecial(a) && grid.hasSpecial(b);
            value += combo ? COMBO : validator.swapsColorClear(a, b) ? COLOR_CLEAR_SWAP : TAPPED_SPECIAL;
            length = length > 0 ? length : combo ? 2 : 1;
        }
    }

    private void tap(int cell) {
        if (validator.tapFires(cell)) {
            length = validator.tapPartner(cell) == Geometry.NOWHERE ? 1 : 2;
            value = length == 1 ? TAPPED_SPECIAL : COMBO;
        } else {
            grid.catchUp();
            group.clear();
            group.addFlood(cell, false);
            consider(group, 0);
        }
    }

    private void turn(boolean moves) {
        Groups groups = finder.predict(ring);
        for (int index = 0; moves && index < groups.count(); index++) {
            boolean holdsMovedCell = false;
            for (int i = 0; i < ring.size; i++) {
                holdsMovedCell |= groups.groupOf(ring.cells[i]) == index;
            }
            if (holdsMovedCell) {
                consider(groups, index);
            }
        }
    }

    private void consider(Groups groups, int index) {
        int rank = rankOf(groups.shape(index));
        int size = groups.size(index);
        if (length == 0 || rank > rankOf(shape) || (rank == rankOf(shape) && size > length)) {
            shape = groups.shape(index);
            length = size;
        }
        value += size * PER_BLOCK + rank * PER_RANK;
        for (int i = 0; i < size; i++) {
            value += grid.hasSpecial(groups.cell(index, i)) ? MATCHED_SPECIAL : 0;
        }
    }

    private static int rankOf(MatchShape shape) {
        return switch (shape) {
            case THREE, GROUP -> 0;
            case FOUR -> 1;
            case SQUARE -> 2;
            case L, T, CROSS -> 3;
            case FIVE -> 5;
            case LONGER -> 6;
        };
    }
}
