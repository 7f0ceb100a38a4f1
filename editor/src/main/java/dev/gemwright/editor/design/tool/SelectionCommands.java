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
final class SelectionCommands {
    private final Toolbox toolbox;
    private final ToolState state;
    private final DesignModel model;

    SelectionCommands(Toolbox toolbox) {
        this.toolbox = toolbox;
        state = toolbox.state();
        model = state.model;
    }

    List<Command> commands() {
        ObservableValue<Boolean> some = model.selectionProperty().map(cells -> !cells.isEmpty());
        return List.of(
                new Command(
                                "cut",
                                "Cut",
                                "Copy the selected cells and clear them",
                                MaterialDesignC.CONTENT_CUT,
                                this::cut)
                        .shortcut("Shortcut+X")
                        .enabledWhen(some),
                new Command(
                                "copy",
                                "Copy",
                                "Copy the selected cells, for any level",
                                MaterialDesignC.CONTENT_COPY,
                                this::copy)
                        .shortcut("Shortcut+C")
                        .enabledWhen(some),
                new Command(
                                "paste",
                                "Paste",
                                "Take the copied cells in hand",
                                MaterialDesignC.CONTENT_PASTE,
                                this::paste)
                        .shortcut("Shortcut+V"),
                new Command(
                                "clear-cells",
                                "Clear Cells",
                                "Make the selected cells plain floor",
                                MaterialDesignD.DELETE_OUTLINE,
                                () -> clear("Clear cells"))
                        .shortcut("Delete")
                        .alternative("Backspace")
                        .enabledWhen(some),
                new Command(
                                "select-all",
                                "Select All",
                                "Select the whole board",
                                MaterialDesignS.SELECT_ALL,
                                () -> model.select(Box.of(model.level()).cells()))
                        .shortcut("Shortcut+A"),
                new Command(
                                "select-none",
                                "Select None",
                                "Let go of the selected cells",
                                MaterialDesignS.SELECT_OFF,
                                () -> model.select(Set.of()))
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
