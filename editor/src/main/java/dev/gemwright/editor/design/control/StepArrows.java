package dev.gemwright.editor.design.control;

import dev.gemwright.editor.ui.Nodes;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The up and down arrows inside a number field. */
final class StepArrows extends VBox {
    StepArrows(String fieldId, IntConsumer step) {
        getStyleClass().add("step-arrows");
        getChildren().add(arrow(fieldId + "-up", MaterialDesignC.CHEVRON_UP, () -> step.accept(1)));
        getChildren().add(arrow(fieldId + "-down", MaterialDesignC.CHEVRON_DOWN, () -> step.accept(-1)));
    }

    private static Node arrow(String id, Ikon icon, Runnable action) {
        StackPane arrow = Nodes.named(id, Nodes.styled(new StackPane(new FontIcon(icon)), "step-arrow"));
        arrow.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            action.run();
            event.consume();
        });
        return arrow;
    }
}
