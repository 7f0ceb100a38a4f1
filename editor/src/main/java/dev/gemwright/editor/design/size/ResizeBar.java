package dev.gemwright.editor.design.size;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.design.control.ValueField;
import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Anchor;
import dev.gemwright.editor.tools.Resizing;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Resizes the board around an anchor. The board itself is the preview; going on to other work keeps what it shows. */
public final class ResizeBar extends VBox {
    private final DesignModel model;
    private final Node board;
    private final ObjectProperty<Anchor> anchor = new SimpleObjectProperty<>(Anchor.CENTRE);
    private final LongProperty cols = new SimpleLongProperty();
    private final LongProperty rows = new SimpleLongProperty();
    private final List<ValueField<Long>> fields = new ArrayList<>();
    private final Button apply = Nodes.named("resize-apply", Nodes.styled(new Button("Resize"), Styles.ACCENT));
    private final Button cancel = Nodes.named("resize-cancel", new Button("Cancel"));
    private boolean previewing;

    /** The board gets the focus when the bar is done with. */
    public ResizeBar(DesignModel model, Node board) {
        this.model = model;
        this.board = board;
        setId("resize-bar");
        getStyleClass().add("board-strip");
        setVisible(false);
        managedProperty().bind(visibleProperty());
        apply.setOnAction(event -> finish(model::commit));
        cancel.setOnAction(event -> finish(model::cancel));
        HBox row = new HBox(side("resize-cols", "Columns", cols), side("resize-rows", "Rows", rows));
        row.getChildren().addAll(new AnchorPicker(anchor), apply, cancel);
        row.getStyleClass().add("resize-row");
        Label colsReason = fields.get(0).reasonLabel();
        Label rowsReason = fields.get(1).reasonLabel();
        apply.disableProperty().bind(colsReason.visibleProperty().or(rowsReason.visibleProperty()));
        getChildren().addAll(row, colsReason, rowsReason);
        anchor.addListener((property, before, now) -> preview());
        model.levelProperty().addListener((property, before, now) -> setVisible(isVisible() && previewing));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    public void open() {
        if (!isVisible()) {
            model.commit();
            cols.set(model.level().config().cols());
            rows.set(model.level().config().rows());
            fields.forEach(ValueField::refresh);
            setVisible(true);
        }
        fields.get(0).requestFocus();
    }

    /** Hides the bar, and leaves the preview for whoever comes next to commit. */
    public void close() {
        setVisible(false);
    }

    private Node side(String id, String name, LongProperty value) {
        // Both sides and the anchor make one step, so leaving a field keeps nothing yet.
        Slot<Long> slot = Slot.of(value::get, size -> {
            value.set(size);
            preview();
        });
        ValueField<Long> field = new ValueField<>(id, slot, new WholeNumber(name, Limits.MIN_SIZE, Limits.MAX_SIZE));
        fields.add(field);
        Label caption = Nodes.label(name, "field-caption");
        caption.setLabelFor(field);
        return new VBox(2, caption, field);
    }

    private void preview() {
        previewing = true;
        model.preview("Resize board", level -> Resizing.resize(level, cols.intValue(), rows.intValue(), anchor.get()));
        previewing = false;
    }

    private void finish(Runnable outcome) {
        board.requestFocus();
        close();
        outcome.run();
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            (event.getCode() == KeyCode.ESCAPE || cancel.isFocused() ? cancel : apply).fire();
            event.consume();
        }
    }
}
