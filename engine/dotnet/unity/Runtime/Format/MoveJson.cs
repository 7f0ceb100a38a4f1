namespace Gemwright
{
    /// <summary>Moves, as a replay stores them.</summary>
    internal static class MoveJson
    {
        public static Move Read(Fields fields)
        {
            int Any(string key) => fields.Required(key).Int(int.MinValue, int.MaxValue);
            return fields.Required("type").Text() switch
            {
                "swap" => new Move.Swap(fields.Required("a").Place(), fields.Required("b").Place()),
                "tap" => new Move.Tap(fields.Required("at").Place()),
                "path" => new Move.Path(fields.Required("cells").List(cell => cell.Place())),
                "rotate" => new Move.Rotate(fields.Required("at").Place(), fields["dir"]?.Word<Rotation>() ?? Rotation.Cw),
                "shiftRow" => new Move.ShiftRow(Any("row"), Any("by")),
                "shiftColumn" => new Move.ShiftColumn(Any("col"), Any("by")),
                "action" => new Move.Apply(fields.Required("action").Object(ActionJson.Read)),
                "endTurn" => new Move.EndTurn(),
                "addMoves" => new Move.AddMoves(fields.Required("count").Int(0, Limits.MaxMoves)),
                "elapse" => new Move.Elapse(fields.Required("millis").Int(0, 1000 * Limits.MaxSeconds)),
                "addSeconds" => new Move.AddSeconds(fields.Required("seconds").Int(0, Limits.MaxSeconds)),
                _ => throw fields.Required("type").Expected("a type of move"),
            };
        }

        public static Members Write(Move move) => move switch
        {
            Move.Swap swap => ActionJson.Typed("swap").Put("a", swap.A).Put("b", swap.B),
            Move.Tap tap => ActionJson.Typed("tap").Put("at", tap.At),
            Move.Path path => ActionJson.Typed("path").Put("cells", path.Cells),
            Move.Rotate rotate => ActionJson.Typed("rotate").Put("at", rotate.At).Put("dir", rotate.Dir),
            Move.ShiftRow shift => ActionJson.Typed("shiftRow").Put("row", shift.Row).Put("by", shift.By),
            Move.ShiftColumn shift => ActionJson.Typed("shiftColumn").Put("col", shift.Col).Put("by", shift.By),
            Move.Apply apply => ActionJson.Typed("action").Put("action", ActionJson.Write(apply.Action)),
            Move.EndTurn => ActionJson.Typed("endTurn"),
            Move.AddMoves add => ActionJson.Typed("addMoves").Put("count", add.Count),
            Move.Elapse elapse => ActionJson.Typed("elapse").Put("millis", elapse.Millis),
            Move.AddSeconds add => ActionJson.Typed("addSeconds").Put("seconds", add.Seconds),
            _ => throw new BoardException("move", "must be a move"),
        };

        /// <summary>
        /// Refuses a move that a file could not hold. Time passes in every frame, so a right one of those is not written out.
        /// </summary>
        public static void Check(Move move)
        {
            if (move is not (Move.Swap or Move.Tap or Move.Elapse { Millis: >= 0 and <= 1000 * Limits.MaxSeconds }))
            {
                Node.Of(Write(move)).Object(Read);
            }
        }
    }
}
