package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.BoardException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the distinct values that it is shown, from 0. */
final class Interner<T> {
    private final String field;
    private final int lastIndex;
    private final List<T> values = new ArrayList<>();
    private final Map<T, Integer> indices = new HashMap<>();

    Interner(String field, int lastIndex) {
        this.field = field;
        this.lastIndex = lastIndex;
    }

    int indexOf(T value) {
        Integer index = indices.get(value);
        if (index == null) {
            if (values.size() > lastIndex) {
                throw new BoardException(field, "a board cannot have more than " + values.size() + " different ones");
            }
            index = values.size();
            values.add(value);
            indices.put(value, index);
        }
        return index;
    }

    T get(int index) {
        return values.get(index);
    }
}
