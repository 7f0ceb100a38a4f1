package dev.gemwright.editor.design.control;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A column of controls. Its owner calls {@link #refresh} whenever their values may have changed. That costs little:
 * what is hidden or folded is neither built nor asked, and a control is touched only if its value differs.
 *
 * <p>{@link BlockEditor}, {@link CoverEditor}, {@link SpecialEditor} and {@link ActionEditor} fill one for a piece.
 */
public final class Sheet extends VBox {
    private final Scope scope;
    private final List<Runnable> refreshers = new ArrayList<>();

    public Sheet(Scope scope) {
        this.scope = scope;
        getStyleClass().add("sheet");
    }

    public Scope scope() {
        return scope;
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }

    public void add(Node... nodes) {
        getChildren().addAll(nodes);
    }

    /** Starts a control under this caption. */
    public Row row(String caption, String tooltip) {
        return new Row(this, caption, tooltip);
    }

    /** Shows a value now, and again on each refresh that finds another. */
    public <T> void follow(Supplier<T> value, Consumer<T> show) {
        Runnable follower = new Runnable() {
            private @Nullable T shown;

            @Override
            public void run() {
                T now = value.get();
                if (!now.equals(shown)) {
                    shown = now;
                    show.accept(now);
                }
            }
        };
        refreshers.add(follower);
        follower.run();
    }

    /** Adds a sentence that takes no room while it is empty. */
    public Label remark(String styleClass, Supplier<String> text) {
        Label label = Nodes.wrapped(Nodes.label("", styleClass));
        add(label);
        follow(text, now -> {
            label.setText(now);
            Nodes.setShown(label, !now.isEmpty());
        });
        return label;
    }

    /** Adds a quiet sentence that shows only while it applies. */
    public void note(BooleanSupplier applies, String text) {
        remark("note", () -> applies.getAsBoolean() ? text : "");
    }

    /** As {@link #when}, set in beneath the row that they belong to. */
    public void details(BooleanSupplier applies, Consumer<Sheet> build) {
        when(applies, build).getStyleClass().add("details");
    }

    /** Adds controls that are there only while they apply. */
    public Sheet when(BooleanSupplier applies, Consumer<Sheet> build) {
        return addPart(part -> applies.getAsBoolean(), build);
    }

    /** As {@link #when}, for controls whose own value can end their use: they stay while they have the keyboard. */
    public void whenOrInUse(BooleanSupplier applies, Consumer<Sheet> build) {
        addPart(part -> applies.getAsBoolean() || part.isFocusWithin(), build);
    }

    private Sheet addPart(Predicate<Sheet> wanted, Consumer<Sheet> build) {
        Sheet part = new Sheet(scope);
        add(part);
        Runnable update = () -> {
            boolean shown = wanted.test(part);
            Nodes.setShown(part, shown);
            if (shown) {
                part.buildOrRefresh(build);
            }
        };
        refreshers.add(update);
        update.run();
        return part;
    }

    /** Adds controls for each key. Those of a key that stays are kept, and so is the focus in them. */
    public <K> void each(Supplier<List<K>> keys, BiConsumer<Sheet, K> build) {
        Sheet list = new Sheet(scope);
        Map<K, Sheet> parts = new HashMap<>();
        add(list);
        follow(keys, now -> {
            List<K> gone = Lists.filtered(parts.keySet(), key -> !now.contains(key));
            gone.forEach(key -> list.getChildren().remove(parts.remove(key)));
            for (int i = 0; i < now.size(); i++) {
                if (!parts.containsKey(now.get(i))) {
                    Sheet part = new Sheet(scope);
                    build.accept(part, now.get(i));
                    parts.put(now.get(i), part);
                    list.getChildren().add(i, part);
                }
            }
            Nodes.setShown(list, !now.isEmpty());
        });
        refreshers.add(() -> List.copyOf(parts.values()).forEach(Sheet::refresh));
    }

    /** Adds controls for each number from 0 up to a count. */
    public void repeat(Supplier<Integer> count, BiConsumer<Sheet, Integer> build) {
        each(() -> IntStream.range(0, count.get()).boxed().toList(), build);
    }

    /** Adds a folded section, with a few words beside its title on what it holds. */
    public TitledPane section(String id, String title, Supplier<String> summary, Consumer<Sheet> build) {
        Sheet body = new Sheet(scope);
        Label brief = Nodes.label("", "note");
        TitledPane pane = Nodes.styled(new TitledPane(title, body), "section");
        pane.setId(scope.id() + "-section-" + id);
        pane.setGraphic(brief);
        pane.setAnimated(false);
        pane.setExpanded(false);
        Runnable update = () -> {
            if (pane.isExpanded()) {
                body.buildOrRefresh(build);
            }
        };
        pane.expandedProperty().addListener((property, before, now) -> update.run());
        refreshers.add(update);
        follow(summary, brief::setText);
        add(pane);
        return pane;
    }

    /** Fills the sheet the first time, and refreshes it from then on. */
    public void buildOrRefresh(Consumer<Sheet> build) {
        if (getChildren().isEmpty()) {
            build.accept(this);
        } else {
            refresh();
        }
    }
}
