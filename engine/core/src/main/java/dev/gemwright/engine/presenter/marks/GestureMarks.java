package dev.gemwright.engine.presenter.marks;

import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the move that the player is making: a chain, a square to turn, a booster's area, a preview. */
public final class GestureMarks {
    private static final int ORANGE = 0xFF9F43;
    private static final int GREY = 0xB8C0CF;

    private final Pen pen;
    private final MarkShapes shapes;
    private final PlaySession session;
    private final Gestures gestures;

    public GestureMarks(Pen pen, PlaySession session, Gestures gestures) {
        this.pen = pen;
        this.session = session;
        this.gestures = gestures;
        shapes = new MarkShapes(pen, session.state().cols());
    }

    public void draw(@Nullable Forecast forecast) {
        Move intent = gestures.intent();
        if (intent instanceof Move.Apply apply && apply.action() instanceof Action.Splat splat) {
            shapes.area(square(Objects.requireNonNull(splat.at()), splat.radius()), ORANGE, 0.12);
        }
        if (forecast != null) {
            preview(forecast);
        }
        Pointer pointer = gestures.pointer();
        if (gestures.booster() != null && pointer != null) {
            shapes.frame(pointer.cell(), pointer.cell(), forecast == null ? GREY : ORANGE);
        } else if (intent instanceof Move.Rotate
                || (intent instanceof Move.Swap && forecast != null && gestures.held() == null)) {
            new MoveMarks(pen, session).show(intent);
        }
        if (gestures.pulled().isEmpty()) {
            gestures.picked().forEach(at -> shapes.frame(at, at, MarkShapes.WHITE));
        }
        if (!gestures.chain().isEmpty()) {
            chain(gestures.chain(), pointer);
        }
    }

    private void preview(Forecast forecast) {
        Set<XY> touched = new HashSet<>(forecast.reach());
        touched.addAll(forecast.damaged());
        touched.removeAll(forecast.cleared());
        shapes.area(touched, ORANGE, 0.25);
        shapes.area(forecast.cleared(), MarkShapes.WHITE, 0.3);
        for (Step.React react : forecast.reactions()) {
            XY far = react.piece() instanceof BlockInit block
                    ? react.at().plus(block.width() - 1, block.height() - 1)
                    : react.at();
            shapes.frame(react.at(), far, MarkShapes.GOLD);
        }
        forecast.made().forEach((at, block) -> {
            pen.ink(MarkShapes.WHITE, 1);
            pen.disc(at.x(), at.y(), 0.48);
            pen.block(block, at.x(), at.y(), 0.82);
        });
    }

    private void chain(List<XY> path, @Nullable Pointer pointer) {
        PathCheck check = session.lookahead().pathAt(path);
        int color = !check.valid() ? GREY : check.loop() ? MarkShapes.GOLD : MarkShapes.WHITE;
        List<Point> points = path.stream().map(Point::of).toList();
        Point end = points.get(points.size() - 1);
        if (pointer != null && !check.loop()) {
            shapes.lines(List.of(List.of(end, new Point(pointer.x(), pointer.y()))), GREY, 0.6);
        }
        shapes.lines(List.of(points), color, 2.6);
        int length = check.cells().size();
        String words = !check.valid()
                ? "Too short: " + length + " of "
                        + session.level().config().chain().minLength()
                : check.loop() ? "Loop" : "" + length;
        // Far enough up to show above a finger.
        shapes.badge(words, end.plus(0, -0.7), color);
    }

    private Set<XY> square(XY centre, int radius) {
        int cols = session.state().cols();
        return IntStream.range(0, cols * session.state().rows())
                .mapToObj(i -> new XY(i % cols, i / cols))
                .filter(at -> Math.max(Math.abs(at.x() - centre.x()), Math.abs(at.y() - centre.y())) <= radius)
                .collect(Collectors.toSet());
    }
}
