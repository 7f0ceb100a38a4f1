package dev.gemwright.editor.design.inspector.goals;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** What a new goal can count, as pictures. What the level has comes first; what is already a goal is greyed. */
final class GoalPicker extends VBox {
    private static final int COLUMNS = 10;
    private static final double MOST_HEIGHT = 560;

    GoalPicker(DesignModel model, Art art, Consumer<GoalChoice> chosen) {
        Panels.style(this);
        getStyleClass().add("goal-picker");
        getChildren().add(Nodes.label("What must the player clear or collect?", "name"));
        Level level = model.level();
        List<GoalDef> taken = Lists.mapped(level.config().goals(), Goals::subject);

        Map<GoalChoice.Group, TilePane> grids = new EnumMap<>(GoalChoice.Group.class);
        for (GoalChoice choice : GoalChoice.forLevel(level, model.catalogue())) {
            Button tile = Panels.tile(
                    new Button(),
                    "goal-choice-" + choice.id(),
                    Captions.of(choice.goal(), art.loadedSkin()),
                    art.goal(choice.goal()));
            tile.setDisable(taken.contains(choice.goal()));
            tile.setOnAction(event -> chosen.accept(choice));
            grids.computeIfAbsent(choice.group(), group -> new TilePane())
                    .getChildren()
                    .add(tile);
        }
        VBox groups = Nodes.styled(new VBox(), "groups");
        grids.forEach((group, grid) -> {
            grid.setPrefColumns(COLUMNS);
            grid.setTileAlignment(Pos.TOP_CENTER);
            groups.getChildren().add(new VBox(Panels.heading(group.title), grid));
        });
        ScrollPane scrolling = Panels.scrolling(groups);
        scrolling.setMaxHeight(MOST_HEIGHT);
        getChildren().add(scrolling);
    }
}
