package dev.gemwright.engine.fields;

import static dev.gemwright.engine.fields.PlaceFields.PLACE;
import static dev.gemwright.engine.fields.type.CoordinateType.COLUMN;
import static dev.gemwright.engine.fields.type.CoordinateType.ROW;

import dev.gemwright.engine.fields.type.Field.Presence;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.fields.type.WordType;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** Moves, as a replay stores them. One that is read may be one that no board allows. */
public final class MoveFields {
    private static final XY ORIGIN = new XY(0, 0);
    private static final WholeType<Integer> DISTANCE = WholeType.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
    private static final WordType<Rotation> ROTATION = WordType.of("Rotation", Rotation.values());

    public static final UnionType<Move> MOVE = new UnionType<>("Move", "type", Move::type);

    static {
        ObjectType<Move.Swap> swap = MOVE.variant(new Move.Swap(ORIGIN, ORIGIN));
        swap.field("a", PLACE, Move.Swap::a, (old, a) -> new Move.Swap(a, old.b()))
                .about("The block that was dragged.")
                .required();
        swap.field("b", PLACE, Move.Swap::b, (old, b) -> new Move.Swap(old.a(), b))
                .about("The cell that it was dragged to.")
                .required();

        MOVE.variant(new Move.Tap(ORIGIN))
                .field("at", PLACE, Move.Tap::at, (old, at) -> new Move.Tap(at))
                .about("The tapped cell.")
                .required();
        MOVE.variant(new Move.Path(List.of()))
                .field("cells", ListType.of(PLACE), Move.Path::cells, (old, cells) -> new Move.Path(cells))
                .about("The cells of the path, in order.")
                .required();

        ObjectType<Move.Rotate> rotate = MOVE.variant(new Move.Rotate(ORIGIN, Rotation.CW));
        rotate.field("at", PLACE, Move.Rotate::at, (old, at) -> new Move.Rotate(at, old.dir()))
                .about("The top left cell of the 2x2.")
                .required();
        rotate.field("dir", ROTATION, Move.Rotate::dir, (old, dir) -> new Move.Rotate(old.at(), dir))
                .about("Clockwise or counterclockwise.")
                .presence(Presence.ALWAYS);

        ObjectType<Move.ShiftRow> row = MOVE.variant(new Move.ShiftRow(0, 0));
        row.field("row", ROW, Move.ShiftRow::row, (old, y) -> new Move.ShiftRow(y, old.by()))
                .about("The row that slides.")
                .required();
        row.field("by", DISTANCE, Move.ShiftRow::by, (old, by) -> new Move.ShiftRow(old.row(), by))
                .about("How many cells to the right; a negative number goes left.")
                .required();

        ObjectType<Move.ShiftColumn> column = MOVE.variant(new Move.ShiftColumn(0, 0));
        column.field("col", COLUMN, Move.ShiftColumn::col, (old, x) -> new Move.ShiftColumn(x, old.by()))
                .about("The column that slides.")
                .required();
        column.field("by", DISTANCE, Move.ShiftColumn::by, (old, by) -> new Move.ShiftColumn(old.col(), by))
                .about("How many cells down; a negative number goes up.")
                .required();

        MOVE.variant(new Move.Apply(new Action.Shuffle()))
                .field("action", ActionFields.ACTION, Move.Apply::action, (old, action) -> new Move.Apply(action))
                .about("The action, as it was aimed.")
                .required();
        MOVE.variant(new Move.EndTurn());
        WholeType<Integer> moves = WholeType.of(0, Limits.MAX_MOVES);
        MOVE.variant(new Move.AddMoves(0))
                .field("count", moves, Move.AddMoves::count, (old, count) -> new Move.AddMoves(count))
                .about("How many moves the player was given.")
                .required();
        WholeType<Integer> time = WholeType.of(0, 1000 * Limits.MAX_SECONDS);
        MOVE.variantSince(2, new Move.Elapse(0))
                .field("millis", time, Move.Elapse::millis, (old, millis) -> new Move.Elapse(millis))
                .about("The milliseconds that have passed.")
                .required();
        WholeType<Integer> extra = WholeType.of(0, Limits.MAX_SECONDS);
        MOVE.variantSince(2, new Move.AddSeconds(0))
                .field("seconds", extra, Move.AddSeconds::seconds, (old, seconds) -> new Move.AddSeconds(seconds))
                .about("How many seconds the player was given.")
                .required();
    }

    private MoveFields() {}
}
