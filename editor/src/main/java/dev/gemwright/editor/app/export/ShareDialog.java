package dev.gemwright.editor.app.export;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.export.page.PlaytestRules;
import dev.gemwright.editor.ui.Nodes;
import java.util.Optional;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks what to share, and what its testers may do. */
final class ShareDialog {
    private static final ButtonType SHARE = new ButtonType("Share", ButtonBar.ButtonData.OK_DONE);

    record Choice(boolean wholeProject, PlaytestRules rules) {}

    private ShareDialog() {}

    /** {@code levels} is the size of the level's project, or 0 if there is no choice. */
    static Optional<Choice> ask(Window owner, String title, int levels, PlaytestRules last) {
        CheckBox hints = box("share-hints", "Hints", last.hints());
        CheckBox undo = box("share-undo", "Undo", last.undo());
        CheckBox newSeeds = box("share-new-seeds", "A new seed for each attempt", last.newSeeds());
        VBox content = new VBox(
                10,
                Nodes.wrapped(
                        new Label(
                                "You get one file that anyone can play in a browser, offline. It has your unsaved edits, and none of your notes.")),
                hints,
                undo,
                newSeeds,
                Nodes.wrapped(Nodes.label(
                        "To measure a win rate, switch hints and undo off and new seeds on. Testers save their games as a file, for you to drop on the studio.",
                        Styles.TEXT_MUTED)));
        ScopeChoice scope = new ScopeChoice("share", title, levels);
        content.getChildren().add(0, scope);
        Dialog<ButtonType> dialog =
                Dialogs.create(owner, "Share as a web page", 520, content, SHARE, ButtonType.CANCEL);
        return dialog.showAndWait()
                .filter(SHARE::equals)
                .map(answer -> new Choice(
                        scope.wholeProject().get(),
                        new PlaytestRules(hints.isSelected(), undo.isSelected(), newSeeds.isSelected())));
    }

    private static CheckBox box(String id, String text, boolean on) {
        CheckBox box = Nodes.named(id, new CheckBox(text));
        box.setSelected(on);
        return box;
    }
}
