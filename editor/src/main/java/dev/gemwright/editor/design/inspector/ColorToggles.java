package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Limits;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The ten colours in a row. A click brings one into the deal, or takes it out. */
final class ColorToggles extends VBox {
    private static final int PICTURE = 22;

    ColorToggles(DesignModel model, Art art) {
        Label caption = Nodes.named("level-colors", Nodes.label("", "field-caption"));
        HBox row = Nodes.styled(new HBox(), "swatches", "dealt-colors");
        for (int color = 0; color < Limits.MAX_COLORS; color++) {
            row.getChildren().add(toggle(model, art, color));
        }
        model.watch(level ->
                caption.setText(Wording.counted(level.config().dealtColors().size(), "colour")));
        getStyleClass().add("form-entry");
        getChildren().addAll(caption, row);
    }

    private static ToggleButton toggle(DesignModel model, Art art, int color) {
        String name = Terms.color(color);
        PieceIcon icon = new PieceIcon(art.gem(color), PICTURE);
        art.loadedSkinProperty().addListener((property, before, now) -> icon.setDrawing(art.gem(color)));
        ToggleButton button = Nodes.named("level-colors-" + color, new ToggleButton("", icon));
        button.setAccessibleText(name);
        button.getStyleClass().setAll("swatch");
        Tooltips.add(
                button,
                name
                        + ": click to deal it, or to leave it out. Fewer colours make matches easier, and two always stay");
        Runnable show =
                () -> button.setSelected(model.level().config().dealtColors().contains(color));
        button.setOnAction(event -> {
            model.edit(
                    (button.isSelected() ? "Deal " : "Leave out ") + Panels.inSentence(name),
                    level -> LevelSettings.toggleColor(level, color));
            show.run();
        });
        model.watch(level -> show.run());
        return button;
    }
}
