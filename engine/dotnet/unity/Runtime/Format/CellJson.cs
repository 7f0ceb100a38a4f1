using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>What a cell has besides its block and overlay, in a level and in a saved game.</summary>
    internal static class CellJson
    {
        /// <summary>This ground, on a board of this size, with the fittings that the keys give it.</summary>
        public static CellState ReadOnto(CellState ground, Fields fields, int cols, int rows)
        {
            XY OnBoard(Node node) => node.Place() is var at && at.X >= 0 && at.Y >= 0 && at.X < cols && at.Y < rows
                ? at
                : throw node.Refusal(at + " is off the board");
            return ground with
            {
                Flow = fields["flow"]?.List(dir => dir.Word<Dir>()) ?? CellState.DefaultFlow,
                Portal = fields["portal"]?.Object(portal => OnBoard(portal.Required("to"))),
                Spawner = fields.Flag("spawner"),
                Exit = fields.Flag("exit") || ground.Exit,
                Layers = fields.Objects("layers", PieceJson.ReadLayer, Limits.MaxLayers),
                Cannon = fields["cannon"]?.Object(ReadCannon),
                WallRight = fields["wallRight"]?.Object(ReadWall),
                WallBelow = fields["wallBelow"]?.Object(ReadWall),
                Item = fields["item"]?.Object(ReadItem),
                BeltTo = fields["beltTo"] is { } far ? OnBoard(far) : null,
            };
        }

        public static Members Write(CellState cell) => new Members()
            .Put("kind", cell.Kind)
            .Put("flow", cell.Flow, CellState.DefaultFlow)
            .Put("conveyor", cell.Conveyor)
            .Put("portal", cell.Portal == null ? null : new Members().Put("to", cell.Portal))
            .Put("spawner", cell.Spawner, false)
            .Put("exit", cell.Exit, false)
            .PutAny("layers", cell.Layers, PieceJson.Write)
            .Put("cannon", cell.Cannon == null ? null : Write(cell.Cannon))
            .Put("wallRight", cell.WallRight == null ? null : new Members().Put("hp", cell.WallRight.Hp))
            .Put("wallBelow", cell.WallBelow == null ? null : new Members().Put("hp", cell.WallBelow.Hp))
            .Put("item", cell.Item == null ? null : Write(cell.Item))
            .Put("beltTo", cell.BeltTo);

        public static Members Write(HiddenItem item) =>
            new Members().Put("kind", item.Kind).Put("width", item.Width, 1).Put("height", item.Height, 1);

        private static Members Write(Cannon cannon) =>
            new Members().PutAny("drops", cannon.Drops, name => name).Put("only", cannon.Only, false)
                .PutAny("queue", cannon.Queue, PieceJson.Write);

        private static Cannon ReadCannon(Fields fields) =>
            new(fields.List("drops", name => name.Text()), fields.Flag("only"),
                fields.Objects("queue", PieceJson.ReadSmallBlock, Limits.MaxCells));

        private static Wall ReadWall(Fields fields) => new(fields.Int("hp", 1, Limits.MaxHp));

        private static HiddenItem ReadItem(Fields fields) =>
            new(fields.Required("kind").Text(), fields.Int("width", 1, Limits.MaxSize) ?? 1, fields.Int("height", 1, Limits.MaxSize) ?? 1);
    }
}
