package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.type.CoordinateType.COLUMN;
import static dev.gemwright.engine.fields.type.CoordinateType.ROW;

import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;

/** Places on a board. */
public final class PlaceFields {
    public static final ObjectType<XY> PLACE = new ObjectType<>("XY", new XY(0, 0));

    static final Field<XY, Integer> X = PLACE.field("x", COLUMN, XY::x, (at, x) -> new XY(x, at.y()))
            .about("The column, from 0 at the left.")
            .required();
    static final Field<XY, Integer> Y = PLACE.field("y", ROW, XY::y, (at, y) -> new XY(at.x(), y))
            .about("The row, from 0 at the top.")
            .required();

    /** Columns to the right and rows down, on any board. */
    public static final ObjectType<XY> OFFSET = new ObjectType<>("XY", new XY(0, 0)).onBoard(at -> Area.ANYWHERE);

    static {
        OFFSET.add(X);
        OFFSET.add(Y);
    }

    private PlaceFields() {}
}
