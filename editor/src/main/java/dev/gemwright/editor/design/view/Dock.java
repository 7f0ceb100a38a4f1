package dev.gemwright.editor.design.view;

import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;

/** Tabs under the board. Choosing the open one again folds them away. */
public final class Dock extends VBox {
    private final HBox tabs = new HBox();
    private final List<BooleanProperty> states = new ArrayList<>();

    /** The hint shows beside the tabs while there is room for all of it. */
    Dock(Region hint, Node corner) {
        getStyleClass().add("dock");
        setMinHeight(USE_PREF_SIZE);
        hint.setMinWidth(USE_PREF_SIZE);
        StackPane middle = new StackPane(hint);
        middle.setMinWidth(0);
        middle.setPrefWidth(0);
        hint.visibleProperty().bind(middle.widthProperty().greaterThanOrEqualTo(hint.widthProperty()));
        HBox.setHgrow(middle, Priority.ALWAYS);
        tabs.setAlignment(Pos.CENTER_LEFT);
        HBox header = Nodes.styled(new HBox(tabs, middle, corner), "dock-header");
        getChildren().add(header);
    }

    /** Adds a tab, and returns the command that opens and folds it. */
    public Command addTab(String title, String tooltip, Ikon icon, String shortcut, Node panel) {
        return addTab(title, new SimpleObjectProperty<>(title), tooltip, icon, shortcut, panel);
    }

    /** Adds a tab whose caption changes, as with a count. */
    public Command addTab(
            String title, ObservableValue<String> caption, String tooltip, Ikon icon, String shortcut, Node panel) {
        BooleanProperty open = new SimpleBooleanProperty();
        open.addListener((property, before, now) -> {
            if (now) {
                states.stream().filter(other -> !other.equals(open)).forEach(other -> other.set(false));
            }
        });
        states.add(open);
        Command command = Command.toggle("tab-" + title.toLowerCase(Locale.ROOT), title, icon, open)
                .tooltip(tooltip)
                .shortcut(shortcut);
        Labeled chip = command.chip(title);
        chip.textProperty().bind(caption);
        tabs.getChildren().add(chip);
        panel.getStyleClass().add("dock-panel");
        getChildren().add(Nodes.shownWhen(open, panel));
        return command;
    }
}
