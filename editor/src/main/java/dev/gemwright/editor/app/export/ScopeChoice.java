package dev.gemwright.editor.app.export;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** The choice between the open level and its whole project. */
final class ScopeChoice extends HBox {
    private final RadioButton project;

    /**
     * Starts on the level.
     *
     * @param name what the ids of its buttons start with
     * @param levels the size of the level's project, or 0 if there is no choice
     */
    ScopeChoice(String name, String title, int levels) {
        super(24);
        RadioButton level = Nodes.named(name + "-level", new RadioButton("This level: " + title));
        level.setMnemonicParsing(false);
        project = Nodes.named(
                name + "-project", Nodes.whole(new RadioButton("Whole project: " + Wording.counted(levels, "level"))));
        new ToggleGroup().getToggles().addAll(level, project);
        level.setSelected(true);
        getChildren().addAll(levels > 0 ? List.of(level, project) : List.of(level));
    }

    BooleanProperty wholeProject() {
        return project.selectedProperty();
    }
}
