package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/** Moves chosen without a look at the board, so that many are invalid. */
record RandomMoves(Dice dice, RandomPieces pieces) {
    Move next() {
        XY at = pieces.aim();
        if (dice.percentIfNew(15)) {
            return dice.percent(70)
                    ? new Move.Elapse(dice.between(0, 12_000))
                    : new Move.AddSeconds(dice.between(0, 5));
        }
        return switch (dice.between(0, 14)) {
            case 0, 1 -> new Move.Swap(at, at.plus(dice.oneOf(Dir.values())));
            case 2 -> new Move.Swap(at, pieces.aim());
            case 3 -> new Move.Tap(at);
            case 4 -> new Move.Path(walk(at));
            case 5 -> new Move.Rotate(at, dice.oneOf(Rotation.values()));
            case 6 -> new Move.ShiftRow(at.y(), distance());
            case 7 -> new Move.ShiftColumn(at.x(), distance());
            case 8 -> new Move.EndTurn();
            case 9 -> new Move.AddMoves(dice.between(0, 3));
            default -> new Move.Apply(dice.percent(95) ? pieces.action(0) : pickedCells(at));
        };
    }

    private static Action pickedCells(XY at) {
        return new Action.CustomCells((cols, rows) -> List.of(at, at, new XY(cols - 1, 0), new XY(0, rows)));
    }

    private int distance() {
        return dice.percent(95) ? dice.between(-9, 9) : dice.percent(50) ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    }

    private List<XY> walk(XY start) {
        List<XY> cells = new ArrayList<>();
        XY at = start;
        for (int left = dice.between(0, 5); left > 0; left--) {
            cells.add(at);
            at = at.plus(dice.oneOf(Dir.values()));
        }
        return cells;
    }
}
