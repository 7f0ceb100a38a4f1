package dev.gemwright.editor.browser;

import dev.gemwright.editor.index.LevelEntry;
import javafx.geometry.Bounds;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** The field that lies over a row while its name is typed. Enter or leaving it renames; Escape does not. */
final class RenameField extends TextField {
    private final LevelList list;
    private final BrowserActions actions;
    private @Nullable LevelEntry entry;

    RenameField(LevelList list, BrowserActions actions) {
        this.list = list;
        this.actions = actions;
        setId("browser-rename");
        setAccessibleText("New name of the level");
        setManaged(false);
        setVisible(false);
        setOnAction(event -> finish(true, true));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                finish(false, true);
                event.consume();
            }
        });
        focusedProperty().addListener((property, before, now) -> {
            if (!now && !equals(getScene().getFocusOwner())) {
                finish(true, false);
            }
        });
        list.addEventFilter(ScrollEvent.SCROLL, event -> finish(true, true));
    }

    void start(LevelEntry renamed) {
        list.revealSelection();
        for (LevelRow row : list.visibleRows()) {
            if (renamed.equals(row.getItem())) {
                Bounds place = getParent().sceneToLocal(row.localToScene(row.getLayoutBounds()));
                setText(renamed.summary.get().title());
                setVisible(true);
                applyCss();
                double height = prefHeight(-1);
                resizeRelocate(4, place.getCenterY() - height / 2, list.getWidth() - 8, height);
                requestFocus();
                selectAll();
                entry = renamed;
            }
        }
    }

    private void finish(boolean rename, boolean backToList) {
        LevelEntry renamed = entry;
        entry = null;
        if (renamed == null) {
            return;
        }
        if (backToList) {
            list.requestFocus();
        }
        setVisible(false);
        if (rename) {
            list.keepingFocus(() -> actions.rename(renamed, getText()));
        }
    }
}
