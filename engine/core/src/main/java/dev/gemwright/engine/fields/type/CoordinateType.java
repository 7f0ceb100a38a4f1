package dev.gemwright.engine.fields.type;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;

/** A column or a row, which must lie in the {@link Area} that is being read. */
public enum CoordinateType implements ValueType<Integer> {
    COLUMN,
    ROW;

    @Override
    public Integer read(Node node) {
        return this == COLUMN ? node.area().column(node) : node.area().row(node);
    }

    @Override
    public Json write(Integer value, Form form) {
        return Json.of(value.longValue());
    }
}
