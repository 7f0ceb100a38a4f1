package dev.gemwright.editor.playtest.model;

import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How the designer has chosen to play, which outlasts a restart. */
public final class PlayOptions {

    public final ObjectProperty<Bot> bot = new SimpleObjectProperty<>(Bot.DEFAULT);
    public final BooleanProperty allMoves = new SimpleBooleanProperty();
    public final BooleanProperty preview = new SimpleBooleanProperty();
    public final BooleanProperty allActions = new SimpleBooleanProperty();

    /** While it holds one, a click on the board goes to it and makes no move. */
    public final ObjectProperty<@Nullable Consumer<XY>> cellPicker = new SimpleObjectProperty<>();
}
