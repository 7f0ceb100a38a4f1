package dev.gemwright.editor.design.tool;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.design.model.Hand;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.ui.Command;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Separator;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The tools as menu commands and as toolbar buttons. */
public final class ToolButtons {
    /** The last turn is in the menu only, to save room. */
    private static final int TURN_BUTTONS = 3;

    private final List<Command> commands = new ArrayList<>();
    private final List<Command> turns;
    private final List<Node> buttons = new ArrayList<>();

    public ToolButtons(Toolbox toolbox) {
        commands.addAll(new SelectionCommands(toolbox).commands());
        for (Tool tool : toolbox.tools()) {
            Tool.Face face = tool.face();
            Command command = new Command(
                            "tool-" + face.id(), face.label(), face.tooltip(), face.icon(), () -> toolbox.use(tool))
                    .shortcut(face.shortcut());
            ButtonBase button = command.button();
            toolbox.currentProperty().addListener((property, before, now) -> light(button, now.equals(tool)));
            light(button, toolbox.currentProperty().get().equals(tool));
            commands.add(command);
            buttons.add(button);
        }
        MirrorMenu mirror = new MirrorMenu(toolbox.state().mirror);
        commands.add(mirror.next());
        commands.addAll(handCommands(toolbox.state().model.hand()));
        turns = new TurnCommands(toolbox).commands();
        buttons.addAll(List.of(new Separator(Orientation.VERTICAL), mirror));
        turns.subList(0, TURN_BUTTONS).forEach(turn -> buttons.add(turn.button()));
    }

    public List<Command> commands() {
        return List.copyOf(commands);
    }

    /** The flips and rotations. */
    public List<Command> turns() {
        return turns;
    }

    public List<Node> buttons() {
        return List.copyOf(buttons);
    }

    private static List<Command> handCommands(Hand hand) {
        return List.of(
                new Command(
                                "turn-piece",
                                "Turn Piece",
                                "Turn the belt, flow or line special in hand",
                                MaterialDesignR.ROTATE_RIGHT_VARIANT,
                                hand::turn)
                        .shortcut("T")
                        .enabledWhen(hand.pieceProperty()
                                .map(piece ->
                                        !Transform.CLOCKWISE.part(piece.part()).equals(piece.part()))),
                Command.toggle(
                                "stack-layers",
                                "Stack Layers",
                                "Put a layer on top of one of its own kind",
                                MaterialDesignL.LAYERS_PLUS,
                                hand.stackingProperty())
                        .shortcut("K"));
    }

    private static void light(ButtonBase button, boolean inUse) {
        button.getStyleClass().removeAll(Styles.FLAT, Styles.ACCENT);
        button.getStyleClass().add(inUse ? Styles.ACCENT : Styles.FLAT);
    }
}
