package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;

/** A share of a random draw: a finite number that is not negative. */
public enum WeightType implements ValueType<Double> {
    WEIGHT;

    @Override
    public Double read(Node node) {
        return node.amount();
    }

    @Override
    public Json write(Double value, Form form) {
        return Json.of(value.doubleValue());
    }

    @Override
    public void check(String path, Double value) {
        if (!(value >= 0)) {
            throw new BoardException(path, "must be 0 or more, not " + value);
        }
    }
}
