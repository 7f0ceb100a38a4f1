package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.model.GoalChoice;
import dev.gemwright.editor.tools.Goals;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** What a new goal can count, as pictures. What the board holds comes first; what is already a goal is greyed. */
final class GoalPicker extends VBox {
    private static final int COLUMNS = 7;

    GoalPicker(DesignModel model, Art art, Consumer<GoalChoice> chosen) {
        Panels.style(this);
        getStyleClass().add("goal-picker");
        getChildren().add(Panels.label("What must the player clear or collect?", "name"));
        Level level = model.level();
        List<GoalDef> taken =
                level.config().goals().stream().map(Goals::subject).toList();
        Map<String, TilePane> sections = new LinkedHashMap<>();
        List.of("On the board", "Collect", "Not placed yet").forEach(title -> sections.put(title, new TilePane()));
        for (GoalChoice choice : GoalChoice.forLevel(level, model.catalogue())) {
            long held = Goals.held(level, choice.goal()).orElse(-1);
            Button tile =
                    Panels.tile(new Button(), "goal-choice-" + choice.id(), choice.name(), art.goal(choice.goal()));
            tile.setDisable(taken.contains(choice.goal()));
            tile.setOnAction(event -> chosen.accept(choice));
            String title = held > 0 ? "On the board" : held < 0 ? "Collect" : "Not placed yet";
            Objects.requireNonNull(sections.get(title)).getChildren().add(tile);
        }
        sections.forEach((title, grid) -> {
            grid.setPrefColumns(COLUMNS);
            if (!grid.getChildren().isEmpty()) {
                getChildren().add(new VBox(Panels.heading(title), grid));
            }
        });
    }
}
