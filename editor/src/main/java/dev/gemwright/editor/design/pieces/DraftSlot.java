package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.control.slot.Slot;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A value outside the level, which has no undo step to finish. */
record DraftSlot<T>(Supplier<T> read, Consumer<T> write) implements Slot<T> {
    @Override
    public T get() {
        return read.get();
    }

    @Override
    public void preview(T value) {
        if (!value.equals(get())) {
            write.accept(value);
        }
    }

    @Override
    public void commit() {}
}
