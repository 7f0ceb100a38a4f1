package dev.gemwright.editor.playtest;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The level's stars, each with the score that it asks for, lit as the score gets there. */
final class StarRow extends HBox {
    private static final PseudoClass EARNED = PseudoClass.getPseudoClass("earned");

    private List<Long> thresholds = List.of();

    StarRow() {
        setId("play-stars");
        getStyleClass().add("stars");
        managedProperty().bind(visibleProperty());
    }

    void show(List<Long> scores, int earned) {
        if (!scores.equals(thresholds)) {
            thresholds = scores;
            getChildren()
                    .setAll(Lists.mapped(
                            scores, needed -> new Label(Wording.number(needed), new FontIcon(MaterialDesignS.STAR))));
        }
        for (int i = 0; i < scores.size(); i++) {
            getChildren().get(i).pseudoClassStateChanged(EARNED, i < earned);
        }
        setAccessibleText(earned + " of " + Wording.counted(scores.size(), "star"));
        setVisible(!scores.isEmpty());
    }
}
