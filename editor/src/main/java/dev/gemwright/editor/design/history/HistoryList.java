package dev.gemwright.editor.design.history;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import org.jspecify.annotations.Nullable;

/** Every step of the open level. Choosing one undoes or redoes up to it. */
public final class HistoryList extends ListView<String> {
    private static final PseudoClass UNDONE = PseudoClass.getPseudoClass("undone");

    private final DesignModel model;
    private final InvalidationListener follow = unused -> show();
    private LevelDocument document;
    private boolean showing;

    /** Runs {@code endGesture} before each jump, to end whatever gesture is under way. */
    public HistoryList(DesignModel model, Runnable endGesture) {
        this.model = model;
        document = model.documentProperty().get();
        setId("history");
        getStyleClass().add("history");
        setAccessibleText("The steps of this level");
        setCellFactory(list -> new Step());
        model.documentProperty().addListener((property, before, now) -> open(now));
        getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            if (!showing && index.intValue() >= 0) {
                endGesture.run();
                jump(index.intValue());
            }
        });
        visibleProperty().addListener(follow);
        open(document);
    }

    private void jump(int step) {
        model.commit();
        document.jumpTo(step);
    }

    private void open(LevelDocument opened) {
        document.positionProperty().removeListener(follow);
        document = opened;
        opened.positionProperty().addListener(follow);
        show();
    }

    // The names are copied, as a list that changed under the selection would move it, which would undo or redo.
    private void show() {
        int position = document.position();
        showing = true;
        if (!getItems().equals(document.steps())) {
            getItems().setAll(document.steps());
        }
        getSelectionModel().select(position);
        showing = false;
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.layout();
            flow.scrollTo(position);
        } else {
            scrollTo(position);
        }
    }

    private final class Step extends ListCell<String> {
        Step() {
            getSelectionModel().selectedIndexProperty().addListener(unused -> markUndone());
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setText(empty ? null : name);
            markUndone();
        }

        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            markUndone();
        }

        private void markUndone() {
            pseudoClassStateChanged(UNDONE, getIndex() > getSelectionModel().getSelectedIndex());
        }
    }
}
