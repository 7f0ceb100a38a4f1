package dev.gemwright.editor.design.view;

import dev.gemwright.editor.design.model.HeldPiece;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.ui.Nodes;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says why painting or a preview does nothing. It floats, so that the board never moves under a stroke. */
final class BoardNotices extends VBox {
    private final HeldPiece hand;
    private final PlaneSwitches planes;
    private final StringProperty guarded = new SimpleStringProperty("");
    private final Hyperlink free = Nodes.whole(Nodes.named("plane-free", new Hyperlink()));

    BoardNotices(HeldPiece hand, PlaneSwitches planes, ObservableValue<String> deal, ObservableValue<String> flow) {
        this.hand = hand;
        this.planes = planes;
        getStyleClass().add("board-notices");
        setPickOnBounds(false);
        free.setFocusTraversable(false);
        free.setOnAction(event -> {
            held().shown().set(true);
            held().locked().set(false);
        });
        // What stops the flow stops the deal too, and once is enough.
        Node problem = notice(
                "board-problem",
                Bindings.createStringBinding(
                        () -> deal.getValue().isEmpty() ? flow.getValue() : deal.getValue(), deal, flow));
        problem.setMouseTransparent(true);
        HBox guard = notice("plane-notice", guarded);
        guard.getChildren().add(free);
        getChildren().addAll(problem, guard);
        hand.pieceProperty().addListener((property, before, now) -> refresh());
        planes.watch(this::refresh);
    }

    private PlaneSwitches.Switches held() {
        return planes.of(hand.part().plane());
    }

    private void refresh() {
        PlaneSwitches.Switches held = held();
        boolean hidden = !held.shown().get();
        String subject = held.plane() == Plane.BOARD ? "The board is" : held.name() + " are";
        String words = subject + (hidden ? " hidden" : " locked") + " and cannot be painted.";
        guarded.set(hidden || held.locked().get() ? words : "");
        free.setText(hidden ? "Show" : "Unlock");
    }

    private static HBox notice(String id, ObservableValue<String> text) {
        Label label = Nodes.named(id, Nodes.label(text));
        label.setWrapText(true);

        HBox box = Nodes.styled(new HBox(label), "board-notice");
        return Nodes.shownWhen(text.map(words -> !words.isEmpty()), box);
    }
}
