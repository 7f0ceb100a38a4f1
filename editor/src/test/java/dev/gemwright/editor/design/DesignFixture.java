package dev.gemwright.editor.design;

import dev.gemwright.editor.TestStages;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Cells;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.testfx.api.FxToolkit;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;

/** The workspace in a bare window, on a plain 7 by 6 level. */
abstract class DesignFixture extends ApplicationTest {
    static final Level PLAIN =
            Level.builder(BoardConfig.builder(7, 6).moveLimit(20).build()).build();

    DesignWorkspace workspace;
    LevelDocument document;

    @AfterEach
    void closeWindows() throws TimeoutException {
        FxToolkit.cleanupStages();
    }

    @Override
    public void start(Stage unused) {
        workspace = new DesignWorkspace(new Art());
        Menu menu = new Menu("All");
        workspace
                .commands()
                .values()
                .forEach(all -> all.forEach(command -> menu.getItems().add(command.menuItem())));
        ToolBar tools = new ToolBar();
        tools.getItems().addAll(workspace.toolbarItems());
        BorderPane root = new BorderPane(workspace.node());
        root.setTop(new VBox(new MenuBar(menu), tools));
        Scene scene = new Scene(root, 1280, 720);
        scene.getAccelerators()
                .put(KeyCombination.valueOf("Shortcut+Z"), workspace.history().undo());
        Theme.DARK.apply(scene);
        TestStages.showUnpainted(scene);
        enter(PLAIN);
    }

    void open(Level level) {
        interact(() -> enter(level));
    }

    Point2D cell(int x, int y) {
        return Cells.onScreen(lookup("#design-board").queryAs(BoardView.class), new XY(x, y));
    }

    void click(String query) {
        if (query.startsWith("#palette-")) {
            reveal(query);
        }
        clickOn(query, Motion.DIRECT);
    }

    void reveal(String query) {
        Node node = lookup(query).query();
        interact(() -> {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            for (Node up = node; up != null; up = up.getParent()) {
                if (up instanceof ScrollPane pane) {
                    double view = pane.getViewportBounds().getHeight();
                    double spare = pane.getContent().getLayoutBounds().getHeight() - view;
                    double top = pane.getContent()
                            .sceneToLocal(node.localToScene(0, 0))
                            .getY();
                    pane.setVvalue(spare <= 0 ? 0 : Math.max(0, Math.min(1, (top - view / 2) / spare)));
                    pane.layout();
                }
            }
        });
    }

    void paint(String piece, int x, int y) {
        click("#palette-" + piece);
        clickOn(cell(x, y));
    }

    /** A drag so fast that the board receives its two ends only. */
    void flick(MouseButton button, Point2D from, Point2D to) {
        moveTo(from).press(button);
        interact(() -> new Robot().mouseMove(to));
        release(button);
    }

    void fill(String field, String text) {
        click(field);
        push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    void undo() {
        push(KeyCode.SHORTCUT, KeyCode.Z);
    }

    List<String> kindsAt(int x, int y) {
        return CellContents.of(document.level(), new XY(x, y)).parts().stream()
                .map(Part::kind)
                .toList();
    }

    String text(String label) {
        return lookup(label).queryLabeled().getText();
    }

    private void enter(Level level) {
        document = new LevelDocument(level, null);
        workspace.enter(document);
    }
}
