package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.PatchText;
import dev.gemwright.editor.ui.Command;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Selecting, and what is done with the selected cells. They travel by the system's clipboard. */
record SelectionCommands(Toolbox toolbox, ToolState state, DesignModel model) {

    List<Command> commands() {
        ObservableValue<Boolean> some = model.selectionProperty().map(cells -> !cells.isEmpty());
        Runnable clear = () -> clear("Clear cells");
        Runnable all = () -> model.select(Box.of(model.level()).cells());
        Runnable none = () -> model.select(Set.of());
        return List.of(
                new Command("cut", "Cut", MaterialDesignC.CONTENT_CUT, this::cut)
                        .tooltip("Copy the selected cells and clear them")
                        .shortcut("Shortcut+X")
                        .enabledWhen(some),
                new Command("copy", "Copy", MaterialDesignC.CONTENT_COPY, this::copy)
                        .tooltip("Copy the selected cells, for any level")
                        .shortcut("Shortcut+C")
                        .enabledWhen(some),
                new Command("paste", "Paste", MaterialDesignC.CONTENT_PASTE, this::paste)
                        .tooltip("Take the copied cells in hand")
                        .shortcut("Shortcut+V"),
                new Command("clear-cells", "Clear Cells", MaterialDesignD.DELETE_OUTLINE, clear)
                        .tooltip("Make the selected cells plain floor")
                        .shortcut("Delete")
                        .alternative("Backspace")
                        .enabledWhen(some),
                new Command("select-all", "Select All", MaterialDesignS.SELECT_ALL, all)
                        .tooltip("Select the whole board")
                        .shortcut("Shortcut+A"),
                new Command("select-none", "Select None", MaterialDesignS.SELECT_OFF, none)
                        .tooltip("Let go of the selected cells")
                        .shortcut("Shortcut+Shift+A")
                        .enabledWhen(some));
    }

    private void cut() {
        copy();
        clear("Cut");
    }

    private void copy() {
        String text = PatchText.write(model.level(), new Bodies(model.level()).whole(model.selection(), Locks.NONE));
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private void paste() {
        Optional.ofNullable(Clipboard.getSystemClipboard().getString())
                .flatMap(PatchText::read)
                .ifPresentOrElse(
                        toolbox::startPaste,
                        () -> state.hint.set("The clipboard holds no cells. Select some and copy them."));
    }

    private void clear(String step) {
        state.endStroke.run();
        model.edit(step, level -> state.arranging().clear(level, state.selected()));
    }
}
