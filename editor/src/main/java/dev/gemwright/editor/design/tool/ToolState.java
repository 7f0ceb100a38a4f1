package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Arranging;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.BrushSettings;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What all the tools share. */
final class ToolState {
    final DesignModel model;
    final ObjectProperty<Mirror> mirror = new SimpleObjectProperty<>(Mirror.OFF);
    final BooleanProperty shiftDown = new SimpleBooleanProperty();

    /** Why the last thing asked for was not done, or what it did besides; empty if there is nothing to say. */
    final StringProperty hint = new SimpleStringProperty("");

    /** A command that edits cells runs this first, or the rest of a drag would work on cells that have gone. */
    Runnable endStroke = () -> {};

    ToolState(DesignModel model) {
        this.model = model;
    }

    Locks locks() {
        return new Locks(model.lockedPlanes());
    }

    BrushSettings brush() {
        return new BrushSettings(mirror.get(), locks());
    }

    Arranging arranging() {
        return new Arranging(mirror.get(), locks());
    }

    /** A rectangle's corners for a stroke, which may have left the board. */
    List<XY> corners(Stroke stroke) {
        Box board = Box.of(model.level());
        return List.of(board.nearest(stroke.first()), board.nearest(stroke.last()));
    }

    /** Whether the rectangle of a stroke lies wholly beside the board. */
    boolean misses(Stroke stroke) {
        XY corner = corners(stroke).get(0);
        return !Box.around(List.of(stroke.first(), stroke.last()))
                .nearest(corner)
                .equals(corner);
    }
}
