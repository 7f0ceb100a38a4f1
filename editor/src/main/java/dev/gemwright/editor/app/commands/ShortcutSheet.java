package dev.gemwright.editor.app.commands;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Every key and gesture, read from the commands themselves. A command's keys are changed here. It can stay open beside the work. */
public final class ShortcutSheet {
    private static final String ADVICE = "To change a command's keys, click them.";

    private final Stage owner;
    private final KeyBindings bindings;
    private final WorkspaceHost host;
    private final Map<ToggleButton, Command> buttons = new HashMap<>();
    private final StringProperty advice = new SimpleStringProperty(ADVICE);
    private final ToggleGroup listening = new ToggleGroup();
    private @Nullable Dialog<ButtonType> sheet;

    public ShortcutSheet(Stage owner, KeyBindings bindings, WorkspaceHost host) {
        this.owner = owner;
        this.bindings = bindings;
        this.host = host;
        listening
                .selectedToggleProperty()
                .addListener((property, before, now) ->
                        advice.set(now == null ? ADVICE : "Press the new keys, or Escape to keep the old."));
    }

    public void show() {
        if (sheet != null) {
            sheet.close();
        }
        buttons.clear();
        listening.getToggles().clear();
        TabPane pages = Nodes.named("shortcut-sheet", new TabPane());
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.getTabs().add(page("Everywhere", List.of(), bindings.common()));
        for (Workspace workspace : host.workspaces()) {
            Tab page = page(workspace.name(), workspace.gestures(), KeyBindings.of(workspace));
            pages.getTabs().add(page);
            if (host.active().equals(Optional.of(workspace))) {
                pages.getSelectionModel().select(page);
            }
        }
        showKeys();
        pages.setPrefSize(860, Math.max(300, owner.getHeight() - 250));
        pages.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        Label said = Nodes.named("shortcut-advice", new Label());
        said.textProperty().bind(advice);
        sheet = new Dialog<>();
        sheet.initOwner(owner);
        sheet.initModality(Modality.NONE);
        sheet.setTitle("Shortcuts");
        DialogPane pane = sheet.getDialogPane();
        VBox.setMargin(said, new Insets(10, 12, 0, 12));
        pane.setContent(new VBox(pages, said));
        ButtonType reset = new ButtonType("Restore All Keys", ButtonBar.ButtonData.LEFT);
        pane.getButtonTypes().addAll(reset, ButtonType.CLOSE);
        pane.lookupButton(reset).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            bindings.resetAll();
            showKeys();
        });
        pane.getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::take);
        sheet.show();
    }

    private void take(KeyEvent press) {
        Command command = listening.getSelectedToggle() instanceof ToggleButton button ? buttons.get(button) : null;
        if (command == null || press.getCode().isModifierKey() || press.getCode() == KeyCode.UNDEFINED) {
            return;
        }
        press.consume();
        Optional<Command> holder = press.getCode() == KeyCode.ESCAPE ? Optional.empty() : bindings.bind(command, press);
        holder.ifPresentOrElse(
                other -> advice.set("“" + other.label() + "” has those keys. Press others, or Escape."),
                () -> listening.selectToggle(null));
        showKeys();
    }

    private void showKeys() {
        buttons.forEach((button, command) -> button.setText(command.keys().isEmpty() ? "Add…" : command.keys()));
    }

    private Tab page(String title, List<Workspace.Gesture> gestures, List<Command> commands) {
        GridPane rows = Nodes.styled(new GridPane(), "shortcuts");
        for (Workspace.Gesture gesture : gestures) {
            rows.addRow(rows.getRowCount(), Nodes.whole(Nodes.label(gesture.input(), "shortcut-keys")));
            rows.add(new Label(gesture.effect()), 1, rows.getRowCount() - 1, 2, 1);
        }
        for (Command command : commands) {
            ToggleButton keys = Nodes.whole(Nodes.named("keys-" + command.id(), new ToggleButton()));
            keys.getStyleClass().setAll("shortcut-keys", "changeable");
            keys.setToggleGroup(listening);
            buttons.put(keys, command);
            Label about = Nodes.wrapped(Nodes.label(command.tooltip(), Styles.TEXT_MUTED));
            rows.addRow(rows.getRowCount(), keys, Nodes.whole(new Label(command.label())), about);
        }
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        return new Tab(title, scroll);
    }
}
