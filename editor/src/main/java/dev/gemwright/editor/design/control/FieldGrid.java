package dev.gemwright.editor.design.control;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Rows of captioned fields that follow the level, each row with its refusals beneath it. */
public final class FieldGrid extends VBox {
    /** A field with the words that go with it. */
    public record Entry(String caption, String tooltip, ValueField<?> field) {}

    private final List<ValueField<?>> fields = new ArrayList<>();

    public FieldGrid(DesignModel model) {
        getStyleClass().add("form");
        model.watch(level -> fields.forEach(ValueField::refresh));
    }

    /** Adds fields side by side, equally wide. */
    public void addRow(Entry... entries) {
        HBox row = Nodes.styled(new HBox(), "form-row");
        getChildren().add(row);
        for (Entry entry : entries) {
            ValueField<?> field = entry.field();
            Label caption = Nodes.label(entry.caption(), "field-caption");
            caption.setLabelFor(field);
            Tooltips.add(field, entry.tooltip());
            VBox column = Nodes.styled(new VBox(caption, field), "form-entry");
            column.setPrefWidth(0);
            HBox.setHgrow(column, Priority.ALWAYS);
            row.getChildren().add(column);
            getChildren().add(field.reasonLabel());
            fields.add(field);
        }
    }
}
