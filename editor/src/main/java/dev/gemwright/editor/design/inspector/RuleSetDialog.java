package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.model.BoardConfig;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks what to call a new rule set. */
final class RuleSetDialog {
    private RuleSetDialog() {}

    static Optional<RuleSet> ask(Window owner, RuleSets sets, BoardConfig rules, boolean hasProject) {
        TextField name = Nodes.named("rule-set-name", new TextField());
        TextField about = Nodes.named("rule-set-about", new TextField());
        about.setPromptText("Optional");
        Label reason = Nodes.named("rule-set-reason", Nodes.label("", "reason"));
        reason.textProperty()
                .bind(name.textProperty()
                        .map(text -> sets.named(text.strip()).isPresent() ? "Another rule set has this name." : ""));
        Label note = Nodes.wrapped(Nodes.label(
                "It keeps this level's play style, specials, combos, scoring and win bonus for the other levels of the project."
                        + (hasProject
                                ? ""
                                : " This level has no project yet, so its folder becomes one, and gets the file "
                                        + Project.FILE_NAME + "."),
                "note"));
        VBox form = new VBox(
                6,
                Nodes.label("Name", "field-caption"),
                name,
                reason,
                Nodes.label("Description", "field-caption"),
                about,
                note);
        form.setPrefWidth(380);
        form.getStyleClass().add("rule-set-form");

        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
        Dialog<RuleSet> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Save Rule Set");
        Panels.style(dialog.getDialogPane());
        dialog.getDialogPane().setContent(form);
        dialog.getDialogPane().getButtonTypes().addAll(save, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(save)
                .disableProperty()
                .bind(name.textProperty()
                        .map(text -> text.isBlank() || sets.named(text.strip()).isPresent()));
        dialog.setResultConverter(button -> save.equals(button)
                ? new RuleSet(name.getText().strip(), about.getText().strip(), rules)
                : null);
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        return dialog.showAndWait();
    }
}
