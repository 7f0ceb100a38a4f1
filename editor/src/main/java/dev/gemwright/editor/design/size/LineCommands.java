package dev.gemwright.editor.design.size;

import dev.gemwright.editor.design.board.BoardPointer;
import dev.gemwright.editor.design.board.DesignBoard;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Resizing;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Inserts and deletes the row or column of the cell pointed at, or else the cursor's. */
public final class LineCommands {
    private final DesignModel model;
    private final DesignBoard board;
    private final BoardPointer pointer;
    private final List<Command> rows;
    private final List<Command> columns;
    private final ContextMenu rowMenu = new ContextMenu();
    private final ContextMenu columnMenu = new ContextMenu();

    public LineCommands(DesignModel model, DesignBoard board, BoardPointer pointer) {
        this.model = model;
        this.board = board;
        this.pointer = pointer;
        rows = rowCommands();
        columns = columnCommands();
        fill(rowMenu, rows);
        fill(columnMenu, columns);
        board.view().addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    }

    public List<Command> commands() {
        return Lists.joined(rows, columns);
    }

    private List<Command> rowCommands() {
        Ikon above = MaterialDesignT.TABLE_ROW_PLUS_BEFORE;
        Ikon below = MaterialDesignT.TABLE_ROW_PLUS_AFTER;
        Ikon remove = MaterialDesignT.TABLE_ROW_REMOVE;
        return List.of(
                command("Insert Row Above", above, (level, at) -> Resizing.insertRow(level, at.y()))
                        .shortcut("F7")
                        .enabledWhen(isNot(BoardConfig::rows, Limits.MAX_SIZE)),
                command("Insert Row Below", below, (level, at) -> Resizing.insertRow(level, at.y() + 1))
                        .shortcut("Shift+F7")
                        .enabledWhen(isNot(BoardConfig::rows, Limits.MAX_SIZE)),
                command("Delete Row", remove, (level, at) -> Resizing.deleteRow(level, at.y()))
                        .shortcut("Shortcut+F7")
                        .enabledWhen(isNot(BoardConfig::rows, Limits.MIN_SIZE)));
    }

    private List<Command> columnCommands() {
        Ikon left = MaterialDesignT.TABLE_COLUMN_PLUS_BEFORE;
        Ikon right = MaterialDesignT.TABLE_COLUMN_PLUS_AFTER;
        Ikon remove = MaterialDesignT.TABLE_COLUMN_REMOVE;
        return List.of(
                command("Insert Column Left", left, (level, at) -> Resizing.insertColumn(level, at.x()))
                        .shortcut("F8")
                        .enabledWhen(isNot(BoardConfig::cols, Limits.MAX_SIZE)),
                command("Insert Column Right", right, (level, at) -> Resizing.insertColumn(level, at.x() + 1))
                        .shortcut("Shift+F8")
                        .enabledWhen(isNot(BoardConfig::cols, Limits.MAX_SIZE)),
                command("Delete Column", remove, (level, at) -> Resizing.deleteColumn(level, at.x()))
                        .shortcut("Shortcut+F8")
                        .enabledWhen(isNot(BoardConfig::cols, Limits.MIN_SIZE)));
    }

    private ObservableValue<Boolean> isNot(ToIntFunction<BoardConfig> side, int limit) {
        return model.levelProperty().map(level -> side.applyAsInt(level.config()) != limit);
    }

    private Command command(String label, Ikon icon, BiFunction<Level, XY, Level> change) {
        String words = label.toLowerCase(Locale.ROOT);
        String step = Wording.capital(words);
        Runnable edit = () -> {
            pointer.release();
            boolean fromRuler = rowMenu.isShowing() || columnMenu.isShowing();
            XY at = pointer.cell()
                    .filter(cell -> !fromRuler)
                    .orElse(board.cursor().at());
            model.edit(step, level -> change.apply(level, at));
        };
        return new Command(words.replace(' ', '-'), label, icon, edit)
                .tooltip(step + ", at the cell pointed at or last clicked");
    }

    private static void fill(ContextMenu menu, List<Command> commands) {
        for (Command command : commands) {
            MenuItem item = command.menuItem();
            item.setId("ruler-" + item.getId());
            menu.getItems().add(item);
        }
    }

    /** A press on a number takes the cursor to its line, and never paints. */
    private void press(MouseEvent event) {
        rowMenu.hide();
        columnMenu.hide();
        XY at = board.cursor().at();
        Optional<XY> column =
                board.rulers().columnAt(event.getX(), event.getY()).map(x -> new XY(x, at.y()));
        Optional<XY> row = board.rulers().rowAt(event.getX(), event.getY()).map(y -> new XY(at.x(), y));
        if (event.getButton() != MouseButton.MIDDLE && (column.isPresent() || row.isPresent())) {
            board.view().requestFocus();
            board.cursor().moveTo(column.or(() -> row).orElse(at));
            if (InputEvents.isSecondary(event)) {
                (column.isPresent() ? columnMenu : rowMenu).show(board.view(), event.getScreenX(), event.getScreenY());
            }
            event.consume();
        }
    }
}
