package dev.gemwright.editor.compare;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.ui.LeastSize;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.sim.Bot;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The window of a comparison, with any lists at its left. It is modal, so the levels stay as they are shown. */
final class ComparisonDialog {
    final ComparisonView view;

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final HBox content = new HBox();
    private final Window owner;

    ComparisonDialog(Window owner, String title, Art art, Bot bot) {
        this.owner = owner;
        view = new ComparisonView(art, bot);
        dialog.initOwner(owner);
        dialog.setTitle(title);
        LeastSize.set(dialog, 760, 480);
        dialog.getDialogPane().getStylesheets().add(Theme.sheet(ComparisonDialog.class, "compare.css"));
        dialog.getDialogPane().setContent(Nodes.styled(content, "compare"));
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        // A list would keep the key.
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
    }

    /** Adds a button that acts on the comparison that shows, if that allows it. It leaves the window open. */
    void addButton(
            String id, String text, String tooltip, Predicate<LevelChange> allowed, Consumer<LevelChange> action) {
        ButtonType type = new ButtonType(text, ButtonData.OTHER);
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = Nodes.named(id, (Button) dialog.getDialogPane().lookupButton(type));
        button.setTooltip(new Tooltip(tooltip));
        button.disableProperty()
                .bind(view.shownProperty().map(change -> !allowed.test(change)).orElse(true));
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.accept(view.shownProperty().get());
        });
    }

    void show(List<ChoiceList<?>> lists) {
        if (!lists.isEmpty()) {
            content.getChildren().add(Nodes.styled(new VBox(lists.toArray(Node[]::new)), "compare-lists"));
            // The arrow keys then go through the last list.
            dialog.setOnShown(event -> Platform.runLater(lists.get(lists.size() - 1).list::requestFocus));
        }
        content.getChildren().add(Nodes.growing(view));
        content.setPrefSize(
                Math.min(1400, owner.getWidth() - 100), Math.min(860, Math.max(400, owner.getHeight() - 170)));
        content.setMinSize(600, 360);
        dialog.setOnHidden(event -> {
            lists.forEach(ChoiceList::stop);
            view.say("");
        });
        dialog.show();
    }

    void close() {
        dialog.close();
    }
}
