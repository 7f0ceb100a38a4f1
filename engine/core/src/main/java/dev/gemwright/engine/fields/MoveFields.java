package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.PlaceFields.PLACE;
import static dev.gemwright.engine.fields.type.CoordinateType.COLUMN;
import static dev.gemwright.engine.fields.type.CoordinateType.ROW;

import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.Field.Presence;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.UnionType.Variant;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Moves, as a replay stores them. One that is read may be one that no board allows. */
public final class MoveFields {
    private static final XY ORIGIN = new XY(0, 0);
    private static final WholeType<Integer> DISTANCE = WholeType.of(Integer.MIN_VALUE, Integer.MAX_VALUE);

    public static final UnionType<Move> MOVE = new UnionType<>(
            "Move",
            "type",
            Move::type,
            List.of(
                    Variant.of(
                            "swap",
                            new Move.Swap(ORIGIN, ORIGIN),
                            required("a", PLACE, Move.Swap::a, (old, a) -> new Move.Swap(a, old.b()))
                                    .about("The block that was dragged."),
                            required("b", PLACE, Move.Swap::b, (old, b) -> new Move.Swap(old.a(), b))
                                    .about("The cell that it was dragged to.")),
                    Variant.of(
                            "tap",
                            new Move.Tap(ORIGIN),
                            required("at", PLACE, Move.Tap::at, (old, at) -> new Move.Tap(at))
                                    .about("The tapped cell.")),
                    Variant.of(
                            "path",
                            new Move.Path(List.of()),
                            required(
                                            "cells",
                                            ListType.of(PLACE),
                                            Move.Path::cells,
                                            (old, cells) -> new Move.Path(cells))
                                    .about("The cells of the path, in order.")),
                    Variant.of(
                            "rotate",
                            new Move.Rotate(ORIGIN, Rotation.CW),
                            required("at", PLACE, Move.Rotate::at, (old, at) -> new Move.Rotate(at, old.dir()))
                                    .about("The top left cell of the 2x2."),
                            required(
                                            "dir",
                                            WordType.of("Rotation", Rotation.values()),
                                            Move.Rotate::dir,
                                            (old, dir) -> new Move.Rotate(old.at(), dir))
                                    .about("Clockwise or counterclockwise.")
                                    .presence(Presence.ALWAYS)),
                    Variant.of(
                            "shiftRow",
                            new Move.ShiftRow(0, 0),
                            required("row", ROW, Move.ShiftRow::row, (old, row) -> new Move.ShiftRow(row, old.by()))
                                    .about("The row that slides."),
                            required("by", DISTANCE, Move.ShiftRow::by, (old, by) -> new Move.ShiftRow(old.row(), by))
                                    .about("How many cells to the right; a negative number goes left.")),
                    Variant.of(
                            "shiftColumn",
                            new Move.ShiftColumn(0, 0),
                            required(
                                            "col",
                                            COLUMN,
                                            Move.ShiftColumn::col,
                                            (old, col) -> new Move.ShiftColumn(col, old.by()))
                                    .about("The column that slides."),
                            required(
                                            "by",
                                            DISTANCE,
                                            Move.ShiftColumn::by,
                                            (old, by) -> new Move.ShiftColumn(old.col(), by))
                                    .about("How many cells down; a negative number goes up.")),
                    Variant.of(
                            "action",
                            new Move.Apply(new Action.Shuffle()),
                            required(
                                            "action",
                                            ActionFields.ACTION,
                                            Move.Apply::action,
                                            (old, action) -> new Move.Apply(action))
                                    .about("The action, as it was aimed.")),
                    Variant.of("endTurn", new Move.EndTurn()),
                    Variant.of(
                            "addMoves",
                            new Move.AddMoves(0),
                            required(
                                            "count",
                                            WholeType.of(0, Limits.MAX_MOVES),
                                            Move.AddMoves::count,
                                            (old, count) -> new Move.AddMoves(count))
                                    .about("How many moves the player was given.")),
                    Variant.of(
                                    "elapse",
                                    new Move.Elapse(0),
                                    required(
                                                    "millis",
                                                    WholeType.of(0, 1000 * Limits.MAX_SECONDS),
                                                    Move.Elapse::millis,
                                                    (old, millis) -> new Move.Elapse(millis))
                                            .about("The milliseconds that have passed."))
                            .since(2),
                    Variant.of(
                                    "addSeconds",
                                    new Move.AddSeconds(0),
                                    required(
                                                    "seconds",
                                                    WholeType.of(0, Limits.MAX_SECONDS),
                                                    Move.AddSeconds::seconds,
                                                    (old, seconds) -> new Move.AddSeconds(seconds))
                                            .about("How many seconds the player was given."))
                            .since(2)));

    private MoveFields() {}

    private static <M, V> Field<M, V> required(
            String key, ValueType<V> type, Function<M, V> get, BiFunction<M, V, M> with) {
        return new Field<>(key, type, get, with).required();
    }
}
