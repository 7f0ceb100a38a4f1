package dev.gemwright.engine.presenter.marks;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.gesture.GestureMode;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.Lane;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws moves of every kind on the board that they would be made on. */
public final class MoveMarks {
    private static final int PLAIN = 0xDFE6F3;
    private static final int BEST_FEW = 3;
    private static final int MOST_BADGES = 40;

    private final MarkShapes shapes;
    private final PlaySession session;

    public MoveMarks(Pen pen, PlaySession session) {
        shapes = new MarkShapes(pen, session.state().cols());
        this.session = session;
    }

    /** Shows a move in gold, with rings that draw the eye to it while {@code pulse} runs from 0 to 1. */
    public void hint(Move move, double pulse) {
        Forecast group = move instanceof Move.Tap ? session.lookahead().forecast(move) : null;
        if (group != null) {
            shapes.area(group.cleared(), MarkShapes.GOLD, 0.16);
        }
        show(move, MarkShapes.GOLD);
        if (pulse < 1) {
            double wave = 2 * pulse % 1;
            Point at = badgePlace(move);
            shapes.pen().ink(MarkShapes.GOLD, 1 - wave);
            shapes.pen().ring(at.x(), at.y(), 0.5 + wave, 0.04 + 0.12 * (1 - wave));
        }
    }

    /** Dims all but a tutorial step's cells, if it names any, and shows its move unless the player is making one. */
    public void teach(TutorialStep step, boolean showsMove) {
        BoardSnapshot board = session.state();
        Set<XY> lit = new HashSet<>(step.cells());
        shapes.pen().ink(Pen.DARK, 0.62);
        for (int cell = 0; cell < board.cells().size() && !lit.isEmpty(); cell++) {
            XY at = new XY(cell % board.cols(), cell / board.cols());
            if (!lit.contains(at) && board.cells().get(cell).kind() != CellKind.BLOCKED) {
                shapes.fill(at);
            }
        }
        if (showsMove) {
            show(step.move(), MarkShapes.GOLD);
        }
    }

    /** Shows the cells to take hold of, and the way that they go. */
    public void show(Move move) {
        show(move, MarkShapes.WHITE);
    }

    /** Numbers the moves that the present mode can make, from the best down, as far as there is room. */
    public void rank(Gestures gestures) {
        List<PredictedMove> moves = session.lookahead().moves();
        GestureMode mode = gestures.mode();
        Map<Point, Integer> badges = new LinkedHashMap<>();
        for (int i = 0; i < moves.size() && badges.size() < MOST_BADGES; i++) {
            Move move = moves.get(i).move();
            Point at = badgePlace(move);
            if (gestures.modeFor(move) == mode
                    && badges.keySet().stream().allMatch(other -> other.distanceTo(at) > 0.45)) {
                // Many lines and slides would cross each other.
                if (badges.size() < BEST_FEW || mode == GestureMode.SWAP || mode.rotates()) {
                    arrows(move, i < BEST_FEW ? MarkShapes.GOLD : PLAIN);
                }
                badges.put(at, i);
            }
        }
        badges.forEach((at, i) -> shapes.badge(String.valueOf(i + 1), at, i < BEST_FEW ? MarkShapes.GOLD : PLAIN));
    }

    private void show(Move move, int color) {
        Lane lane = lane(move);
        if (lane != null) {
            shapes.frame(lane.cell(0), lane.cell(lane.size() - 1), color);
        } else if (move instanceof Move.Swap swap && Point.of(swap.a()).distanceTo(Point.of(swap.b())) < 1.1) {
            shapes.frame(swap.a(), swap.b(), color);
        } else if (move instanceof Move.Swap swap) {
            shapes.frame(swap.a(), swap.a(), color);
            shapes.frame(swap.b(), swap.b(), color);
        } else if (move instanceof Move.Tap tap) {
            shapes.frame(tap.at(), tap.at(), color);
        } else if (move instanceof Move.Path path) {
            shapes.area(new HashSet<>(path.cells()), color, 0.16);
        } else if (move instanceof Move.Rotate rotate) {
            shapes.frame(rotate.at(), rotate.at().plus(1, 1), color);
        }
        arrows(move, color);
    }

    private void arrows(Move move, int color) {
        Lane lane = lane(move);
        if (lane != null) {
            shapes.arrow(slide(move, lane), color);
        } else if (move instanceof Move.Swap swap) {
            Point a = Point.of(swap.a());
            Point b = Point.of(swap.b());
            shapes.arrow(List.of(a.midpoint(b), b.towards(a, 0.12)), color);
            shapes.arrow(List.of(a.midpoint(b), a.towards(b, 0.12)), color);
        } else if (move instanceof Move.Path path && path.cells().size() > 1) {
            shapes.arrow(path.cells().stream().map(Point::of).toList(), color);
        } else if (move instanceof Move.Rotate rotate) {
            double step = (rotate.dir() == Rotation.CW ? Math.PI : -Math.PI) / 12;
            Point pivot = badgePlace(move);
            IntStream turns = IntStream.range(2, 23);
            shapes.arrow(turns.mapToObj(i -> pivot.around(0.36, i * step)).toList(), color);
        }
    }

    private Point badgePlace(Move move) {
        Lane lane = lane(move);
        if (lane != null) {
            // Off the centre, so that a row and a column that end on one cell both show.
            return slide(move, lane).get(1).plus(lane.across() ? 0 : 0.28, lane.across() ? -0.28 : 0);
        } else if (move instanceof Move.Swap swap) {
            return Point.of(swap.a()).midpoint(Point.of(swap.b()));
        } else if (move instanceof Move.Rotate rotate) {
            return Point.of(rotate.at()).plus(0.5, 0.5);
        } else if (move instanceof Move.Path path) {
            return Point.of(path.cells().get(0));
        }
        return move instanceof Move.Tap tap ? Point.of(tap.at()) : new Point(0, 0);
    }

    /** From the block at one end of the lane to where it lands. */
    private static List<Point> slide(Move move, Lane lane) {
        int by = lane.shortest(Lane.distanceOf(move));
        int from = by > 0 ? 0 : lane.size() - 1;
        return List.of(Point.of(lane.cell(from)), Point.of(lane.cell(from + by)));
    }

    private @Nullable Lane lane(Move move) {
        return Lane.of(session.state(), move);
    }
}
