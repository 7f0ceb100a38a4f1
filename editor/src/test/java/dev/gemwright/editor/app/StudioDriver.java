package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.TestStages;
import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.BotSchedule;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Gives each test a fresh 1280x720 studio, and works it as a designer does: it changes things by mouse and keys only.
 * Nodes are named by id; a level's row and tab by their user data. Use it as a {@code @RegisterExtension} field.
 */
public final class StudioDriver implements BeforeEachCallback, AfterEachCallback {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final ScriptedPicker picker = new ScriptedPicker();
    private final List<Path> shownFolders = new CopyOnWriteArrayList<>();
    private FxRobot robot;
    private Stage stage;
    private Path settingsFile;
    private StudioWindow window;

    @Override
    public void beforeEach(ExtensionContext context) throws TimeoutException, IOException {
        settingsFile = Files.createTempDirectory(Files.createDirectories(Path.of("target/homes")), "home")
                .resolve("settings.json");
        FxToolkit.registerPrimaryStage();
        start();
    }

    /** Takes the window away unasked, as a crash does, and starts another for the same user on these paths. */
    public StudioDriver restart(Path... paths) throws TimeoutException {
        FxToolkit.cleanupStages();
        start();
        robot.interact(() -> window.open(List.of(paths)));
        return this;
    }

    /** Holds the settings file and the folders {@code recovery} and {@code logs}. */
    public Path home() {
        return settingsFile.getParent();
    }

    /** The folders that the system was asked to show. */
    public List<Path> shownFolders() {
        return List.copyOf(shownFolders);
    }

    /** What the studio makes the handler of all threads; in a test that is TestFX's. */
    public Thread.UncaughtExceptionHandler errors() {
        return window.errors();
    }

    private void start() throws TimeoutException {
        FxToolkit.setupFixture(() -> {
            stage = new Stage();
            window = new StudioWindow(
                    stage,
                    picker,
                    ScratchHome.settings(settingsFile),
                    ScratchHome.environment(home(), shownFolders::add));
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1280);
            stage.setHeight(720);
            TestStages.showUnpainted(stage);
        });
        robot = new FxRobot();
        WaitForAsyncUtils.waitForFxEvents();
    }

    @Override
    public void afterEach(ExtensionContext context) throws TimeoutException {
        FxToolkit.cleanupStages();
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable e) {
            throw new AssertionError("The studio threw", e);
        }
    }

    /** The settings as the next start would read them. */
    public Settings savedSettings() {
        return new SettingsStore(settingsFile).get();
    }

    /** Lets the meter's bots play, which otherwise wait for a start on some paths, or for Balance. */
    public StudioDriver startBots() {
        robot.interact(window.measuring()::start);
        return this;
    }

    boolean isWarmUpDue() {
        return read(window.play()::isWarmUpDue);
    }

    BotSchedule measuring() {
        return window.measuring();
    }

    /** Hands the focus back after a dialog, as a window manager would. */
    StudioDriver focus() {
        robot.interact(stage::requestFocus);
        return this;
    }

    public FxRobot robot() {
        return robot;
    }

    /** Clicks a node, scrolling to it first if need be. */
    public StudioDriver click(String id) {
        robot.clickOn(reveal(id));
        return this;
    }

    /** Scrolls to a node, and returns it. */
    Node reveal(String id) {
        Node node = node(id);
        robot.interact(() -> reveal(node));
        return node;
    }

    public StudioDriver menu(String menu, String command) {
        click("menu-" + menu);
        MenuBar bar = robot.lookup(".menu-bar").query();
        read(() -> bar.getMenus().stream()
                        .flatMap(top -> top.getItems().stream())
                        .filter(item -> item instanceof Menu submenu
                                && submenu.getItems().stream()
                                        .anyMatch(inner -> ("menu-" + command).equals(inner.getId())))
                        .map(MenuItem::getId)
                        .findFirst())
                .ifPresent(this::click);
        return click("menu-" + command);
    }

    public StudioDriver press(KeyCode... keys) {
        robot.push(keys);
        return this;
    }

    /** Types over what a field holds, and stays in it without committing. */
    public StudioDriver type(String id, String text) {
        click(id).press(KeyCode.SHORTCUT, KeyCode.A);
        robot.write(text, 0);
        return this;
    }

    public StudioDriver enter(String id, String text) {
        return type(id, text).press(KeyCode.ENTER);
    }

    /** Takes a brush from the palette and clicks each cell. */
    public StudioDriver paint(String brush, XY... cells) {
        click("palette-" + brush);
        for (XY cell : cells) {
            robot.clickOn(point("design-board", cell));
        }
        return this;
    }

    public StudioDriver drag(String board, XY from, XY to) {
        robot.drag(point(board, from)).dropTo(point(board, to));
        return this;
    }

    /** Sets what the next file dialog answers. */
    public StudioDriver willPick(Path file) {
        picker.answers.add(file);
        return this;
    }

    public StudioDriver open(Path file) {
        return willPick(file).press(KeyCode.SHORTCUT, KeyCode.O);
    }

    /** Clicks the button with this text in the dialog that is up. */
    public StudioDriver answer(String text) {
        // One dialog may lie over another.
        robot.clickOn(await(
                "a dialog with " + text,
                () -> robot.lookup(".dialog-pane")
                        .lookup(text)
                        .match(Button.class::isInstance)
                        .tryQueryAs(Button.class)));
        return focus();
    }

    /** Does what the window manager does for the close button. */
    public StudioDriver closeWindow() {
        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        WaitForAsyncUtils.waitForFxEvents();
        return this;
    }

    public boolean isOpen() {
        return read(stage::isShowing);
    }

    public boolean shows(String id) {
        return read(() -> find(id).isPresent());
    }

    public String title() {
        return read(stage::getTitle);
    }

    public String text(String id) {
        Labeled label = (Labeled) node(id);
        return read(label::getText);
    }

    /** To be called on the UI thread. */
    LevelDocument document() {
        return window.openLevels().current().orElseThrow();
    }

    public Level level() {
        return read(() -> window.openLevels().current().orElseThrow().level());
    }

    /** The names that save dialogs have suggested so far. */
    public List<String> suggestedNames() {
        return List.copyOf(picker.suggestions);
    }

    /** The blocks that a board draws, by column and row; those of a moving block are fractions. */
    public Map<Point2D, BlockInit> blocks(String board) {
        BoardView view = (BoardView) node(board);
        return read(() -> blocks(view.picture()));
    }

    /** Waits until the playtest has come to rest on these blocks and this score. */
    public void awaitBoard(Board expected) {
        Map<Point2D, BlockInit> blocks = blocks(Picture.of(expected.snapshot(), List.of()));
        BoardView view = (BoardView) node("play-board");
        Labeled score = (Labeled) node("play-score");
        await(
                "the board\n" + expected.debugGrid(),
                () -> Optional.of(view)
                        .filter(unused -> blocks(view.picture()).equals(blocks))
                        .filter(unused ->
                                score.getText().replaceAll("\\D", "").equals(String.valueOf(expected.score()))));
    }

    /** The node with this id, once it shows. */
    public Node node(String id) {
        return await("#" + id, () -> find(id));
    }

    /** Reads something on the UI thread. */
    public <T> T read(Callable<T> query) {
        return WaitForAsyncUtils.waitForAsyncFx(TIMEOUT.toMillis(), query);
    }

    private <T> T await(String what, Callable<Optional<T>> query) {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        Optional<T> found = read(query);
        while (found.isEmpty()) {
            assertThat(System.nanoTime() - deadline)
                    .withFailMessage("Never saw %s", what)
                    .isNegative();
            WaitForAsyncUtils.waitForFxEvents();
            found = read(query);
        }
        return found.get();
    }

    private Optional<Node> find(String id) {
        return robot.lookup((Node node) -> id.equals(node.getId()) || id.equals(node.getUserData()))
                .match(StudioDriver::isShown)
                .tryQuery();
    }

    static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    Point2D point(String board, XY cell) {
        BoardView view = (BoardView) node(board);
        return read(() -> {
            stage.getScene().getRoot().layout();
            return Cells.onScreen(view, cell);
        });
    }

    private static Map<Point2D, BlockInit> blocks(Picture picture) {
        Map<Point2D, BlockInit> blocks = new HashMap<>();
        picture.sprites().forEach(sprite -> blocks.put(new Point2D(sprite.x(), sprite.y()), sprite.block()));
        return blocks;
    }

    private static void reveal(Node node) {
        node.getScene().getRoot().applyCss();
        node.getScene().getRoot().layout();
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane scroll) {
                Bounds place = scroll.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double shown = scroll.getViewportBounds().getHeight();
                double hidden = scroll.getContent().getLayoutBounds().getHeight() - shown;
                if (hidden > 0) {
                    scroll.setVvalue(Math.max(0, Math.min(1, (place.getCenterY() - shown / 2) / hidden)));
                }
            }
        }
    }

    /** Waits until a label, which is filled in in the background, says this. */
    public void awaitText(String id, String text) {
        try {
            await(
                    "#" + id + " say " + text,
                    () -> find(id).filter(node -> ((Labeled) node).getText().equals(text)));
        } catch (AssertionError never) {
            String said =
                    read(() -> find(id).map(node -> ((Labeled) node).getText()).orElse("nothing"));
            throw new AssertionError(never.getMessage() + "; it says " + said, never);
        }
    }

    /** Waits until something that is read on the UI thread holds. */
    public void awaitThat(String what, Callable<Boolean> condition) {
        await(what, () -> condition.call() ? Optional.of(what) : Optional.empty());
    }

    /** Picks the item of a drop-down list that has this text. */
    public StudioDriver choose(String id, String name) {
        ComboBox<?> box = (ComboBox<?>) node(id);
        robot().interact(() -> box.getSelectionModel()
                .select(Lists.mapped(box.getItems(), Object::toString).indexOf(name)));
        return this;
    }
}
