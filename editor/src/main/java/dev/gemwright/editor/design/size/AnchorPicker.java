package dev.gemwright.editor.design.size;

import dev.gemwright.editor.tools.Anchor;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;

/** Nine squares, of which the lit one is the part of the board that stays. */
final class AnchorPicker extends GridPane {
    AnchorPicker(ObjectProperty<Anchor> chosen) {
        getStyleClass().add("anchor-picker");
        ToggleGroup group = new ToggleGroup();
        for (Anchor anchor : Anchor.values()) {
            String words = anchor.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            RadioButton square = Nodes.named("anchor-" + words.replace(' ', '-'), new RadioButton());
            square.getStyleClass().setAll("anchor");
            square.setAccessibleText(words);
            Tooltips.add(square, "Keep the " + words + " of the board in place");
            square.setToggleGroup(group);
            square.setSelected(anchor == chosen.get());
            square.selectedProperty().addListener((property, before, selected) -> {
                if (selected) {
                    chosen.set(anchor);
                }
            });
            add(square, anchor.col(), anchor.row());
        }
    }
}
