package dev.gemwright.editor.playtest;

import dev.gemwright.editor.ui.Nodes;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A card with a headline, a reason and what can be done about it. It takes no room while it is hidden. */
final class OutcomeCard extends VBox {
    private final Label title = Nodes.label("", "headline");
    private final Label reason = Nodes.wrapped(new Label());

    /** The labels' ids are this id with {@code -title} and {@code -reason}. */
    OutcomeCard(String id, Node... offers) {
        super(6);
        setId(id);
        title.setId(id + "-title");
        reason.setId(id + "-reason");
        getStyleClass().addAll("play-card", "notice");
        getChildren().addAll(title, reason);
        getChildren().addAll(offers);
        setMaxHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    void show(String headline, String why, boolean good) {
        title.setText(headline);
        reason.setText(why);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("good"), good);
        setVisible(true);
    }
}
