package dev.gemwright.editor.ui;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Shorthand for the small nodes that the studio is built of. */
public final class Nodes {
    /** The style of a toolbar button that a narrow window does without. */
    public static final String OPTIONAL = "optional";

    private Nodes() {}

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    public static Label label(ObservableValue<String> text, String... styles) {
        Label label = label("", styles);
        label.textProperty().bind(text);
        return label;
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = named(id, new Button(text));
        button.setOnAction(event -> action.run());
        return button;
    }

    public static MenuItem item(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Fills a menu with an item for each value, in order. The caller ticks the one that holds, with what this returns. */
    public static <E extends Enum<E>> Consumer<E> choices(
            MenuButton menu, E[] values, Function<E, String> name, Consumer<E> choose) {
        ToggleGroup group = new ToggleGroup();
        for (E value : values) {
            RadioMenuItem item = new RadioMenuItem(name.apply(value));
            item.setId(
                    menu.getId() + "-" + value.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            item.setToggleGroup(group);
            item.setOnAction(event -> choose.accept(value));
            menu.getItems().add(item);
        }
        return value -> group.selectToggle(group.getToggles().get(value.ordinal()));
    }

    /** Lets a node take the spare width of its row. */
    public static <T extends Region> T growing(T node) {
        node.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a node from being cut short when its row is narrow. */
    public static <T extends Region> T whole(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Lets a label take as many lines as it needs. */
    public static Label wrapped(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Takes up the spare width of a row. */
    public static Region gap() {
        return growing(new Region());
    }

    /** A node that is not shown takes no room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** As {@link #setShown}, following a condition. */
    public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }
}
