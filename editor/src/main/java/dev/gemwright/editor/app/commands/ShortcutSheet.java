package dev.gemwright.editor.app.commands;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Every key and gesture, read from the commands themselves. It can stay open beside the work. */
public final class ShortcutSheet {
    private final Stage owner;
    private final StudioCommands commands;
    private final WorkspaceHost host;
    private @Nullable Dialog<ButtonType> sheet;

    public ShortcutSheet(Stage owner, StudioCommands commands, WorkspaceHost host) {
        this.owner = owner;
        this.commands = commands;
        this.host = host;
    }

    public void show() {
        if (sheet != null) {
            sheet.close();
        }
        TabPane pages = Nodes.named("shortcut-sheet", new TabPane());
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        Function<MenuName, Stream<Command>> common =
                menu -> commands.groups(menu).stream().flatMap(List::stream);
        pages.getTabs().add(page("Everywhere", List.of(), common));
        for (Workspace workspace : host.workspaces()) {
            Tab page = page(
                    workspace.name(),
                    workspace.gestures(),
                    menu -> workspace.commands().getOrDefault(menu, List.of()).stream());
            pages.getTabs().add(page);
            if (host.active().equals(Optional.of(workspace))) {
                pages.getSelectionModel().select(page);
            }
        }
        pages.setPrefSize(860, Math.max(300, owner.getHeight() - 220));
        pages.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        sheet = new Dialog<>();
        sheet.initOwner(owner);
        sheet.initModality(Modality.NONE);
        sheet.setTitle("Shortcuts");

        sheet.getDialogPane().setContent(pages);
        sheet.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        sheet.show();
    }

    private static Tab page(
            String title, List<Workspace.Gesture> gestures, Function<MenuName, Stream<Command>> commandsOf) {
        GridPane rows = Nodes.styled(new GridPane(), "shortcuts");
        for (Workspace.Gesture gesture : gestures) {
            rows.addRow(rows.getRowCount(), keys(gesture.input()));
            rows.add(new Label(gesture.effect()), 1, rows.getRowCount() - 1, 2, 1);
        }
        for (Command command : Stream.of(MenuName.values()).flatMap(commandsOf).toList()) {
            if (!command.keys().isEmpty()) {
                Label about = Nodes.wrapped(Nodes.label(command.tooltip(), Styles.TEXT_MUTED));
                rows.addRow(rows.getRowCount(), keys(command.keys()), Nodes.whole(new Label(command.label())), about);
            }
        }
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        return new Tab(title, scroll);
    }

    private static Node keys(String text) {
        return Nodes.whole(Nodes.label(text, "shortcut-keys"));
    }
}
