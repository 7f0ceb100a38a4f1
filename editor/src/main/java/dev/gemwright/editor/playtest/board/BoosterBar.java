package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.playtest.model.OfferedBoosters;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.presenter.gesture.BoosterGesture;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The boosters with their uses left and, while paint is picked up, its colours. */
final class BoosterBar extends VBox {
    private final PlayModel model;
    private final Art art;
    private final FlowPane slots = new FlowPane(3, 3);
    private final FlowPane colors = new FlowPane(2, 2);
    private final Label none = Nodes.label("This level has none.", "text-muted");
    private List<Integer> swatches = List.of();
    private List<Booster> shown = List.of();

    BoosterBar(PlayModel model, Art art) {
        super(6);
        this.model = model;
        this.art = art;
        getChildren().addAll(none, slots, colors);
        getChildren().forEach(node -> node.managedProperty().bind(node.visibleProperty()));
    }

    void show(PlayedGame game) {
        List<Booster> boosters = OfferedBoosters.of(game, model.playOptions());
        if (!boosters.equals(shown)) {
            shown = boosters;
            slots.getChildren()
                    .setAll(IntStream.range(0, shown.size())
                            .mapToObj(this::slot)
                            .toList());
        }
        none.setVisible(shown.isEmpty());
        slots.setVisible(!shown.isEmpty());
        slots.setDisable(!game.isOpen());
        BoosterGesture aim = game.gestures().booster();
        select(slots, aim == null ? -1 : aim.slot());
        colors.setVisible(aim != null && aim.takesColor());
        List<Integer> dealt = game.session().level().config().dealtColors();
        if (aim != null && !dealt.equals(swatches)) {
            swatches = dealt;
            colors.getChildren().setAll(dealt.stream().map(this::swatch).toList());
        }
        select(colors, dealt.indexOf(game.gestures().paintColor()));
    }

    private ToggleButton slot(int index) {
        Booster booster = shown.get(index);
        StackPane face = new StackPane(new PieceIcon(art.action(booster.action()), 32));
        String tip = Captions.of(booster.action());
        if (booster.count() != OfferedBoosters.ENDLESS) {
            Label uses = Nodes.label(booster.count() > 99 ? "99+" : String.valueOf(booster.count()), "uses");
            uses.setId("play-booster-uses-" + index);
            StackPane.setAlignment(uses, Pos.BOTTOM_RIGHT);
            face.getChildren().add(uses);
            tip += ", " + Wording.number(booster.count()) + " left";
        }
        String key = index < 10 ? " (" + (index + 1) % 10 + ")" : "";
        ToggleButton button =
                toggle("play-booster-" + index, face, tip + key, () -> OfferedBoosters.pick(model, index));
        button.setDisable(booster.count() == 0);
        return button;
    }

    private ToggleButton swatch(int color) {
        return toggle(
                "play-paint-" + color,
                new PieceIcon(art.gem(color), 20),
                GemColor.of(color).displayName(),
                () -> model.update(game -> game.gestures().setPaintColor(color)));
    }

    private static ToggleButton toggle(String id, Node face, String tip, Runnable action) {
        ToggleButton button = Nodes.named(id, Nodes.styled(new ToggleButton("", face), "slot"));
        Tooltips.add(button, tip);
        button.setAccessibleText(tip);
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    private static void select(FlowPane buttons, int chosen) {
        for (int i = 0; i < buttons.getChildren().size(); i++) {
            ((ToggleButton) buttons.getChildren().get(i)).setSelected(i == chosen);
        }
    }
}
