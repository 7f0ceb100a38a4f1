package dev.gemwright.editor.ui;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something the designer can do, as a menu item or a toolbar button. Configure it before making either. */
public final class Command {
    private final String id;
    private final StringProperty label;
    private String tooltip;
    private final Ikon icon;
    private final Runnable action;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private @Nullable KeyCombination usualShortcut;
    private final ObjectProperty<@Nullable KeyCombination> shortcut = new SimpleObjectProperty<>();
    private final List<KeyCombination> alternatives = new ArrayList<>();
    private @Nullable BooleanProperty selected;
    private String submenu = "";

    /** The id is its button's; its menu item's has {@code menu-} before it. */
    public Command(String id, String label, Ikon icon, Runnable action) {
        this.id = id;
        this.label = new SimpleStringProperty(label);
        tooltip = label;
        this.icon = icon;
        this.action = action;
    }

    /** As above, with a tooltip. */
    public Command(String id, String label, String tooltip, Ikon icon, Runnable action) {
        this(id, label, icon, action);
        this.tooltip = tooltip;
    }

    /** A command that switches this state on and off. */
    public static Command toggle(String id, String label, Ikon icon, BooleanProperty state) {
        Command command = new Command(id, label, icon, () -> state.set(!state.get()));
        command.selected = state;
        return command;
    }

    /** Says what it does, where the label is not enough. */
    public Command tooltip(String text) {
        tooltip = text;
        return this;
    }

    public String tooltip() {
        return tooltip;
    }

    /** Sets the keys, such as {@code Shortcut+S}. */
    public Command shortcut(String keys) {
        usualShortcut = KeyCombination.valueOf(keys);
        shortcut.set(usualShortcut);
        return this;
    }

    public String id() {
        return id;
    }

    /** Gives it the keys that the designer chose, or its usual ones for null. */
    public void rebind(@Nullable KeyCombination keys) {
        shortcut.set(keys == null ? usualShortcut : keys);
    }

    /** Whether this press runs it. */
    public boolean answers(KeyEvent event) {
        KeyCombination keys = shortcut.get();
        return (keys != null && keys.match(event)) || isAlternative(event);
    }

    /** Adds other keys that do the same and that no menu shows. */
    public Command alternative(String keys) {
        alternatives.add(KeyCombination.valueOf(keys));
        return this;
    }

    /** Puts it in a submenu with this title, together with its neighbours that name the same. */
    public Command under(String title) {
        submenu = title;
        return this;
    }

    /** The title of its submenu; empty if it is in none. */
    public String submenu() {
        return submenu;
    }

    /** Whether this press runs it, though its menu item does not answer to it. */
    public boolean isAlternative(KeyEvent event) {
        KeyCombination shown = shortcut.get();
        return shown != null
                && !shown.match(event)
                && (InputEvents.typesSignOf(shown, event)
                        || (shown.equals(usualShortcut) && alternatives.stream().anyMatch(keys -> keys.match(event))));
    }

    /** Runs the first of these commands that a key press is meant for, and keeps the key from all else. */
    public static void claim(KeyEvent event, List<Command> commands) {
        Lists.first(commands, one -> one.answers(event)).ifPresent(command -> {
            event.consume();
            command.run();
        });
    }

    public Command enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition);
        return this;
    }

    /** Lets its menu item follow this text. */
    public Command labelledBy(ObservableValue<String> text) {
        label.bind(text);
        return this;
    }

    public String label() {
        return label.get();
    }

    /** Its shortcut as the platform writes it; empty if it has none. */
    public String keys() {
        KeyCombination keys = shortcut.get();
        return keys == null ? "" : keys.getDisplayText();
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (enabled.get()) {
            action.run();
        }
    }

    public MenuItem menuItem() {
        MenuItem item;
        if (selected == null) {
            item = new MenuItem("", new FontIcon(icon));
            item.setOnAction(event -> run());
        } else {
            CheckMenuItem check = new CheckMenuItem();
            check.selectedProperty().bindBidirectional(selected);
            item = check;
        }
        item.textProperty().bind(label);
        item.setId("menu-" + id);
        item.acceleratorProperty().bind(shortcut);
        item.disableProperty().bind(enabled.not());
        return item;
    }

    /** A flat icon button that leaves the keyboard focus where it is. */
    public ButtonBase button() {
        ButtonBase button = labelledButton("");
        button.setFocusTraversable(false);
        button.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON);
        return button;
    }

    /** A compact button with this text, which leaves the keyboard focus where it is. */
    public ButtonBase chip(String text) {
        ButtonBase button = Nodes.whole(labelledButton(text));
        button.getStyleClass().setAll("chip");
        button.setFocusTraversable(false);
        return button;
    }

    /** An ordinary button with this text beside the icon. */
    public ButtonBase labelledButton(String text) {
        ButtonBase button;
        if (selected == null) {
            button = new Button();
            button.setOnAction(event -> run());
        } else {
            ToggleButton toggle = new ToggleButton();
            toggle.selectedProperty().bindBidirectional(selected);
            button = toggle;
        }
        button.setId(id);
        button.setText(text);
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(label());
        Runnable describe = () -> Tooltips.add(button, keys().isEmpty() ? tooltip : tooltip + " (" + keys() + ")");
        describe.run();
        // The button holds the listener, so that a command does not keep every button that it ever made.
        InvalidationListener onRebind = property -> describe.run();
        button.getProperties().put(Command.class, onRebind);
        shortcut.addListener(new WeakInvalidationListener(onRebind));
        button.disableProperty().bind(enabled.not());
        return button;
    }
}
