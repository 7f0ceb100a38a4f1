package dev.gemwright.editor.design.tool;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Separator;

/** The tools as menu commands and as toolbar buttons. */
public final class ToolButtons {
    /** The last turn is in the menu only, to save room. */
    private static final int TURN_BUTTONS = 3;

    private final List<Command> commands = new ArrayList<>();
    private final List<Command> edits = new ArrayList<>();
    private final List<Node> buttons = new ArrayList<>();

    public ToolButtons(Toolbox toolbox) {
        for (Tool tool : toolbox.tools()) {
            Tool.Info info = tool.info();
            Command command = new Command("tool-" + info.id(), info.label(), info.icon(), () -> toolbox.use(tool))
                    .tooltip(info.tooltip())
                    .shortcut(info.shortcut());
            ButtonBase button = command.button();
            toolbox.currentProperty().subscribe(now -> light(button, now.equals(tool)));
            commands.add(command);
            buttons.add(button);
        }
        MirrorMenu mirror = new MirrorMenu(toolbox.state().mirror);
        commands.add(mirror.next());
        commands.addAll(HandCommands.of(toolbox.state().model.hand()));
        ToolState state = toolbox.state();
        List<Command> turns = new TurnCommands(toolbox, state, state.model).commands();
        edits.addAll(new SelectionCommands(toolbox, state, state.model).commands());
        edits.addAll(turns);
        buttons.addAll(List.of(new Separator(Orientation.VERTICAL), mirror));
        turns.subList(0, TURN_BUTTONS).forEach(turn -> buttons.add(Nodes.styled(turn.button(), Nodes.OPTIONAL)));
    }

    /** The commands that choose a tool or set it up. */
    public List<Command> commands() {
        return List.copyOf(commands);
    }

    /** The commands that act on cells. */
    public List<Command> edits() {
        return List.copyOf(edits);
    }

    public List<Node> buttons() {
        return List.copyOf(buttons);
    }

    private static void light(ButtonBase button, boolean inUse) {
        button.getStyleClass().removeAll(Styles.FLAT, Styles.ACCENT);
        button.getStyleClass().add(inUse ? Styles.ACCENT : Styles.FLAT);
    }
}
