package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ListCell;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;

/** Drop-down lists. */
final class Choices {
    private Choices() {}

    static <T> Control one(Sheet sheet, String step, Slot<T> slot, Supplier<List<Option<T>>> options) {
        ComboBox<Option<T>> box = Nodes.named(sheet.scope().idOf(slot), new ComboBox<>());
        box.setVisibleRowCount(13);
        box.setCellFactory(list -> new OptionCell<>(""));
        box.setButtonCell(new OptionCell<>("Mixed"));
        box.setPromptText("Mixed");
        UpdateGuard guard = new UpdateGuard();
        Runnable show = () -> {
            if (!box.getItems().equals(options.get())) {
                box.getItems().setAll(options.get());
            }
            Predicate<Option<T>> chosen = option -> slot.all().equals(List.of(option.value()));
            box.setValue(box.getItems().stream().filter(chosen).findFirst().orElse(null));
        };
        sheet.follow(() -> List.of(slot.all(), options.get()), state -> guard.mute(show));
        box.valueProperty().addListener((property, before, now) -> {
            if (now != null) {
                guard.unlessMuted(() -> slot.edit(step, old -> now.value()));
            }
        });
        return box;
    }

    /** An option is ticked if every value has it, and a click adds or removes that option alone. */
    static <T> Control many(Sheet sheet, String step, Slot<Set<T>> slot, List<Option<T>> options, String none) {
        CheckComboBox<Option<T>> box = new CheckComboBox<>(FXCollections.observableArrayList(options));
        box.setId(sheet.scope().idOf(slot));
        Predicate<Option<T>> shared = option -> slot.all().stream().allMatch(set -> set.contains(option.value()));
        UpdateGuard guard = new UpdateGuard();
        sheet.follow(
                slot::all,
                sets -> guard.mute(() -> {
                    setTitle(box, sets.size() > 1 ? "Mixed" : summary(slot.get(), options, none));
                    options.stream()
                            .filter(option -> box.getCheckModel().isChecked(option) != shared.test(option))
                            .forEach(box.getCheckModel()::toggleCheckState);
                }));
        ListChangeListener<Option<T>> ticked = change -> guard.unlessMuted(() -> options.stream()
                .filter(option -> box.getCheckModel().isChecked(option) != shared.test(option))
                .findFirst()
                .ifPresent(option -> {
                    boolean add = !shared.test(option);
                    slot.edit(step, old -> toggled(old, option.value(), add));
                }));
        box.getCheckModel().getCheckedItems().addListener(ticked);
        return box;
    }

    // ControlsFX shows a new title only when a tick changes.
    private static void setTitle(CheckComboBox<?> box, String title) {
        box.setTitle(title);
        if (box.lookup(".combo-box") instanceof ComboBox<?> inner) {
            inner.getButtonCell().setText(title);
        }
    }

    private static <T> Set<T> toggled(Set<T> old, T value, boolean add) {
        Set<T> set = new HashSet<>(old);
        set.remove(value);
        if (add) {
            set.add(value);
        }
        return set;
    }

    private static <T> String summary(Set<T> set, List<Option<T>> options, String none) {
        List<String> in = new ArrayList<>();
        List<String> out = new ArrayList<>();
        options.forEach(option -> (set.contains(option.value()) ? in : out).add(option.name()));
        if (in.isEmpty() || out.isEmpty()) {
            return in.isEmpty() ? none : "Everything";
        }
        return out.size() == 1 ? "All but " + Panels.inSentence(out.get(0)) : String.join(", ", in);
    }

    private static final class OptionCell<T> extends ListCell<Option<T>> {
        private final String blank;

        OptionCell(String blank) {
            this.blank = blank;
        }

        @Override
        protected void updateItem(@Nullable Option<T> option, boolean empty) {
            super.updateItem(option, empty);
            setText(option == null ? blank : option.name());
            setGraphic(
                    option == null || option.picture().equals(Drawing.EMPTY)
                            ? null
                            : new PieceIcon(option.picture(), 18));
        }
    }
}
