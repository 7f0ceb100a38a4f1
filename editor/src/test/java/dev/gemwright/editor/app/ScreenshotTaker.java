package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's pictures of the studio, into the folder that {@code docs/screenshots} names; else it does nothing. */
final class ScreenshotTaker {
    static final String FOLDER = System.getProperty("screenshots", "");

    private static final int BOT_MINUTES = 10;
    private static final Color DIM = new Color(0, 0, 0, 130);
    private static final Color DIALOG_EDGE = new Color(0x6E7681);

    private final StudioDriver studio;
    private final Scene scene;

    /** Gives the window the pictures' size. It hides the level's path, and a picture that shows another fails. */
    ScreenshotTaker(StudioDriver studio) {
        this(studio, 1440, 860);
    }

    ScreenshotTaker(StudioDriver studio, int width, int height) {
        this.studio = studio;
        Node file = studio.node("status-file");
        scene = file.getScene();
        studio.robot().interact(() -> {
            file.setVisible(false);
            file.setManaged(false);
            scene.getWindow().setWidth(width);
            scene.getWindow().setHeight(height);
        });
    }

    /** Waits until every level of the project has been measured, so that each run shows the same rates. */
    void awaitRates() {
        awaitBots("every level's win rate", () -> studio.measuring().rates.progress() >= 1);
    }

    /** Waits until the bot has played all its games of the open level. */
    void awaitMeter() {
        awaitBots(
                "the level's win rate",
                () -> !studio.measuring().live.statusProperty().get().isMeasuring());
    }

    private void awaitBots(String what, Callable<Boolean> done) {
        if (!FOLDER.isEmpty()) {
            studio.startBots();
            try {
                WaitForAsyncUtils.waitFor(BOT_MINUTES, TimeUnit.MINUTES, () -> studio.read(done));
            } catch (TimeoutException e) {
                throw new AssertionError("Never saw " + what, e);
            }
        }
    }

    void shoot(String name) throws IOException {
        if (FOLDER.isEmpty()) {
            return;
        }
        studio.awaitThat("the notice fade", () -> !studio.shows("notice"));
        // Moves the pointer off every control, so that none is highlighted.
        studio.robot().moveTo(scene.getWindow().getWidth() / 2, 8);
        WaitForAsyncUtils.waitForFxEvents(20);
        ImageIO.write(
                studio.read(this::picture),
                "png",
                Path.of(FOLDER, name + ".png").toFile());
    }

    /** To be called on the UI thread. */
    BufferedImage picture() {
        BufferedImage picture = pixels(scene);
        Graphics2D pen = picture.createGraphics();
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window.getScene() == null || window.getScene().equals(scene) || window instanceof Tooltip) {
                continue;
            }
            BufferedImage over = pixels(window.getScene());
            int x = (int) (window.getX() - scene.getWindow().getX());
            int y = (int) (window.getY() - scene.getWindow().getY());
            if (window instanceof Stage) {
                // No window manager is there to place and frame a dialog.
                x = (picture.getWidth() - over.getWidth()) / 2;
                y = (picture.getHeight() - over.getHeight()) / 2;
                pen.setColor(DIM);
                pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
                pen.setColor(DIALOG_EDGE);
                pen.drawRect(x - 1, y - 1, over.getWidth() + 1, over.getHeight() + 1);
            }
            pen.drawImage(over, x, y, null);
        }
        pen.dispose();
        return picture;
    }

    private BufferedImage pixels(Scene shown) {
        Image image = shown.snapshot(null);
        assertThat(words(shown.getRoot()))
                .noneMatch(text -> text.contains(studio.home().getFileName().toString()));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        Objects.requireNonNull(image.getPixelReader())
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        pixels.setRGB(0, 0, width, height, argb, 0, width);
        return pixels;
    }

    private static Stream<String> words(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof Parent parent) {
            return parent.getChildrenUnmodifiable().stream().flatMap(ScreenshotTaker::words);
        }
        return node instanceof Text text ? Stream.ofNullable(text.getText()) : Stream.empty();
    }
}
