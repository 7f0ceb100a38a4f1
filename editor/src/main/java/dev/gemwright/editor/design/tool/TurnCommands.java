package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Patch;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.tools.Turning;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Flips and rotates the cells being pasted, else the selection, else the whole board. */
record TurnCommands(Toolbox toolbox, ToolState state, DesignModel model) {

    List<Command> commands() {
        return List.of(
                command("Flip Left-Right", MaterialDesignF.FLIP_HORIZONTAL, Transform.LEFT_RIGHT)
                        .shortcut("X"),
                command("Flip Top-Bottom", MaterialDesignF.FLIP_VERTICAL, Transform.TOP_BOTTOM)
                        .shortcut("Y"),
                command("Rotate Right", MaterialDesignR.ROTATE_RIGHT, Transform.CLOCKWISE)
                        .shortcut("Z"),
                command("Rotate Left", MaterialDesignR.ROTATE_LEFT, Transform.ANTICLOCKWISE)
                        .shortcut("Shift+Z"));
    }

    private Command command(String label, Ikon icon, Transform turn) {
        String lower = label.toLowerCase(Locale.ROOT);
        String step = Wording.capital(lower);
        String tooltip = step + ": the selection, or else the whole board";
        return new Command(lower.replace(' ', '-'), label, icon, () -> turn(step, turn)).tooltip(tooltip);
    }

    private void turn(String step, Transform turn) {
        state.hint.set("");
        toolbox.paste().ifPresentOrElse(paste -> toolbox.use(paste.turned(turn)), () -> turnCells(step, turn));
    }

    private void turnCells(String step, Transform turn) {
        state.endStroke.run();
        Box board = Box.of(model.level());
        boolean selected = !model.selection().isEmpty();
        Set<XY> cells = selected ? state.selected() : Set.copyOf(board.cells());
        boolean whole = cells.size() == board.cols() * board.rows();
        Patch patch = Patch.of(model.level(), cells);
        Box box = patch.box();
        Box turned = turn.about(box).box(box);
        if (whole && state.locks().planes().isEmpty()) {
            model.edit(step, level -> Turning.whole(level, turn));
            model.select(selected ? Box.of(model.level()).cells() : List.of());
        } else if (turned.fitsIn(board)) {
            Transform transform = turn.landing(box, turned.pushedInto(board).first());
            model.edit(step, level -> state.arranging().move(level, cells, transform));
            model.select(selected ? transform.places(cells) : List.of());
        } else {
            state.hint.set(
                    whole
                            ? "Unlock every plane to rotate a board that is not square."
                            : "Rotated, the selection would not fit on the board.");
            return;
        }
        if (patch.hasFlowPath()
                && turn.dir(Dir.DOWN) != Dir.DOWN
                && !state.locks().has(Plane.BOARD)) {
            state.hint.set("The flow turned too. A diagonal that would rise goes straight up.");
        }
    }
}
