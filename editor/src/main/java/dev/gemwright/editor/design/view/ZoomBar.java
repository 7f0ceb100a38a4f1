package dev.gemwright.editor.design.view;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.canvas.Camera;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Shows the zoom, between the buttons that change it. */
final class ZoomBar extends HBox {
    private static final double STEP = 1.25;

    /** The side of a cell at 100 %. */
    private static final double FULL_SIZE = 64;

    private final List<Command> commands;

    ZoomBar(BoardView view) {
        Camera camera = view.camera();
        Command in = new Command("zoom-in", "Zoom In", MaterialDesignM.MAGNIFY_PLUS_OUTLINE, () -> camera.zoom(STEP))
                .tooltip("Look closer")
                .shortcut("Shortcut+Equals")
                .alternative("Shortcut+Shift+Equals")
                .alternative("Shortcut+Ignore Shift+Plus")
                .alternative("Shortcut+Add");
        Command out = new Command(
                        "zoom-out", "Zoom Out", MaterialDesignM.MAGNIFY_MINUS_OUTLINE, () -> camera.zoom(1 / STEP))
                .tooltip("See more of the board")
                .shortcut("Shortcut+Minus")
                .alternative("Shortcut+Subtract");
        Command fit = new Command("zoom-fit", "Fit the Board", MaterialDesignF.FIT_TO_PAGE_OUTLINE, camera::fit)
                .tooltip("Show the whole board")
                .shortcut("Shortcut+0");
        commands = List.of(in, out, fit);
        Label zoom = Nodes.named("zoom", Nodes.label("", "note"));
        zoom.textProperty()
                .bind(view.cellSizeProperty().map(size -> Math.round(100 * size.doubleValue() / FULL_SIZE) + " %"));
        getStyleClass().add("zoom-bar");
        setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(out.chip(""), zoom, in.chip(""), fit.chip(""));
    }

    List<Command> commands() {
        return commands;
    }
}
