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
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.Spinner;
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
        box.setOnKeyTyped(event -> jumpTo(box, event.getCharacter()));
        return Nodes.styled(box, Styles.SMALL);
    }

    static Spinner<Integer> number(String id, int least, int most, int value, Runnable changed) {
        Spinner<Integer> spinner = Nodes.named(id, new Spinner<>(least, most, value));
        spinner.setPrefWidth(74);
        spinner.valueProperty().subscribe((before, now) -> changed.run());
        return Nodes.whole(Nodes.styled(spinner, Styles.SMALL));
    }

    /** A letter picks the next option that begins with it, since the list of pieces is long. */
    private static <T> void jumpTo(ComboBox<Option<T>> box, String letter) {
        List<Option<T>> options = new ArrayList<>(box.getItems());
        Collections.rotate(options, -1 - box.getSelectionModel().getSelectedIndex());
        Lists.first(
                        options,
                        option -> !letter.isBlank() && option.name().regionMatches(true, 0, letter, 0, letter.length()))
                .ifPresent(box::setValue);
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
