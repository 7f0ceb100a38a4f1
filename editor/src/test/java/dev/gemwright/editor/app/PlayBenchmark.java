package dev.gemwright.editor.app;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** Times F5 and the cascades of a 9x9 level in a 1280x720 window. docs/performance.md has the command and the method. */
public final class PlayBenchmark {
    private static final int ENTRIES = 20;
    private static final int MOVES = 12;
    private static final Level LEVEL = Level.builder(BoardConfig.builder(9, 9)
                    .colors(5)
                    .moveLimit(99)
                    .goals(List.of(GoalDef.clearColor(0, 9_999)))
                    .build())
            .build();

    private final Stage stage = new Stage();
    private final StudioWindow window;

    private PlayBenchmark(Path home) throws IOException {
        Path file = Files.writeString(home.resolve("nine.level.json"), LevelFormat.write(LEVEL));
        window = new StudioWindow(
                stage,
                new ScriptedPicker(),
                new SettingsStore(home.resolve("settings.json")),
                ScratchHome.housekeeping(home, unused -> {}));
        stage.setWidth(1280);
        stage.setHeight(720);
        stage.show();
        window.open(List.of(file));
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("prism.order", "sw");
        Path home = Files.createTempDirectory(Files.createDirectories(Path.of("editor/target")), "benchmark");
        Platform.startup(() -> {});
        try {
            PlayBenchmark benchmark = onWindow(() -> new PlayBenchmark(home));
            // A designer looks at the level before playing it.
            Thread.sleep(4_000);
            benchmark.entries();
            benchmark.cascades();
        } finally {
            Platform.exit();
        }
    }

    private void entries() throws InterruptedException, ExecutionException {
        System.out.printf(Locale.ROOT, "F5 to a playable board, first time: %.0f ms%n", enter());
        List<Double> later = new ArrayList<>();
        for (int i = 0; i < ENTRIES; i++) {
            long seed = i + 2L;
            onWindow(() -> press(KeyCode.F5, false));
            // After an edit the level is dealt again, which is the dearer case.
            onWindow(() -> {
                window.desk()
                        .current()
                        .orElseThrow()
                        .edit(
                                "Seed",
                                level -> level.toBuilder()
                                        .config(level.config().toBuilder()
                                                .seed(seed)
                                                .build())
                                        .build());
                return null;
            });
            Thread.sleep(400);
            later.add(enter());
        }
        Collections.sort(later);
        System.out.printf(
                Locale.ROOT,
                "F5 to a playable board, %d later times: median %.0f ms, worst %.0f ms%n",
                ENTRIES,
                later.get(ENTRIES / 2),
                later.get(ENTRIES - 1));
    }

    /** The milliseconds from the key until the first frame of Play has been rendered. */
    private double enter() throws InterruptedException, ExecutionException {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long pressed = onWindow(() -> {
            long start = System.nanoTime();
            press(KeyCode.F5, false);
            if (!stage.getScene().lookup("#play").isVisible()) {
                throw new IllegalStateException("F5 did not open Play");
            }
            afterLayout(() -> Platform.runLater(() -> {
                // A snapshot queues behind the frame on the render thread.
                new Rectangle(1, 1).snapshot(null, null);
                drawn.complete(System.nanoTime());
            }));
            return start;
        });
        double millis = (drawn.get() - pressed) / 1e6;
        Thread.sleep(1_000);
        return millis;
    }

    private void afterLayout(Runnable action) {
        Scene scene = stage.getScene();
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                action.run();
            }
        });
        Platform.requestNextPulse();
    }

    private void cascades() throws InterruptedException, ExecutionException {
        List<Double> frames = new ArrayList<>();
        double slowest = Double.MAX_VALUE;
        for (int i = 0; i < MOVES; i++) {
            List<Double> move = onWindow(() -> {
                        press(KeyCode.H, true);
                        Frames timer = new Frames((BoardView) stage.getScene().lookup("#play-board"));
                        timer.start();
                        return timer.done;
                    })
                    .get();
            slowest = Math.min(slowest, rate(move));
            frames.addAll(move);
        }
        Collections.sort(frames);
        System.out.printf(
                Locale.ROOT,
                "%d moves, %d frames: %.1f a second, %.1f in the slowest move; 95th frame %.0f ms, worst %.0f ms%n",
                MOVES,
                frames.size(),
                rate(frames),
                slowest,
                frames.get(frames.size() * 95 / 100),
                frames.get(frames.size() - 1));
    }

    private static double rate(List<Double> frames) {
        return 1000 / frames.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    private KeyCode press(KeyCode key, boolean shift) {
        Scene scene = stage.getScene();
        Event.fireEvent(
                Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false));
        return key;
    }

    private static <T> T onWindow(Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get();
    }

    /** The milliseconds between the pulses in which the board was redrawn, until one comes in which it was not. */
    private static final class Frames extends AnimationTimer {
        final CompletableFuture<List<Double>> done = new CompletableFuture<>();
        private final List<Double> frames = new ArrayList<>();
        private final BoardView board;
        private boolean redrawn;
        private final Decoration witness = (graphics, geometry) -> redrawn = true;
        private long last = System.nanoTime();

        Frames(BoardView board) {
            this.board = board;
            board.addDecoration(witness);
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            if (redrawn) {
                frames.add((now - last) / 1e6);
                last = now;
                redrawn = false;
            } else {
                stop();
                board.removeDecoration(witness);
                done.complete(frames);
            }
        }
    }
}
