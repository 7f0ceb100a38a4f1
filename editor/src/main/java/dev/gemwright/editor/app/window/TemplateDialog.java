package dev.gemwright.editor.app.window;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Asks what a new level starts from: an empty board with a rule set, or a template. */
public final class TemplateDialog {
    private static final int COLUMNS = 4;
    private static final double WIDTH = 780;

    private TemplateDialog() {}

    /** Enter alone gives an empty board with the rule set of the level in view, or with the standard one. */
    public static Optional<Level> ask(Stage owner, Art art, OpenLevels openLevels) {
        Dialog<Level> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("New Level");

        RuleSets sets = RuleSets.of(openLevels.project());
        RuleSet usual = openLevels
                .current()
                .flatMap(document -> sets.matching(document.level().config()))
                .orElse(sets.all().get(0));
        FlowPane empty = Nodes.styled(new FlowPane(10, 10), "empty-boards");
        empty.setPrefWrapLength(WIDTH);
        for (RuleSet set : sets.all()) {
            Button button = emptyBoard(set, () -> dialog.setResult(Templates.blank(set)));
            if (set.equals(usual)) {
                button.setId("new-empty-board");
                dialog.setOnShown(event -> Platform.runLater(button::requestFocus));
            }
            empty.getChildren().add(button);
        }

        GridPane cards = new GridPane(10, 10);
        cards.setMinWidth(Region.USE_PREF_SIZE);
        for (Level template : Templates.templates()) {
            int place = cards.getChildren().size();
            cards.add(
                    LevelCard.template("new-", template, art, () -> dialog.setResult(template)),
                    place % COLUMNS,
                    place / COLUMNS);
        }

        Label first = Nodes.label("An empty board, with a rule set", Styles.TITLE_4);
        VBox content = new VBox(8, first, empty, Nodes.label("Or a template", Styles.TITLE_4), cards);
        content.getStyleClass().add("template-cards");
        content.setOnKeyPressed(event -> {
            // On macOS a focused button answers to Space only.
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof Button button && dialog.isShowing()) {
                button.fire();
            }
        });
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getStyleClass().add("template-dialog");
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.setResultConverter(button -> null);
        return dialog.showAndWait();
    }

    private static Button emptyBoard(RuleSet set, Runnable action) {
        Button button = new Button(set.name(), new FontIcon(MaterialDesignG.GRID));
        button.setId("new-empty-" + LevelNames.stemFor(set.name()));
        button.setMnemonicParsing(false);
        Tooltips.add(button, set.about().isEmpty() ? "One of this project's own rule sets" : set.about());
        button.setOnAction(event -> action.run());
        return button;
    }
}
