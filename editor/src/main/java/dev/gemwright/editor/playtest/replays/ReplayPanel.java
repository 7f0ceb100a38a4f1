package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The list of a level's playthroughs, with what can be done to the chosen one above it. */
final class ReplayPanel extends VBox {
    private final ListView<ReplayShelf.Row> list;
    private final Consumer<Consumer<ReplayActions>> act;

    ReplayPanel(
            ObservableList<ReplayShelf.Row> rows,
            Consumer<Consumer<ReplayActions>> act,
            Command save,
            Command load,
            Command edit) {
        this.act = act;
        list = new ListView<>(rows);
        ObservableValue<ReplayShelf.Row> chosen = list.getSelectionModel().selectedItemProperty();
        ObservableValue<Boolean> readable =
                chosen.map(row -> row.entry().saved() != null).orElse(false);
        Command open = command("Open", MaterialDesignP.PLAY_OUTLINE, withSaved(ReplayActions::open))
                .tooltip("Put its moves on the timeline")
                .enabledWhen(readable);
        Command rename = command("Rename", MaterialDesignR.RENAME_BOX, withEntry(this::rename))
                .tooltip("Rename it")
                .enabledWhen(readable);
        Command export = command("Export", MaterialDesignE.EXPORT, withSaved(ReplayActions::export))
                .tooltip("Write it to a replay file")
                .enabledWhen(readable);
        Command delete = command("Delete", MaterialDesignD.DELETE_OUTLINE, withEntry(ReplayActions::delete))
                .tooltip("Take it out of the level")
                .enabledWhen(chosen.map(row -> true).orElse(false));
        setUpList(open, Map.of(KeyCode.ENTER, open, KeyCode.F2, rename, KeyCode.DELETE, delete));
        HBox ofChosen = new HBox(2, wide(open, "Open"), rename.button(), export.button(), delete.button());
        ofChosen.setAlignment(Pos.CENTER_LEFT);
        HBox files = new HBox(6, wide(save, "Save…"), wide(load, "Import…"));
        // Notices appear in the window's lower right corner, so no button goes there.
        getChildren().addAll(wide(edit, "Edit from here"), files, ofChosen, list);
        setId("replays");
        getStyleClass().add("replays");
        getStylesheets().add(Theme.sheet(ReplayPanel.class, "replays.css"));
    }

    private void setUpList(Command open, Map<KeyCode, Command> keys) {
        Label none = new Label("Save a game here to come back to it, and to learn when an edit breaks it.");
        none.setWrapText(true);
        list.setPlaceholder(none);
        list.setId("replay-list");
        list.setCellFactory(view -> {
            ReplayCell cell = new ReplayCell();
            cell.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !cell.isEmpty()) {
                    open.run();
                }
            });
            return cell;
        });
        list.setOnKeyPressed(event -> {
            Command command = keys.get(event.getCode());
            if (command != null) {
                command.run();
                event.consume();
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
    }

    private void rename(ReplayActions level, SavedReplays.Entry entry) {
        NameDialog.ask(getScene().getWindow(), "Rename", entry.name(), name -> level.rename(entry, name));
    }

    private Runnable withSaved(BiConsumer<ReplayActions, SavedReplay> action) {
        return withEntry(
                (level, entry) -> Optional.ofNullable(entry.saved()).ifPresent(saved -> action.accept(level, saved)));
    }

    private Runnable withEntry(BiConsumer<ReplayActions, SavedReplays.Entry> action) {
        return () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(row -> act.accept(level -> action.accept(level, row.entry())));
    }

    private static Command command(String label, Ikon icon, Runnable action) {
        return new Command("replay-" + label.toLowerCase(Locale.ROOT), label, icon, action);
    }

    private static ButtonBase wide(Command command, String text) {
        return Nodes.growing(command.labelledButton(text));
    }
}
