package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.control.slot.SlotEdit;
import dev.gemwright.editor.tools.settings.UnknownKeys;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * The controls of a list: those of each item, and the buttons that add, move and remove one.
 *
 * @param noun what an item is called within a sentence
 */
public record ListControls<T>(Sheet sheet, Slot<List<T>> slot, String noun) {
    /** Adds controls for each item. {@code usual} is what an item reads as while it is being removed. */
    public void items(T usual, Item<T> build) {
        sheet.repeat(this::size, (part, index) -> build.addTo(part, Slot.item(slot, index, usual), index));
    }

    /** As {@link #items}, each on a card of its own. */
    public void cards(T usual, Item<T> build) {
        items(usual, (part, item, index) -> {
            part.getStyleClass().add("item-card");
            build.addTo(part, item, index);
        });
    }

    /** The length of the longest list. */
    public int size() {
        return slot.all().stream().mapToInt(List::size).max().orElse(0);
    }

    public Button adder(Function<List<T>, T> next) {
        Button button = addButton(id("add"), noun, () -> append(next, Integer.MAX_VALUE));
        sheet.add(button);
        return button;
    }

    /** Adds a button that offers these items, to lists that have fewer than {@code most}. */
    public void adder(Supplier<List<Option<T>>> options, int most) {
        MenuButton menu = addMenu(id("add"), noun, options, item -> append(items -> item, most));
        sheet.follow(() -> slot.all().stream().allMatch(items -> items.size() >= most), menu::setDisable);
        sheet.add(menu);
    }

    public ButtonBase remover(int index) {
        return removeButton(id(index + "-remove"), noun, () -> remove(index));
    }

    public void remove(int index) {
        slot.edit(new SlotEdit<>(
                "Remove " + noun, items -> Lists.removed(items, index), keys -> keys.withoutItem(slot.path(), index)));
    }

    /** A button that exchanges an item with the one before it. */
    public Node raiser(int index) {
        return raiser(index, () -> {});
    }

    /** As {@link #raiser(int)}, with something to do once the item has moved. */
    public Node raiser(int index, Runnable moved) {
        SlotEdit<List<T>> swap = new SlotEdit<>(
                "Move " + noun,
                items -> Lists.swapped(items, index - 1),
                keys -> UnknownKeys.swapped(keys, slot.path(), index - 1));
        String tooltip = "Change places with the " + noun + " before this one";
        ButtonBase button = iconButton(id(index + "-raise"), tooltip, MaterialDesignA.ARROW_UP, () -> {
            slot.edit(swap);
            moved.run();
        });
        button.setDisable(index == 0);
        return button;
    }

    public static ButtonBase removeButton(String id, String noun, Runnable action) {
        return iconButton(id, "Remove this " + noun, MaterialDesignC.CLOSE, action);
    }

    public static Button addButton(String id, String noun, Runnable action) {
        Button button = asAdder(new Button(), id, noun);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button whose menu is filled as it opens. */
    public static <T> MenuButton addMenu(String id, String noun, Supplier<List<Option<T>>> options, Consumer<T> add) {
        MenuButton menu = asAdder(new MenuButton(), id, noun);
        menu.setOnShowing(showing -> {
            menu.getItems().clear();
            for (Option<T> option : options.get()) {
                String itemId = id + "-" + menu.getItems().size();
                MenuItem item = Nodes.item(itemId, option.name(), () -> add.accept(option.value()));
                item.setGraphic(option.picture().equals(Drawing.EMPTY) ? null : new PieceIcon(option.picture(), 20));

                menu.getItems().add(item);
            }
        });
        return menu;
    }

    private static <B extends ButtonBase> B asAdder(B button, String id, String noun) {
        button.setId(id);
        button.setText("Add " + noun);
        button.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        Tooltips.add(button, "Add one more " + noun);
        button.getStyleClass().add("adder");
        return button;
    }

    private static ButtonBase iconButton(String id, String tooltip, Ikon icon, Runnable action) {
        ButtonBase button =
                new Command(id, tooltip, icon, action).tooltip(tooltip).button();
        button.disableProperty().unbind();
        button.setFocusTraversable(true);
        return button;
    }

    private void append(Function<List<T>, T> next, int most) {
        slot.edit("Add " + noun, items -> items.size() < most ? Lists.added(items, next.apply(items)) : items);
    }

    private String id(String action) {
        return sheet.scope().idOf(slot) + "-" + action;
    }

    /** Adds the controls of one item. */
    @FunctionalInterface
    public interface Item<T> {
        void addTo(Sheet sheet, Slot<T> item, int index);
    }
}
