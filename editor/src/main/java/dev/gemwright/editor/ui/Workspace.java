package dev.gemwright.editor.ui;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.picture.Picture;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** One way to work on a level, hosted by the window. Workspaces never use each other. */
public interface Workspace {
    /** Its name on the workspace switch. */
    String name();

    /** What fills the window; always the same node, with its own stylesheet. */
    Node node();

    /** What it adds to the toolbar while it shows. */
    default List<Node> toolbarItems() {
        return List.of();
    }

    /** What it adds to each menu. */
    Map<MenuName, List<Command>> commands();

    /** Something that the pointer or a key does and that is no command. */
    record Gesture(String input, String effect) {}

    /** What it adds to the shortcut sheet beside its commands. */
    default List<Gesture> gestures() {
        return List.of();
    }

    /** What Undo and Redo do in a workspace, and when they can. */
    record History(ObservableValue<Boolean> canUndo, ObservableValue<Boolean> canRedo, Runnable undo, Runnable redo) {}

    History history();

    /** Its text for the status bar. */
    ObservableValue<String> status();

    /** What it adds to the status bar while it shows. */
    default List<Node> statusItems() {
        return List.of();
    }

    /** The board that it shows, at rest, if it shows one. */
    Optional<Picture> picture();

    /** Starts work on this document. The node is showing by then. */
    void enter(LevelDocument document);

    /** Finishes any gesture, stops background work and lets go of the document. */
    void leave();
}
