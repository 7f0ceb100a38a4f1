package dev.gemwright.editor.app.files;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.recovery.AbandonedWork;
import dev.gemwright.editor.app.recovery.UnsavedLevel;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Offers the unsaved work that was found at the start. */
final class RecoveryDialog {
    /** What to do with the ticked levels. */
    enum Choice {
        RESTORE,
        DISCARD,
        LATER
    }

    private static final int PICTURE = 72;
    private static final int GAP = 10;
    private static final double MAX_ROWS = 4.5;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMMM yyyy 'at' HH:mm", Locale.ENGLISH)
            .withZone(ZoneId.systemDefault());

    private RecoveryDialog() {}

    /** Hands over the choice and the ticked levels once the dialog has closed. */
    static void show(Stage owner, Art art, List<AbandonedWork> found, BiConsumer<Choice, List<AbandonedWork>> then) {
        boolean several = found.size() > 1;
        ObservableSet<AbandonedWork> ticked = FXCollections.observableSet(found.toArray(AbandonedWork[]::new));
        List<Node> rows = new ArrayList<>();
        for (AbandonedWork work : found) {
            HBox row = row("recovered-" + rows.size(), work.unsaved(), art);
            if (several) {
                CheckBox tick = new CheckBox();
                tick.setId(row.getId() + "-tick");
                tick.setAccessibleText(work.unsaved().title());
                tick.setMinWidth(Region.USE_PREF_SIZE);
                tick.setSelected(true);
                tick.selectedProperty().subscribe(now -> {
                    if (now) {
                        ticked.add(work);
                    } else {
                        ticked.remove(work);
                    }
                });
                row.getChildren().add(0, tick);
            }
            rows.add(row);
        }
        ScrollPane list = new ScrollPane(new VBox(GAP, rows.toArray(Node[]::new)));
        list.setFitToWidth(true);
        list.setPrefViewportHeight(Math.min(MAX_ROWS, found.size()) * (PICTURE + GAP));
        Label why = Nodes.wrapped(
                new Label("Gemwright stopped before these changes were saved. Restoring them changes no file."
                        + (several ? " Levels that you leave unticked are offered again at the next start." : "")));

        ButtonType restore = new ButtonType("Restore", ButtonData.OK_DONE);
        ButtonType discard = new ButtonType("Discard", ButtonData.LEFT);
        ButtonType later = new ButtonType("Decide Later", ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = Dialogs.create(
                owner, "Restore your unsaved work?", 560, new VBox(14, why, list), restore, discard, later);
        DialogPane pane = dialog.getDialogPane();

        pane.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        pane.lookupButton(discard).getStyleClass().addAll(Styles.DANGER, Styles.BUTTON_OUTLINED);
        pane.lookupButton(discard).disableProperty().bind(Bindings.isEmpty(ticked));
        pane.lookupButton(restore).disableProperty().bind(Bindings.isEmpty(ticked));
        dialog.setOnShown(event -> Platform.runLater(pane.lookupButton(restore)::requestFocus));
        dialog.setOnHidden(event -> {
            Choice unrestored = discard.equals(dialog.getResult()) ? Choice.DISCARD : Choice.LATER;
            then.accept(
                    restore.equals(dialog.getResult()) ? Choice.RESTORE : unrestored,
                    found.stream().filter(ticked::contains).toList());
        });
        dialog.show();
    }

    private static HBox row(String id, UnsavedLevel unsaved, Art art) {
        ImageView picture = new ImageView();
        picture.setId(id + "-picture");
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        Background.run(() -> Images.thumbnail(unsaved.level(), art, 2 * PICTURE, 2 * PICTURE), picture::setImage);
        Label name = line(id + "-name", unsaved.title(), Styles.TEXT_BOLD);
        Label time = line(id + "-time", "Last edited " + TIME.format(unsaved.time()), Styles.TEXT_MUTED);
        Path file = unsaved.file();
        Label place = line(id + "-file", file == null ? "Never saved" : file.toString(), Styles.TEXT_MUTED);
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Tooltips.add(place, place.getText());
        VBox words = new VBox(2, name, time, place);
        words.setAlignment(Pos.CENTER_LEFT);
        HBox row = new HBox(12, picture, words);
        row.setId(id);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static Label line(String id, String text, String style) {
        return Nodes.named(id, Nodes.label(text, style));
    }
}
