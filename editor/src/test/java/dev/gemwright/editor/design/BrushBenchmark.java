package dev.gemwright.editor.design;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;

/**
 * Times brush steps in a real window, one to a frame: from the mouse event, through everything that listens, to the end
 * of that frame's CSS and layout. Arguments are the ids of buttons to press first, such as {@code show-flow}. With
 * {@code meter} among them, bots measure the level, and are given time to be playing when each step comes.
 */
public final class BrushBenchmark extends AnimationTimer {
    private static final int WARM_UP = 300;
    private static final int MEASURED = 300;
    private static final int STROKE = 60;

    private static final String METER = "meter";
    private static final long METER_PAUSE_NANOS = 150_000_000;

    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final DesignWorkspace workspace = new DesignWorkspace(new Art());
    private final Scene scene = new Scene(new BorderPane(workspace.node()), 1440, 860);
    private final Deque<Integer> sides = new ArrayDeque<>(List.of(9, 64));
    private final List<Double> times = new ArrayList<>();
    private final BoardView board;
    private final boolean metered;
    private long lastStep;
    private LevelDocument document;
    private Level before;
    private int side;
    private int step;
    private long started;

    private BrushBenchmark(String[] buttons) {
        Theme.DARK.apply(scene);
        metered = List.of(buttons).contains(METER);
        if (metered) {
            workspace.addMeter(new LiveResults(openLevels), new SimpleBooleanProperty(true), () -> {});
        }
        Stage stage = new Stage();
        stage.setScene(scene);
        // Some window managers ignore the size of the scene.
        stage.setMinWidth(scene.getWidth());
        stage.setMinHeight(scene.getHeight());
        stage.show();
        board = (BoardView) scene.lookup("#design-board");
        scene.addPostLayoutPulseListener(this::laidOut);
        Stream.of(buttons).filter(id -> !id.equals(METER)).forEach(this::press);
        nextBoard();
    }

    public static void main(String[] args) {
        Platform.startup(() -> new BrushBenchmark(args).start());
    }

    @Override
    public void handle(long now) {
        if (board.getWidth() <= 0 || (metered && now - lastStep < METER_PAUSE_NANOS)) {
            return;
        }
        lastStep = now;
        int along = step % STROKE;
        if (along == 0) {
            mouse(MouseEvent.MOUSE_RELEASED, STROKE - 1);
            document.jumpTo(0);
            press("palette-crate");
        }
        before = document.level();
        started = System.nanoTime();
        mouse(along == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED, along);
    }

    private void laidOut() {
        if (started == 0) {
            return;
        }
        double millis = (System.nanoTime() - started) / 1e6;
        started = 0;
        if (document.level().equals(before)) {
            Platform.runLater(Platform::exit);
            throw new IllegalStateException("step " + step + " painted nothing");
        }
        if (step++ >= WARM_UP) {
            times.add(millis);
        }
        if (times.size() == MEASURED) {
            Collections.sort(times);
            System.out.printf(
                    Locale.ROOT,
                    "%dx%d: median %.1f ms, 95th percentile %.1f ms, worst %.1f ms%n",
                    side,
                    side,
                    times.get(MEASURED / 2),
                    times.get(MEASURED * 95 / 100),
                    times.get(MEASURED - 1));
            mouse(MouseEvent.MOUSE_RELEASED, STROKE - 1);
            nextBoard();
        }
    }

    private void nextBoard() {
        if (sides.isEmpty()) {
            stop();
            Platform.runLater(Platform::exit);
            return;
        }
        side = sides.remove();
        step = 0;
        times.clear();
        document = new LevelDocument(full(side), null);
        openLevels.show(document);
        workspace.enter(document);
    }

    /** A layer, a placed block and an overlay on every cell, and goals that count them. */
    private static Level full(int side) {
        Level level = Level.builder(BoardConfig.builder(side, side).build()).build();
        List<XY> all = IntStream.range(0, side * side)
                .mapToObj(i -> new XY(i % side, i / side))
                .toList();
        level = Painting.change(level, all, contents -> {
            XY at = contents.placed().at();
            return contents.with(cell -> cell.block(BlockInit.ofColor((at.x() + 2 * at.y()) % 5)));
        });
        for (String piece : List.of("jelly", "ice")) {
            Part part = PieceCatalogue.BUILT_IN.piece(piece).part();
            level = Goals.add(Painting.paint(level, all, part), part.goal().orElseThrow());
        }
        return level;
    }

    private void press(String id) {
        ((ButtonBase) scene.lookup("#" + id)).fire();
    }

    /** The stroke snakes along the rows, so that each step enters one new cell. */
    private void mouse(EventType<MouseEvent> type, int along) {
        int y = along / side;
        Point2D at = Cells.inScene(board, new XY(y % 2 == 0 ? along % side : side - 1 - along % side, y));
        boolean down = !type.equals(MouseEvent.MOUSE_RELEASED);
        MouseEvent event = new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                false,
                null);
        Event.fireEvent(board, event);
    }
}
