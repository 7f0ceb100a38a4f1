package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Spinner;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import org.jspecify.annotations.Nullable;

/** The drop-down lists of the import dialog. */
final class Pickers {
    private static final int ICON = 18;

    private Pickers() {}

    /** A list that starts on this value, or else on its first. */
    static <T> ComboBox<Option<T>> of(String id, List<Option<T>> options, T value, Runnable changed) {
        ComboBox<Option<T>> box = Nodes.named(id, new ComboBox<>(FXCollections.observableArrayList(options)));
        box.setButtonCell(cell());
        box.setCellFactory(list -> cell());
        box.setVisibleRowCount(12);
        box.setValue(
                Lists.first(options, option -> option.value().equals(value)).orElse(options.get(0)));
        box.valueProperty().subscribe((before, now) -> changed.run());
        box.setPrefWidth(170);
        StringBuilder typed = new StringBuilder();
        box.setOnKeyTyped(event -> jumpTo(box, typed, event.getCharacter()));
        box.showingProperty().subscribe(() -> typed.setLength(0));
        box.focusedProperty().subscribe(() -> typed.setLength(0));
        return Nodes.styled(box, Styles.SMALL);
    }

    static Spinner<Integer> number(String id, int least, int most, int value, Runnable changed) {
        Spinner<Integer> spinner = Nodes.named(id, new Spinner<>(least, most, value));
        spinner.setPrefWidth(74);
        spinner.valueProperty().subscribe((before, now) -> changed.run());
        return Nodes.whole(Nodes.styled(spinner, Styles.SMALL));
    }

    /** Typing picks the option that begins so. A letter that carries on no name picks the next that begins with it. */
    private static <T> void jumpTo(ComboBox<Option<T>> box, StringBuilder typed, String letter) {
        int at = box.getSelectionModel().getSelectedIndex();
        if (typed.isEmpty() || !select(box, typed + letter, at)) {
            typed.setLength(0);
            if (letter.isBlank() || !select(box, letter, at + 1)) {
                return;
            }
        }
        typed.append(letter);
    }

    private static <T> boolean select(ComboBox<Option<T>> box, String start, int from) {
        List<Option<T>> options = new ArrayList<>(box.getItems());
        Collections.rotate(options, -from);
        Optional<Option<T>> found =
                Lists.first(options, option -> option.name().regionMatches(true, 0, start, 0, start.length()));
        found.ifPresent(box::setValue);
        if (box.getSkin() instanceof ComboBoxListViewSkin<?> skin
                && skin.getPopupContent() instanceof ListView<?> list) {
            list.scrollTo(box.getSelectionModel().getSelectedIndex());
        }
        return found.isPresent();
    }

    private static <T> ListCell<Option<T>> cell() {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Option<T> option, boolean empty) {
                super.updateItem(option, empty);
                setText(option == null ? null : option.name());
                setGraphic(
                        option == null || option.picture().equals(Drawing.EMPTY)
                                ? null
                                : new PieceIcon(option.picture(), ICON));
            }
        };
    }
}
