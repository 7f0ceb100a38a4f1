package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * Shows one workspace at a time on the current level. A newly opened level shows in the first; switching between open
 * levels keeps the workspace.
 */
public final class WorkspaceHost {
    private final OpenLevels openLevels;
    private final List<Workspace> workspaces;
    private final Runnable beforeSwitch;
    private final StackPane pane = new StackPane();
    private final ReadOnlyObjectWrapper<Workspace> active = new ReadOnlyObjectWrapper<>();
    private final Set<LevelDocument> visited = new HashSet<>();
    private Optional<Project> lastProject = Optional.empty();
    private Workspace last;
    private boolean staying;
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Node> focusOwner = pane.sceneProperty().flatMap(Scene::focusOwnerProperty);
    private @Nullable Node defaultFocus;

    /** {@code beforeSwitch} is run first whenever the designer goes to another workspace. */
    public WorkspaceHost(OpenLevels openLevels, List<Workspace> workspaces, Runnable beforeSwitch) {
        this.openLevels = openLevels;
        this.beforeSwitch = beforeSwitch;
        this.workspaces = workspaces;
        last = workspaces.get(0);
        openLevels.documents().subscribe(() -> visited.retainAll(openLevels.documents()));
        openLevels
                .currentProperty()
                .addListener((property, before, now) ->
                        enter(now == null || keepsWorkspace(now) ? last : workspaces.get(0)));
        focusOwner.addListener((property, before, now) -> recoverFocus(before));
    }

    public StackPane node() {
        return pane;
    }

    public List<Workspace> workspaces() {
        return workspaces;
    }

    /** Holds null while no level is open. */
    public ObservableValue<Workspace> activeProperty() {
        return active.getReadOnlyProperty();
    }

    public Optional<Workspace> active() {
        return Optional.ofNullable(active.get());
    }

    public void show(Workspace workspace) {
        if (!workspace.equals(active.get())) {
            beforeSwitch.run();
            openLevels.commitInput();
            enter(workspace);
        }
    }

    /** Runs something that may show another level, which then shows in the present workspace. */
    public void keepingWorkspace(Runnable action) {
        staying = true;
        try {
            action.run();
        } finally {
            staying = false;
        }
    }

    /** Returns the focus to the node that had it when the workspace was entered. */
    public void focus() {
        if (defaultFocus != null) {
            defaultFocus.requestFocus();
        }
    }

    /** Whether the designer goes back to an open level, or browses on in the same project. */
    private boolean keepsWorkspace(LevelDocument document) {
        return staying
                || visited.contains(document)
                || (document.equals(openLevels.previewedProperty().get())
                        && document.project().equals(lastProject));
    }

    // When the focused control is disabled, JavaFX would move the focus to the browser's search field.
    private void recoverFocus(@Nullable Node before) {
        if (before != null && before.isDisabled()) {
            Platform.runLater(this::focus);
        }
    }

    private void enter(Workspace workspace) {
        active().ifPresent(Workspace::leave);
        LevelDocument document = openLevels.current().orElse(null);
        if (document == null) {
            reveal(null);
            active.set(null);
            return;
        }
        visited.add(document);
        lastProject = document.project();
        last = workspace;
        reveal(workspace);
        active.set(workspace);
        workspace.enter(document);
        defaultFocus = pane.getScene().getFocusOwner();
    }

    // A workspace stays in the scene once it is there, because styling it anew would take most of a switch's time.
    private void reveal(@Nullable Workspace workspace) {
        if (workspace != null && workspace.node().getParent() == null) {
            pane.getChildren().add(workspace.node());
        }
        pane.getChildren().forEach(node -> node.setVisible(workspace != null && node.equals(workspace.node())));
    }
}
