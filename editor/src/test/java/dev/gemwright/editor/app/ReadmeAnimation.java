package dev.gemwright.editor.app;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Speed;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Paints and plays a level, and takes the frames of the README's animation. Only {@code docs/screenshots} runs it. */
@EnabledIfSystemProperty(named = "screenshots", matches = ".+")
class ReadmeAnimation {
    private static final Polygon POINTER =
            new Polygon(new int[] {0, 0, 5, 9, 12, 9, 15}, new int[] {0, 21, 17, 25, 23, 15, 15}, 7);

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private record Shot(BufferedImage picture, long millis) {}

    private final List<Shot> shots = new ArrayList<>();
    private ScreenshotTaker taker;
    private Point2D pointer = new Point2D(760, 400);

    @Test
    void takeIt() throws Exception {
        taker = new ScreenshotTaker(studio.restart(), 1280, 720);
        taker.awaitRates();
        studio.press(KeyCode.SHORTCUT, KeyCode.N)
                .click("new-empty-board")
                .awaitThat("the new level", () -> !studio.shows("new-empty-board"));
        studio.focus().press(KeyCode.F2).node("browser-rename");
        studio.robot().write("Jam Jar", 0).push(KeyCode.ENTER);
        studio.click("mirror").click("mirror-left-right").awaitThat("the notice fade", () -> !studio.shows("notice"));

        click("palette-hole");
        drag("design-board", new XY(1, 0), new XY(0, 0), new XY(0, 1));
        click("palette-crate");
        drag("design-board", new XY(0, 7), new XY(0, 8), new XY(1, 8), new XY(2, 8), new XY(3, 8), new XY(4, 8));
        click("palette-jelly");
        studio.press(KeyCode.R);
        drag("design-board", new XY(2, 3), new XY(3, 4), new XY(3, 5), new XY(4, 6));
        click("goal-add");
        click("goal-choice-jelly");
        taker.awaitMeter();
        take(1200);

        Board board = studio.level().createBoard();
        studio.press(KeyCode.F5).awaitBoard(board);
        // Slowed down, so that taking a frame takes little of the animation's time.
        studio.press(KeyCode.MINUS);
        take(700);
        for (int move = 0; move < 3; move++) {
            Move.Swap swap = (Move.Swap) board.hint().move();
            board.play(swap);
            drag("play-board", swap.a(), swap.b());
            follow();
            studio.awaitBoard(board);
        }
        take(1500);
        write();
    }

    private void click(String id) {
        Node node = studio.reveal(id);
        Bounds bounds = studio.read(() -> node.localToScreen(node.getBoundsInLocal()));
        glideTo(new Point2D(bounds.getCenterX(), bounds.getCenterY()));
        studio.click(id);
        take(350);
    }

    private void drag(String board, XY... cells) {
        glideTo(studio.point(board, cells[0]));
        studio.robot().press(MouseButton.PRIMARY);
        for (XY cell : cells) {
            pointer = studio.point(board, cell);
            studio.robot().moveTo(pointer);
            take(120);
        }
        studio.robot().release(MouseButton.PRIMARY);
    }

    private void glideTo(Point2D target) {
        Point2D start = pointer;
        for (int step = 1; step <= 4; step++) {
            pointer = start.interpolate(target, step / 4.0);
            take(60);
        }
        studio.robot().moveTo(target);
    }

    /** Takes frames until the board has stood still for a while. */
    private void follow() {
        Object seen = null;
        long last = System.nanoTime();
        for (int still = 0; still < 12; ) {
            Object blocks = studio.blocks("play-board");
            still = blocks.equals(seen) ? still + 1 : 0;
            seen = blocks;
            long now = System.nanoTime();
            take(Math.round((now - last) / 1e6 * Speed.SLOW.factor()));
            last = now;
        }
    }

    private void take(long millis) {
        BufferedImage picture = studio.read(taker::picture);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.translate(pointer.getX(), pointer.getY());
        pen.setColor(Color.WHITE);
        pen.fill(POINTER);
        pen.setColor(Color.BLACK);
        pen.draw(POINTER);
        pen.dispose();
        shots.add(new Shot(picture, millis));
    }

    /** Leaves the frames, and a list of them with their times for ffmpeg. */
    private void write() throws IOException {
        Path folder = Files.createDirectories(Path.of(ScreenshotTaker.FOLDER, "frames"));
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < shots.size(); i++) {
            ImageIO.write(
                    shots.get(i).picture(), "png", folder.resolve(i + ".png").toFile());
            list.append("file " + i + ".png\nduration " + shots.get(i).millis() + "ms\n");
        }
        Files.writeString(folder.resolve("list.txt"), list);
    }
}
