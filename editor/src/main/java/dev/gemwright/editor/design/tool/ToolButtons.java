package dev.gemwright.editor.design.tool;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.ui.Command;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;

/** The tools as menu commands and as toolbar buttons. */
public final class ToolButtons {
    private final List<Command> commands = new ArrayList<>();
    private final List<Node> buttons = new ArrayList<>();

    public ToolButtons(Toolbox toolbox) {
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
    }

    public List<Command> commands() {
        return List.copyOf(commands);
    }

    public List<Node> buttons() {
        return List.copyOf(buttons);
    }

    private static void light(ButtonBase button, boolean inUse) {
        button.getStyleClass().removeAll(Styles.FLAT, Styles.ACCENT);
        button.getStyleClass().add(inUse ? Styles.ACCENT : Styles.FLAT);
    }
}
