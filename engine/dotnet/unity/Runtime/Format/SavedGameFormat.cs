using System;
using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>
    /// A game in progress as a file, which every Gemwright engine can open. To go on with it, restore it on a board of its level.
    /// </summary>
    public static class SavedGameFormat
    {
        private const string Format = "gemwright-save";

        /// <summary>The snapshot in the text of a <c>.save.json</c> file.</summary>
        /// <exception cref="BoardException">It holds no saved game that this version can read.</exception>
        public static BoardSnapshot Parse(string text) => Read(Node.Parse(text));

        /// <summary>The text of a snapshot's file.</summary>
        public static string Write(BoardSnapshot snapshot) => Members.Print(JsonOf(snapshot));

        internal static Members JsonOf(BoardSnapshot snapshot) => new Members()
            .Put("format", Format)
            .Put("version", snapshot.Version)
            .Put("configHash", snapshot.ConfigHash)
            .Put("cols", snapshot.Cols)
            .Put("rows", snapshot.Rows)
            .Put("cells", snapshot.Cells.Select(CellJson.Write))
            .Put("grid", snapshot.Grid.Select(block => block == null ? null : PieceJson.Write(block)))
            .Put("overlays", snapshot.Overlays.Select(overlay => overlay == null ? null : PieceJson.Write(overlay)))
            .Put("goals", snapshot.Goals.Select(Write))
            .Put("score", snapshot.Score)
            .Put("moveCount", snapshot.MoveCount)
            .Put("movesLeft", snapshot.MovesLeft)
            .Put("millisLeft", snapshot.MillisLeft)
            .Put("counters", snapshot.Counters.Count == 0
                ? null : snapshot.Counters.Aggregate(new Members(), (all, one) => all.Put(one.Key, one.Value)))
            .Put("nextId", snapshot.NextId)
            .Put("rng", snapshot.Rng)
            .Put("damagedOverlays", snapshot.DamagedOverlays)
            .Put("boosters", snapshot.Boosters.Select(ActionJson.Write))
            .Put("outcome", snapshot.Outcome)
            .Put("lossReason", snapshot.LossReason)
            .Put("provisional", snapshot.Provisional, false);

        internal static BoardSnapshot Read(Node node) => node.File(Format, (fields, version) =>
        {
            int cols = fields.Required("cols").Int(Limits.MinSize, Limits.MaxSize);
            int rows = fields.Required("rows").Int(Limits.MinSize, Limits.MaxSize);
            ValueList<T?> PerCell<T>(string key, Func<Fields, T> read) where T : class =>
            fields.Required(key).List(item => item.Json == null ? null : item.Object(read), cols * rows, cols * rows);
            return new BoardSnapshot
            {
                Version = version,
                ConfigHash = fields.Required("configHash").Text(),
                Cols = cols,
                Rows = rows,
                Cells = fields.Required("cells").List(cell => cell.Object(keys => ReadCell(keys, cols, rows)), cols * rows, cols * rows),
                Grid = PerCell("grid", PieceJson.ReadLiveBlock),
                Overlays = PerCell("overlays", PieceJson.ReadOverlay),
                Goals = fields.Required("goals").Objects(ReadGoal),
                Score = fields.Required("score").Whole(long.MinValue, long.MaxValue),
                MoveCount = fields.Required("moveCount").Int(0, int.MaxValue),
                MovesLeft = fields.Int("movesLeft", 0, int.MaxValue),
                MillisLeft = fields.Int("millisLeft", 0, int.MaxValue),
                Counters = ReadCounters(ConfigJson.Section(fields["counters"])),
                NextId = fields.Required("nextId").Int(1, int.MaxValue),
                Rng = fields.Required("rng").Whole(0, Limits.MaxSeed),
                DamagedOverlays = fields.List("damagedOverlays", kind => kind.Text()),
                Boosters = fields.Objects("boosters", ActionJson.ReadBooster),
                Outcome = fields.Required("outcome").Word<Outcome>(),
                LossReason = fields["lossReason"]?.Word<LossReason>(),
                Provisional = fields.Flag("provisional"),
            };
        });

        private static Dictionary<string, int> ReadCounters(Node table)
        {
            var counters = new Dictionary<string, int>();
            foreach (var (name, value) in table.Fields().All())
            {
                counters[name] = value.Int(0, int.MaxValue);
            }
            return counters;
        }

        private static CellState ReadCell(Fields fields, int cols, int rows)
        {
            var kind = fields.Required("kind").Word<CellKind>();
            var ground = new CellState
            {
                Kind = kind,
                Conveyor = kind == CellKind.Conveyor
                ? fields.Required("conveyor").Word<Dir>() : null
            };
            return CellJson.ReadOnto(ground, fields, cols, rows);
        }

        private static GoalState ReadGoal(Fields fields)
        {
            fields.Skip("target", "done");
            return new GoalState(
                fields.Required("id").Text(), fields.Required("def").Object(GoalJson.Read),
                    fields.Required("remaining").Whole(0, Limits.MaxCount));
        }

        private static Members Write(GoalState goal) => new Members()
            .Put("id", goal.Id)
            .Put("def", GoalJson.Write(goal.Def))
            .Put("target", goal.Target)
            .Put("remaining", goal.Remaining)
            .Put("done", goal.Done);
    }
}
