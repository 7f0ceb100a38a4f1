package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.playtest.animation.Pen;
import dev.gemwright.editor.playtest.gesture.Gestures;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.hint.Forecast;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws what the player's hand is doing: a chain, a square to turn, a booster's area, a preview. */
record GestureMarks(Marks marks, BoardView view, PlayedGame game) {
    private static final Color AREA = Color.web("#ff9f43");
    private static final Color SHORT = Color.web("#b8c0cf");

    void draw(@Nullable Forecast forecast) {
        Gestures hand = game.gestures();
        Move intent = hand.intent();
        if (intent instanceof Move.Apply apply && apply.action() instanceof Action.Splat splat) {
            marks.area(square(Objects.requireNonNull(splat.at()), splat.radius()), AREA, 0.12);
        }
        if (forecast != null) {
            preview(forecast);
        }
        Pointer pointer = hand.pointer();
        if (hand.aim() != null && pointer != null) {
            marks.frame(pointer.cell(), pointer.cell(), forecast == null ? SHORT : AREA);
        } else if (intent instanceof Move.Rotate
                || (intent instanceof Move.Swap && forecast != null && hand.held() == null)) {
            new MoveMarks(marks, game.session().state()).show(intent, Color.WHITE);
        }
        if (hand.pulled().isEmpty()) {
            game.picked().forEach(at -> marks.frame(at, at, Color.WHITE));
        }
        if (!hand.chain().isEmpty()) {
            chain(hand.chain(), pointer);
        }
    }

    private void preview(Forecast forecast) {
        Set<XY> touched = new HashSet<>(forecast.reach());
        touched.addAll(forecast.damaged());
        touched.removeAll(forecast.cleared());
        marks.area(touched, AREA, 0.25);
        marks.area(forecast.cleared(), Color.WHITE, 0.3);
        forecast.made().forEach((at, block) -> {
            Pen pen =
                    new CanvasPen(marks.graphics(), marks.geometry(), view.art().loadedSkin());
            pen.ink(Pen.WHITE, 1);
            pen.disc(at.x(), at.y(), 0.48);
            view.drawPiece(view.art().block(block), at.x(), at.y(), 0.82, 1);
        });
    }

    private void chain(List<XY> path, @Nullable Pointer pointer) {
        PathCheck check = game.gestures().lookahead().pathAt(path);
        ChainRules rules = game.session().level().config().chain();
        Color color = !check.valid() ? SHORT : check.loop() ? MoveMarks.HINT : Color.WHITE;
        List<Point2D> points = path.stream().map(marks.geometry()::center).toList();
        if (pointer != null && !check.loop()) {
            Point2D loose = marks.geometry().center(pointer.x(), pointer.y());
            marks.line(List.of(points.get(points.size() - 1), loose), SHORT, 0.6);
        }
        marks.line(points, color, 2.6);
        int length = check.cells().size();
        String words = !check.valid()
                ? "Too short: " + length + " of " + rules.minLength()
                : check.loop() ? "Loop" : "" + length;
        XY end = path.get(path.size() - 1);
        marks.badge(words, marks.geometry().center(end.x(), end.y() - 0.55), color);
    }

    private Set<XY> square(XY centre, int radius) {
        int cols = marks.geometry().cols();
        return IntStream.range(0, cols * marks.geometry().rows())
                .mapToObj(i -> new XY(i % cols, i / cols))
                .filter(at -> Math.max(Math.abs(at.x() - centre.x()), Math.abs(at.y() - centre.y())) <= radius)
                .collect(Collectors.toSet());
    }
}
