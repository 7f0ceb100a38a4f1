package dev.gemwright.editor.design.control;

import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Several lines of text, which take effect as they are typed and are one undo step on leaving. */
public final class LongText {
    private LongText() {}

    public static TextArea of(Sheet sheet, Slot<String> slot) {
        TextArea area = Nodes.named(sheet.scope().idOf(slot), new TextArea());
        area.setWrapText(true);
        area.setPrefRowCount(4);
        UpdateGuard guard = new UpdateGuard();
        sheet.follow(slot::get, text -> {
            if (!text.equals(area.getText())) {
                guard.mute(() -> area.setText(text));
            }
        });
        area.textProperty().addListener((property, before, text) -> guard.unlessMuted(() -> slot.preview(text)));
        area.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                slot.commit();
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
                // The level's history covers this text, so the window's undo is the only one.
                area.getParent().fireEvent(event);
                event.consume();
            }
        });
        return area;
    }
}
