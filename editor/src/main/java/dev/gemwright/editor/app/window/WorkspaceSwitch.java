package dev.gemwright.editor.app.window;

import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.ui.Workspace;
import java.util.Locale;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** One segment for each workspace, of which the one that shows is lit. */
final class WorkspaceSwitch extends HBox {
    WorkspaceSwitch(WorkspaceHost host) {
        getStyleClass().add("workspace-switch");
        setMinWidth(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        for (Workspace workspace : host.workspaces()) {
            ToggleButton segment = new ToggleButton(workspace.name()) {
                @Override
                public void fire() {
                    host.show(workspace);
                }
            };
            segment.setId("switch-" + workspace.name().toLowerCase(Locale.ROOT));
            Tooltips.add(
                    segment,
                    "Go to " + workspace.name()
                            + " (F5 goes to Play and back, Shift+F5 to Balance, Ctrl+L to Campaign)");
            segment.setFocusTraversable(false);
            host.activeProperty().addListener((property, before, now) -> segment.setSelected(workspace.equals(now)));
            getChildren().add(segment);
        }
    }
}
