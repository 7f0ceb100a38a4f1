package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.playtest.gesture.Lane;
import dev.gemwright.editor.playtest.gesture.Mode;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws moves of every kind on the board that they would be made on. */
record MoveMarks(Marks marks, BoardSnapshot board) {
    static final Color HINT = Color.web("#ffe066");

    private static final Color PLAIN = Color.web("#dfe6f3");
    private static final int PODIUM = 3;
    private static final int MOST_BADGES = 40;

    /** The cells to take hold of, and the way that they go. */
    void show(Move move, Color color) {
        if (move instanceof Move.Swap swap) {
            if (center(swap.a()).distance(center(swap.b()))
                    < 1.1 * marks.geometry().cellSize()) {
                marks.frame(swap.a(), swap.b(), color);
            } else {
                marks.frame(swap.a(), swap.a(), color);
                marks.frame(swap.b(), swap.b(), color);
            }
        } else if (move instanceof Move.Tap tap) {
            marks.frame(tap.at(), tap.at(), color);
        } else if (move instanceof Move.Path path) {
            marks.area(Set.copyOf(path.cells()), color, 0.16);
        } else if (move instanceof Move.Rotate rotate) {
            marks.frame(rotate.at(), rotate.at().plus(1, 1), color);
        }
        Lane lane = lane(move);
        if (lane != null) {
            marks.frame(lane.cell(0), lane.cell(lane.size() - 1), color);
        }
        way(move, color);
    }

    /** Numbers the moves that this mode can make, from the best down, as far as there is room. */
    void rank(List<PredictedMove> moves, Mode mode) {
        Map<Point2D, Integer> spots = new LinkedHashMap<>();
        double room = marks.geometry().cellSize() * 0.45;
        for (int i = 0; i < moves.size() && spots.size() < MOST_BADGES; i++) {
            Move move = moves.get(i).move();
            Mode needed = Mode.of(move);
            Point2D at = spot(move);
            if ((needed == null || needed == mode)
                    && spots.keySet().stream().allMatch(other -> other.distance(at) > room)) {
                // Many lines and slides would cross each other.
                if (spots.size() < PODIUM || mode == Mode.SWAP || mode == Mode.ROTATE) {
                    way(move, i < PODIUM ? HINT : PLAIN);
                }
                spots.put(at, i);
            }
        }
        spots.forEach((at, i) -> marks.badge(String.valueOf(i + 1), at, i < PODIUM ? HINT : PLAIN));
    }

    private void way(Move move, Color color) {
        Lane lane = lane(move);
        if (lane != null) {
            marks.arrow(slide(move, lane), color);
        } else if (move instanceof Move.Swap swap) {
            Point2D a = center(swap.a());
            Point2D b = center(swap.b());
            Point2D inset = b.subtract(a).normalize().multiply(marks.geometry().cellSize() * 0.12);
            marks.arrow(List.of(a.midpoint(b), b.subtract(inset)), color);
            marks.arrow(List.of(a.midpoint(b), a.add(inset)), color);
        } else if (move instanceof Move.Path path && path.cells().size() > 1) {
            marks.arrow(path.cells().stream().map(this::center).toList(), color);
        } else if (move instanceof Move.Rotate rotate) {
            double sense = rotate.dir() == Rotation.CW ? 1 : -1;
            Point2D pivot = spot(move);
            double radius = marks.geometry().cellSize() * 0.36;
            marks.arrow(
                    IntStream.rangeClosed(2, 22)
                            .mapToDouble(i -> sense * i * Math.PI / 12)
                            .mapToObj(angle -> pivot.add(radius * Math.sin(angle), -radius * Math.cos(angle)))
                            .toList(),
                    color);
        }
    }

    private Point2D spot(Move move) {
        Lane lane = lane(move);
        if (lane != null) {
            // Off the centre, so that a row and a column that end on one cell both show.
            double aside = marks.geometry().cellSize() * 0.28;
            return slide(move, lane).get(1).add(lane.across() ? 0 : aside, lane.across() ? -aside : 0);
        } else if (move instanceof Move.Swap swap) {
            return center(swap.a()).midpoint(center(swap.b()));
        } else if (move instanceof Move.Rotate rotate) {
            return center(rotate.at()).midpoint(center(rotate.at().plus(1, 1)));
        } else if (move instanceof Move.Path path) {
            return center(path.cells().get(0));
        }
        return move instanceof Move.Tap tap ? center(tap.at()) : Point2D.ZERO;
    }

    /** From the block at one end of the lane to where it lands. */
    private List<Point2D> slide(Move move, Lane lane) {
        int by = lane.shortest(move instanceof Move.ShiftRow row ? row.by() : ((Move.ShiftColumn) move).by());
        int from = by > 0 ? 0 : lane.size() - 1;
        return List.of(center(lane.cell(from)), center(lane.cell(from + by)));
    }

    private @Nullable Lane lane(Move move) {
        if (move instanceof Move.ShiftRow shift) {
            return Lane.of(board, true, shift.row());
        }
        return move instanceof Move.ShiftColumn shift ? Lane.of(board, false, shift.col()) : null;
    }

    private Point2D center(XY at) {
        return marks.geometry().center(at);
    }
}
