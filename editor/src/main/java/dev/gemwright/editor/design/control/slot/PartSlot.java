package dev.gemwright.editor.design.control.slot;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Extras;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A part of another slot's values. Writing it leaves the rest of each as it was. */
record PartSlot<W, T>(
        Slot<W> whole,
        String key,
        String step,
        Function<W, Optional<T>> read,
        BiFunction<W, T, W> write,
        Supplier<T> usual,
        boolean fresh)
        implements Slot<T> {
    @Override
    public T get() {
        List<T> all = all();
        return all.isEmpty() ? usual.get() : all.get(0);
    }

    @Override
    public List<T> all() {
        List<T> parts = new ArrayList<>();
        whole.all().forEach(value -> read.apply(value).ifPresent(parts::add));
        return parts.size() < 2 ? parts : parts.stream().distinct().toList();
    }

    @Override
    public List<String> path() {
        return key.isEmpty() ? whole.path() : Lists.added(whole.path(), key);
    }

    @Override
    public void preview(T value) {
        change(new SlotEdit<>(step, old -> value));
    }

    @Override
    public void change(SlotEdit<T> change) {
        // An old unknown key could otherwise be read as a field of the new thing.
        UnaryOperator<Extras> keys = fresh ? old -> old.without(path()) : change.unknownKeys();
        whole.change(new SlotEdit<>(change.step(), value -> changed(value, change.value()), keys));
    }

    @Override
    public void revert(T before) {
        whole.revert(changed(whole.get(), old -> before));
    }

    @Override
    public void commit() {
        whole.commit();
    }

    private W changed(W value, UnaryOperator<T> change) {
        return read.apply(value)
                .flatMap(old -> Optional.of(change.apply(old)).filter(part -> !part.equals(old)))
                .map(part -> write.apply(value, part))
                .orElse(value);
    }
}
