package dev.gemwright.engine.fields.type;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares the fields of a value that is changed through its builder. */
public record BuilderFields<O, B>(ObjectType<O> object, Function<O, B> toBuilder, Function<B, O> build) {
    public <V> Field<O, V> field(String key, ValueType<V> type, Function<O, V> get, BiFunction<B, V, B> set) {
        return object.field(key, type, get, (owner, value) -> build.apply(set.apply(toBuilder.apply(owner), value)));
    }

    public Field<O, Boolean> flag(String key, Function<O, Boolean> get, BiFunction<B, Boolean, B> set) {
        return field(key, ScalarType.FLAG, get, set);
    }

    /** A field for a property that may be null. */
    public <V> Field<O, Optional<V>> nullable(
            String key, ValueType<V> type, Function<O, @Nullable V> get, BiFunction<B, @Nullable V, B> set) {
        return object.<V>nullable(
                key, type, get, (owner, value) -> build.apply(set.apply(toBuilder.apply(owner), value)));
    }
}
