package dev.gemwright.editor.balance.players;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.ui.Nodes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A table that only shows, sorts and opens its rows. */
final class ResultTable<T> extends TableView<T> {
    ResultTable(String id, String empty, Consumer<T> open) {
        setId(id);
        getStyleClass().add(Styles.DENSE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setPlaceholder(Nodes.wrapped(Nodes.label(empty, "empty")));
        VBox.setVgrow(this, Priority.ALWAYS);
        setMinHeight(0);
        Runnable openSelected =
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(open);
        setRowFactory(table -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    openSelected.run();
                }
            });
            return row;
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openSelected.run();
            }
        });
    }

    void addColumn(String heading, double width, Function<T, String> text, Comparator<T> order) {
        TableColumn<T, T> column = new TableColumn<>(heading);
        column.setPrefWidth(width);
        column.setComparator(order);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? "" : text.apply(item));
            }
        });
        getColumns().add(column);
    }

    void show(List<T> rows) {
        getItems().setAll(rows);
        sort();
        refresh();
        getSelectionModel().selectFirst();
    }
}
