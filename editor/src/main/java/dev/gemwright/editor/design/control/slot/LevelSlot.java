package dev.gemwright.editor.design.control.slot;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.settings.UnknownKeys;
import dev.gemwright.engine.level.Level;
import java.util.function.UnaryOperator;

/** The level being designed, as the root of the slots of its settings. */
record LevelSlot(DesignModel model) implements Slot<Level> {
    @Override
    public Level get() {
        return model.level();
    }

    @Override
    public void preview(Level value) {
        change(new SlotEdit<>("Edit level", old -> value));
    }

    @Override
    public void change(SlotEdit<Level> change) {
        model.preview(change.step(), level -> {
            Level next = change.value().apply(level);
            if (next.equals(level)) {
                return level;
            }
            return UnknownKeys.tidy(next.toBuilder()
                    .extras(change.unknownKeys().apply(next.extras()))
                    .build());
        });
    }

    @Override
    public void revert(Level before) {
        model.preview("", UnaryOperator.identity());
    }

    @Override
    public void commit() {
        model.commit();
    }
}
