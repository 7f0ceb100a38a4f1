using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright
{
    /// <summary>Reads exported levels: <c>LevelFormat.Parse(text).CreateBoard()</c>.</summary>
    public static class LevelFormat
    {
        /// <summary>The level in the text of a <c>.level.json</c> file.</summary>
        /// <exception cref="BoardException">It holds no level that this version can play.</exception>
        public static Level Parse(string text) => Read(Node.Parse(text));

        /// <summary>The levels in the text of a <c>levels.bundle.json</c> file, by their ids.</summary>
        /// <exception cref="BoardException">It holds no bundle that this version can play.</exception>
        public static IReadOnlyDictionary<string, Level> ParseBundle(string text) =>
            Node.Parse(text).File("gemwright-bundle", (fields, _) =>
        {
            var levels = new Dictionary<string, Level>();
            fields.Required("levels").Objects(entry =>
        {
            entry.Skip("dealt");
            var id = entry.Required("id");
            return levels.ContainsKey(id.Text())
                ? throw id.Expected("an id that no earlier level has") : levels[id.Text()] = Read(entry.Required("level"));
        });
            return levels;
        });

        internal static Level Read(Node node) => node.File("gemwright-level", (fields, version) =>
        {
            fields.Skip("notes", "design");
            var (config, layout) = fields.Required("config").Object(keys =>
        {
            var rows = ReadLayout(keys);
            return (ConfigJson.Section(fields["rules"]).Object(rules => ConfigJson.Read(keys, rules, rows)), rows);
        });
            return new Level(config)
            {
                Version = version,
                Name = fields["name"]?.Text() ?? "",
                Cells = ReadCells(fields, layout),
                Boosters = fields.Objects("boosters", ActionJson.ReadBooster),
                Stars = fields.List("stars", star => star.Whole(0, Limits.MaxCount)),
                Properties = fields["properties"] is { } own ? Members.Print(own.Json) : null,
            };
        });

        private static ValueList<string> ReadLayout(Fields config)
        {
            int cols = config.Required("cols").Int(Limits.MinSize, Limits.MaxSize);
            int rows = config.Required("rows").Int(Limits.MinSize, Limits.MaxSize);
            string Row(Node row) => row.Text() is var text && text.Length == cols && text.All(symbol => GroundOf(symbol) != null)
                ? text
                : throw row.Expected(cols + " of the characters . # ~ < > ^ v E");
            return config["layout"]?.List(Row, rows, rows) ?? Enumerable.Repeat(new string('.', cols), rows).ToValueList();
        }

        private static ValueList<PlacedCell> ReadCells(Fields level, ValueList<string> layout)
        {
            int cols = layout[0].Length;
            var cells = string.Concat(layout).Select(symbol => new PlacedCell(GroundOf(symbol)!)).ToArray();
            var listed = new HashSet<int>();
            level.Objects("cells", fields =>
            {
                fields.Skip("dealt");
                int index = fields.Required("y").Int(0, layout.Count - 1) * cols + fields.Required("x").Int(0, cols - 1);
                return cells[index] = listed.Add(index)
            ? new PlacedCell(
                CellJson.ReadOnto(cells[index].Cell, fields, cols, layout.Count),
                fields["block"]?.Object(PieceJson.ReadBlock),
                fields.Flag("empty"),
                fields["overlay"]?.Object(PieceJson.ReadOverlay))
            : throw fields.Owner.Refusal("an earlier entry is for the same cell");
            });
            return cells.ToValueList();
        }

        private static CellState? GroundOf(char symbol) => symbol switch
        {
            '.' => new CellState(),
            'E' => new CellState { Exit = true },
            '#' => new CellState { Kind = CellKind.Blocked },
            '~' => new CellState { Kind = CellKind.Conduit },
            '^' => new CellState { Kind = CellKind.Conveyor, Conveyor = Dir.Up },
            'v' => new CellState { Kind = CellKind.Conveyor, Conveyor = Dir.Down },
            '<' => new CellState { Kind = CellKind.Conveyor, Conveyor = Dir.Left },
            '>' => new CellState { Kind = CellKind.Conveyor, Conveyor = Dir.Right },
            _ => null,
        };
    }
}
