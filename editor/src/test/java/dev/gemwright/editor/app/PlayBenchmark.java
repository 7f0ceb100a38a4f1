package dev.gemwright.editor.app;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Decoration;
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
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** Times F5 and the cascades in a 1280x720 window. docs/performance.md has the command and the method. */
public final class PlayBenchmark {
    private static final int ENTRIES = 20;
    private static final int MOVES = 12;

    private final Stage stage = new Stage();
    private final StudioWindow window;

    private PlayBenchmark(Path home, Path level) {
        window = new StudioWindow(
                stage,
                new ScriptedPicker(),
                ScratchHome.settings(home.resolve("settings.json")),
                ScratchHome.environment(home, unused -> {}));
        stage.setWidth(1280);
        stage.setHeight(720);
        window.open(List.of(level));
        stage.show();
    }

    /** Starts on the first of these level files, and opens the others later. None is changed. */
    public static void main(String[] args) throws Exception {
        List<Path> levels = Stream.of(args).map(Path::of).toList();
        if (levels.isEmpty()) {
            System.err.println("Name one or more level files.");
            System.exit(2);
        }
        System.setProperty("prism.order", "sw");
        Path home = Files.createTempDirectory(Files.createDirectories(Path.of("editor/target")), "benchmark");
        Platform.startup(() -> {});
        try {
            PlayBenchmark benchmark = onWindow(() -> new PlayBenchmark(home, levels.get(0)));
            // A designer looks at the level before playing it.
            Thread.sleep(4_000);
            System.out.printf(Locale.ROOT, "F5 to a playable board, first time: %.0f ms%n", benchmark.editAndPlay());
            benchmark.laterEntries();
            benchmark.cascades();
            benchmark.otherLevels(levels.subList(1, levels.size()));
        } finally {
            Platform.exit();
        }
    }

    private void laterEntries() throws InterruptedException, ExecutionException {
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < ENTRIES; i++) {
            onWindow(() -> press(KeyCode.F5, false));
            times.add(editAndPlay());
        }
        report("later times", times);
    }

    private void otherLevels(List<Path> levels) throws InterruptedException, ExecutionException {
        List<Double> times = new ArrayList<>();
        for (Path level : levels) {
            onWindow(() -> {
                press(KeyCode.F5, false);
                window.openMore(List.of(level));
                return null;
            });
            Thread.sleep(1_000);
            times.add(editAndPlay());
        }
        if (!times.isEmpty()) {
            report("other levels", times);
        }
    }

    private static void report(String what, List<Double> times) {
        Collections.sort(times);
        System.out.printf(
                Locale.ROOT,
                "F5 to a playable board, %d %s: median %.0f ms, worst %.0f ms%n",
                times.size(),
                what,
                times.get(times.size() / 2),
                times.get(times.size() - 1));
    }

    /** The milliseconds that F5 takes after an edit, when the level must be dealt again and the meter's bots play. */
    private double editAndPlay() throws InterruptedException, ExecutionException {
        onWindow(() -> {
            window.openLevels()
                    .current()
                    .orElseThrow()
                    .edit(
                            "Seed",
                            level -> level.toBuilder()
                                    .config(level.config().toBuilder()
                                            .seed(level.config().seed() + 1_000)
                                            .build())
                                    .build());
            return null;
        });
        // The stopwatch's own code is loaded before it counts.
        untilDrawn(() -> {});
        Thread.sleep(400);
        double millis = untilDrawn(() -> press(KeyCode.F5, false));
        if (!onWindow(() -> stage.getScene().lookup("#play").isVisible())) {
            throw new IllegalStateException("F5 did not open Play");
        }
        Thread.sleep(1_000);
        return millis;
    }

    /** The milliseconds from the start of an action until the frame after it has been rendered. */
    private double untilDrawn(Runnable action) throws InterruptedException, ExecutionException {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long begun = onWindow(() -> {
            long start = System.nanoTime();
            action.run();
            afterLayout(() -> Platform.runLater(() -> {
                // A snapshot queues behind the frame on the render thread.
                new Rectangle(1, 1).snapshot(null, null);
                drawn.complete(System.nanoTime());
            }));
            return start;
        });
        return (drawn.get() - begun) / 1e6;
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
            if (move.size() < 2) {
                throw new IllegalStateException("The level was over after " + i + " moves; name a longer one first.");
            }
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
