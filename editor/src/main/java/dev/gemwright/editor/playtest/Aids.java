package dev.gemwright.editor.playtest;

import dev.gemwright.editor.playtest.gesture.Mode;
import dev.gemwright.engine.sim.Bot;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How the designer has chosen to play, which outlasts a restart. */
final class Aids {
    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.SWAP);
    final ObjectProperty<Bot> bot = new SimpleObjectProperty<>(Bot.DEFAULT);
    final BooleanProperty allMoves = new SimpleBooleanProperty();
    final BooleanProperty preview = new SimpleBooleanProperty();
    final BooleanProperty allActions = new SimpleBooleanProperty();
}
