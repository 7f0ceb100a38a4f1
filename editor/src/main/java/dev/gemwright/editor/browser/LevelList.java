package dev.gemwright.editor.browser;

import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.RowLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** The rows. Choosing one shows its level, and the focus stays here until Enter moves it to the board. */
final class LevelList extends ListView<LevelEntry> {
    private static final KeyCombination SELECT_ALL = KeyCombination.valueOf("Shortcut+A");
    private static final KeyCombination SPACE = KeyCombination.valueOf("Space");

    private final BrowserModel model;
    private final BrowserActions actions;
    private boolean following;

    LevelList(BrowserModel model, BrowserActions actions) {
        this.model = model;
        this.actions = actions;
        setId("browser-list");
        setFixedCellSize(RowLoader.PICTURE + 10);
        setCellFactory(list -> row());
        model.index.rows.addListener((property, before, now) -> follow(true));
        model.selected.addListener((property, before, now) -> follow(false));
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                following = true;
                try {
                    keepingFocus(() -> actions.preview(now));
                } finally {
                    following = false;
                }
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        // A start selects its level before the list has a height by which to scroll.
        heightProperty().addListener((property, before, now) -> {
            if (before.doubleValue() == 0) {
                Platform.runLater(this::revealSelection);
            }
        });
    }

    /** Runs something that may show another level, whose workspace would take the focus. */
    void keepingFocus(Runnable action) {
        boolean mine = getScene() != null && equals(getScene().getFocusOwner());
        action.run();
        if (mine && !(getScene().getFocusOwner() instanceof RenameField)) {
            requestFocus();
        }
    }

    /** The rows that are on screen. */
    List<LevelRow> visibleRows() {
        List<LevelRow> rows = new ArrayList<>();
        flow().ifPresent(flow -> {
            if (flow.getFirstVisibleCell() != null && flow.getLastVisibleCell() != null) {
                int last = flow.getLastVisibleCell().getIndex();
                for (int i = flow.getFirstVisibleCell().getIndex(); i <= last; i++) {
                    if (flow.getVisibleCell(i) instanceof LevelRow row && row.getItem() != null) {
                        rows.add(row);
                    }
                }
            }
        });
        return rows;
    }

    /** Scrolls no further than the selected row needs. */
    void revealSelection() {
        int index = getSelectionModel().getSelectedIndex();
        if (index < 0) {
            return;
        }
        layout();
        List<LevelRow> rows = visibleRows();
        if (rows.size() > 2
                && index >= rows.get(0).getIndex() - 1
                && index <= rows.get(0).getIndex() + rows.size()) {
            flow().ifPresent(flow -> flow.scrollTo(index));
        } else {
            scrollTo(Math.max(0, index - 2));
        }
        layout();
    }

    private Optional<VirtualFlow<?>> flow() {
        return lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }

    private LevelRow row() {
        LevelRow row = new LevelRow(model.index);
        row.setOnMouseClicked(event -> {
            if (row.getItem() != null && event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                if (event.getClickCount() > 1) {
                    actions.open(row.getItem());
                } else {
                    // The row may have been selected already while its level was closed or unreadable.
                    keepingFocus(() -> actions.preview(row.getItem()));
                }
            }
        });
        return row;
    }

    private void follow(boolean newRows) {
        if (following && !newRows) {
            return;
        }
        boolean was = following;
        following = true;
        int before = getSelectionModel().getSelectedIndex();
        if (newRows) {
            getItems().setAll(model.index.rows.get());
        }
        int index = getItems().indexOf(model.selected.get());
        if (index < 0) {
            getSelectionModel().clearSelection();
        } else {
            getSelectionModel().clearAndSelect(index);
        }
        following = was;
        if (index != before) {
            revealSelection();
        }
    }

    private void press(KeyEvent event) {
        LevelEntry entry = getSelectionModel().getSelectedItem();
        KeyCode key = event.getCode();
        if (key == KeyCode.Z && event.isShortcutDown() && !event.isShiftDown() && actions.justDeleted.get()) {
            keepingFocus(actions::undelete);
        } else if (entry != null && key == KeyCode.ENTER) {
            actions.open(entry);
        } else if (entry != null && (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE)) {
            keepingFocus(() -> actions.delete(entry));
        } else if (SPACE.match(event)) {
            // The list would swallow the key with which Play watches a level.
            passOn(SPACE);
        } else if (entry != null && SELECT_ALL.match(event)) {
            // The list would swallow this key, which is meant for the board.
            actions.open(entry);
            passOn(SELECT_ALL);
        } else {
            return;
        }
        event.consume();
    }

    private void passOn(KeyCombination key) {
        getScene().getAccelerators().getOrDefault(key, () -> {}).run();
    }
}
