package dev.gemwright.editor.design.control.slot;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The value behind a control. It may stand for several values at once, such as the hp of every selected block. */
public interface Slot<T> {
    /** The value, or the first of them. */
    T get();

    /** Shows this value for now, in place of the last previewed one. */
    void preview(T value);

    /** Keeps the previewed value. */
    void commit();

    /** The different values that it stands for. */
    default List<T> all() {
        return List.of(get());
    }

    default boolean isMixed() {
        return all().size() > 1;
    }

    /** Whether it stands for any value at all. */
    default boolean exists() {
        return !all().isEmpty();
    }

    default boolean any(Predicate<T> test) {
        return all().stream().anyMatch(test);
    }

    /** The keys that lead to the value in a file, from its level or cell. */
    default List<String> path() {
        return List.of();
    }

    /** Previews a change of each value. */
    default void change(SlotEdit<T> change) {
        preview(change.value().apply(get()));
    }

    /** Takes back what is being previewed; {@code before} is what {@link #get} gave before it. */
    default void revert(T before) {
        preview(before);
    }

    /** Makes one undo step. */
    default void edit(SlotEdit<T> change) {
        commit();
        change(change);
        commit();
    }

    default void edit(String step, UnaryOperator<T> change) {
        edit(new SlotEdit<>(step, change));
    }

    /** A part of the value, which files hold under this key; an empty key adds nothing to the path. */
    default <P> Slot<P> part(String key, Function<T, P> read, BiFunction<T, P, T> write) {
        return new PartSlot<>(
                this, key, "Edit", whole -> Optional.of(read.apply(whole)), write, () -> read.apply(get()), false);
    }

    /** The same value, one key deeper in the file. */
    default Slot<T> under(String key) {
        return part(key, same -> same, (old, value) -> value);
    }

    /** A part that may be missing. Changes skip the values that lack it, and it reads as {@code usual} if all do. */
    default <P> Slot<P> within(String key, Function<T, Optional<P>> read, BiFunction<T, P, T> write, P usual) {
        return new PartSlot<>(this, key, "Edit", read, write, () -> usual, false);
    }

    /** Those of the values that pass a test. */
    default Slot<T> where(Predicate<T> test, T usual) {
        return within("", value -> Optional.of(value).filter(test), (old, now) -> now, usual);
    }

    /** This slot, with the name of the undo step that a previewed value makes. */
    default Slot<T> named(String step) {
        return new PartSlot<T, T>(this, "", step, Optional::of, (old, value) -> value, this::get, false);
    }

    /** This slot, for a change that puts another kind of thing in it. The old thing's unknown keys go with it. */
    default Slot<T> afresh() {
        return new PartSlot<T, T>(this, "", "Edit", Optional::of, (old, value) -> value, this::get, true);
    }

    /** The value of an optional, where it has one. */
    static <T> Slot<T> present(Slot<Optional<T>> slot, T usual) {
        return slot.within("", value -> value, (old, value) -> Optional.of(value), usual);
    }

    /** One item of each list that is long enough. */
    static <T> Slot<T> item(Slot<List<T>> list, int index, T usual) {
        return list.within(
                Integer.toString(index),
                items -> index < items.size() ? Optional.of(items.get(index)) : Optional.empty(),
                (items, item) -> Lists.replaced(items, index, item),
                usual);
    }

    /** The value of one key, in each map that has it. */
    static <K, V> Slot<V> entry(Slot<Map<K, V>> map, K key, V usual) {
        return map.within(
                key.toString(),
                old -> Optional.ofNullable(old.get(key)),
                (old, now) -> Lists.with(old, key, Optional.of(now)),
                usual);
    }

    /** The level itself. */
    static Slot<Level> of(DesignModel model) {
        return new LevelSlot(model);
    }

    /** A value of the level, whose change is one undo step with this name. */
    static <T> Slot<T> of(DesignModel model, String step, Function<Level, T> read, BiFunction<Level, T, Level> write) {
        return of(model).part("", read, write).named(step);
    }

    /** A value outside any level, with no history. */
    static <T> Slot<T> of(Supplier<T> read, Consumer<T> write) {
        return new Slot<>() {
            @Override
            public T get() {
                return read.get();
            }

            @Override
            public void preview(T value) {
                write.accept(value);
            }

            @Override
            public void commit() {}
        };
    }
}
