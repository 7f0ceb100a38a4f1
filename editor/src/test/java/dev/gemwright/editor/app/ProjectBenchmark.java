package dev.gemwright.editor.app;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.stage.Stage;

/**
 * Opens a generated project of 5,000 levels in a 1280x720 window, goes to its table, and scrolls that from its first row to its last.
 * docs/performance.md has the command.
 */
public final class ProjectBenchmark extends AnimationTimer {
    private static final int LEVELS = 5_000;
    /** Three rows a frame, as a fast wheel gives. */
    private static final int PIXELS_PER_FRAME = 120;

    private final List<Long> frames = new ArrayList<>();

    private Stage stage;
    private VirtualFlow<?> flow;
    private long asked;
    private long tableAsked;
    private boolean tableShown;
    private long lastFrame;
    private int framesWithGaps;

    private ProjectBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory(Files.createDirectories(Path.of("editor/target")), "benchmark");
        Path folder = Files.createDirectory(home.resolve("levels"));
        List<Level> sources = new ArrayList<>(Templates.templates());
        for (Path file :
                LevelListing.of(Path.of("editor/src/test/resources/dev/gemwright/editor/levels"), unused -> {})) {
            sources.add(LevelFormat.read(file));
        }
        for (int i = 1; i <= LEVELS; i++) {
            Level level = sources.get(i % sources.size()).toBuilder()
                    .name("Level " + i)
                    .build();
            Files.writeString(folder.resolve("level-" + i + LevelFormat.EXTENSION), LevelFormat.write(level));
        }
        Project.create(folder);

        Platform.startup(() -> new ProjectBenchmark().open(home, folder));
    }

    private void open(Path home, Path folder) {
        stage = new Stage();
        StudioWindow window = new StudioWindow(
                stage,
                new ScriptedPicker(),
                ScratchHome.settings(home.resolve("settings.json")),
                ScratchHome.environment(home, unused -> {}));
        stage.setMinWidth(1280);
        stage.setMinHeight(720);
        stage.setWidth(1280);
        stage.setHeight(720);
        stage.show();
        asked = System.nanoTime();
        window.open(List.of(folder));
        start();
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        if (flow == null) {
            flow = (VirtualFlow<?>)
                    stage.getScene().lookup((tableAsked == 0 ? "#browser-list" : "#campaign-table") + " .virtual-flow");
            return;
        }
        boolean drawn = allDrawn(flow);
        if (tableAsked == 0) {
            if (drawn) {
                System.out.printf(
                        Locale.ROOT,
                        "usable (first level open, every visible thumbnail drawn): %.2f s after opening%n",
                        (now - asked) / 1e9);
                tableAsked = now;
                ((ToggleButton) stage.getScene().lookup("#switch-campaign")).fire();
                flow = null;
            }
            return;
        }
        if (lastFrame == 0) {
            if (drawn && !tableShown) {
                tableShown = true;
                System.out.printf(Locale.ROOT, "table drawn: %.2f s after the switch%n", (now - tableAsked) / 1e9);
            }
            if (!tableShown
                    || ((Label) stage.getScene().lookup("#campaign-count"))
                            .getText()
                            .contains("reading")) {
                return;
            }
            System.out.printf(Locale.ROOT, "every level read: %.2f s after opening%n", (now - asked) / 1e9);
        } else {
            frames.add(now - lastFrame);
            framesWithGaps += drawn ? 0 : 1;
        }
        lastFrame = now;
        if (flow.getLastVisibleCell().getIndex() < LEVELS - 1) {
            flow.scrollPixels(PIXELS_PER_FRAME);
        } else {
            stop();
            report();
            Platform.exit();
        }
    }

    private static boolean allDrawn(VirtualFlow<?> flow) {
        if (flow.getLastVisibleCell() == null) {
            return false;
        }
        for (int i = flow.getFirstVisibleCell().getIndex();
                i <= flow.getLastVisibleCell().getIndex();
                i++) {
            Node picture = flow.getVisibleCell(i).lookup(".image-view");
            if (!(picture instanceof ImageView view) || view.getImage() == null) {
                return false;
            }
        }
        return true;
    }

    private void report() {
        Collections.sort(frames);
        System.out.printf(
                Locale.ROOT,
                "%d frames of scrolling: median %.1f ms, 95th %.1f ms, 99th %.1f ms, worst %.1f ms; %d lacked a thumbnail%n",
                frames.size(),
                millisAt(0.5),
                millisAt(0.95),
                millisAt(0.99),
                millisAt(1),
                framesWithGaps);
        ManagementFactory.getMemoryMXBean().gc();
        System.out.printf(
                Locale.ROOT,
                "heap: %d MB in use after a collection, of %d MB%n",
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                Runtime.getRuntime().maxMemory() >> 20);
    }

    private double millisAt(double share) {
        return frames.get((int) (share * (frames.size() - 1))) / 1e6;
    }
}
