package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.presenter.gesture.GestureMode;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Beside the board: the level's ways to move, its boosters and the hint overlays. */
final class InputRail extends ScrollPane {
    private final PlayModel model;
    private final Map<GestureMode, ToggleButton> modes = new LinkedHashMap<>();
    private final VBox modeSection;
    private final BoosterBar boosters;
    private final ButtonBase endTurn;
    private final RankedMoveList moves;

    InputRail(PlayModel model, Art art, InputCommands commands, Consumer<@Nullable Move> point) {
        this.model = model;
        HBox modeSwitch = new HBox(2);
        for (GestureMode mode : List.of(GestureMode.SWAP, GestureMode.ROTATE, GestureMode.SLIDE)) {
            modeSwitch.getChildren().add(modeButton(mode));
        }
        modeSection = section("GESTURE", modeSwitch);
        boosters = new BoosterBar(model, art);
        endTurn = button(commands.endTurn, "End turn");
        moves = new RankedMoveList(model, point);
        moves.visibleProperty().bind(model.playOptions().allMoves);
        ButtonBase best = button(commands.hint, "Best move");
        VBox hints = section(
                "HINTS", best, button(commands.preview, "Preview"), button(commands.allMoves, "All moves"), moves);
        VBox.setVgrow(moves, Priority.ALWAYS);
        VBox.setVgrow(hints, Priority.ALWAYS);
        List.of(modeSection, endTurn, moves)
                .forEach(node -> node.managedProperty().bind(node.visibleProperty()));
        VBox column = new VBox(
                modeSection, endTurn, section("BOOSTERS", boosters, button(commands.allActions, "All actions")), hints);
        column.getStyleClass().add("column");
        getStyleClass().add("input-rail");
        setContent(column);
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    void show(PlayedGame game) {
        Gestures gestures = game.gestures();
        List<GestureMode> offered = gestures.modes();
        modeSection.setVisible(offered.size() > 1);
        modes.forEach((mode, button) -> {
            button.setVisible(offered.contains(mode));
            button.setSelected(mode == gestures.mode());
        });
        endTurn.setVisible(!game.session().level().config().autoTick());
        boosters.show(game);
        moves.show(
                moves.isVisible() && game.awaitsMove()
                        ? game.session().lookahead().moves()
                        : List.of());
    }

    private ToggleButton modeButton(GestureMode mode) {
        ToggleButton button = Nodes.growing(new ToggleButton(mode.label(InputDevice.MOUSE)));
        button.setId("play-mode-" + mode.name().toLowerCase(Locale.ROOT));
        Tooltips.add(button, "Move by this gesture (M)");
        button.getStyleClass().add("mode");
        button.setFocusTraversable(false);
        button.managedProperty().bind(button.visibleProperty());
        button.setOnAction(event -> model.update(game -> {
            game.cancel();
            game.gestures().use(mode);
        }));
        modes.put(mode, button);
        return button;
    }

    private static ButtonBase button(Command command, String text) {
        ButtonBase button = command.labelledButton(text);
        button.getStyleClass().add("aid");
        button.setFocusTraversable(false);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    private static VBox section(String title, Node... content) {
        Label caption = Nodes.label(title, "play-caption");
        VBox section = new VBox(4, caption);
        section.getChildren().addAll(content);
        return section;
    }
}
