package dev.gemwright.editor.design.view;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.check.analysis.Feed;
import dev.gemwright.engine.check.analysis.FlowMap;
import dev.gemwright.engine.level.Level;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Traces the level again after every edit, and draws over the board how its cells refill. */
final class FlowOverlay {
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final BackgroundQuery<FlowDrawing> tracer = new BackgroundQuery<>("flow-overlay");
    private final Command toggle = Command.toggle("show-flow", "Show the Flow", MaterialDesignW.WATER_OUTLINE, on)
            .tooltip("Draw how each cell gets refilled, and mark those that never are")
            .shortcut("F3");

    FlowOverlay(DesignModel model, BoardView view) {
        on.addListener((property, before, now) -> trace(model.level()));
        model.documentProperty().addListener((property, before, now) -> {
            tracer.forget();
            trace(now.level());
        });
        model.levelProperty().addListener((property, before, now) -> trace(now));
        tracer.answer().addListener((property, before, now) -> view.setStillDecoration(now.orElse(null)));
    }

    ObservableValue<String> problem() {
        return tracer.refusal().map(reason -> reason.isEmpty() ? "" : "The flow cannot be traced: " + reason + ".");
    }

    Command command() {
        return toggle;
    }

    Node chip() {
        return toggle.chip("Flow");
    }

    Node legend() {
        FlowPane legend = new FlowPane(
                way("Falls", Feed.Kind.FALL),
                way("Slides", Feed.Kind.SLIDE),
                way("Portal", Feed.Kind.PORTAL),
                way("Belt", Feed.Kind.BELT),
                count("flow-waits", FlowDrawing.WAITS, FlowOverlay::waiting),
                count("flow-never", FlowDrawing.NEVER, FlowOverlay::neverRefilled));
        legend.getStyleClass().addAll("board-strip", "legend");
        return Nodes.shownWhen(on, legend);
    }

    private static String waiting(FlowDrawing flow) {
        return "Waits for a blocker: " + flow.waiting().size();
    }

    private static String neverRefilled(FlowDrawing flow) {
        return flow.spawns() ? "Never refills: " + flow.neverRefilled().size() : "Refill is off";
    }

    private static Label way(String name, Feed.Kind kind) {
        Label label = Nodes.label(name, "note");
        Rectangle dash = new Rectangle(12, 4, FlowDrawing.color(kind));
        dash.setStroke(FlowDrawing.EDGE);
        label.setGraphic(dash);
        return label;
    }

    private Label count(String id, Color color, Function<FlowDrawing, String> words) {
        Label label = Nodes.named(id, Nodes.label("", "note"));
        label.setGraphic(new Circle(5, color));
        label.textProperty().bind(tracer.answer().map(flow -> flow.map(words).orElse("")));
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        return label;
    }

    private void trace(Level level) {
        if (on.get()) {
            tracer.ask(() -> FlowDrawing.of(FlowMap.of(level)));
        } else {
            tracer.forget();
        }
    }
}
