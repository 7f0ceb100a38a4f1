package dev.gemwright.editor.design.control.slot;

import java.util.List;

/** See {@link Slot#afresh}. An old unknown key could otherwise be read as a field of the new thing. */
record FreshSlot<T>(Slot<T> slot) implements Slot<T> {
    @Override
    public T get() {
        return slot.get();
    }

    @Override
    public List<T> all() {
        return slot.all();
    }

    @Override
    public List<String> path() {
        return slot.path();
    }

    @Override
    public void preview(T value) {
        slot.preview(value);
    }

    @Override
    public void change(SlotEdit<T> change) {
        slot.change(new SlotEdit<>(change.step(), change.value(), keys -> keys.without(path())));
    }

    @Override
    public void commit() {
        slot.commit();
    }
}
