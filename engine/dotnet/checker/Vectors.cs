using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Checker
{
    /// <summary>Plays the test vectors of an export.</summary>
    internal static class Vectors
    {
        public static string Check(Export export)
        {
            int moves = 0;
            var atlas = export.Has("atlas.json") ? export.Read("atlas.json", Atlas.Parse) : null;
            foreach (var entry in export.Entries)
            {
                string path = entry.Vectors ?? throw new DifferenceException(entry.Id + " has no test vectors; export it with --vectors");
                var level = export.LevelOf(entry);
                if (atlas != null)
                {
                    RequirePictures(entry.Id, level.CreateBoard().Snapshot(), atlas);
                }
                moves += export.Read(path,
                    text => Node.Parse(text).Fields().Required("games").List(game => Play(level, game.Fields())).Sum());
            }
            return $"No difference in {moves} moves of {export.Entries.Count} levels.";
        }

        private static void RequirePictures(string id, BoardSnapshot start, Atlas atlas)
        {
            var pieces = start.Grid.Select(block => block?.Init).Concat<PieceDef?>(start.Overlays)
                .Concat(start.Cells.SelectMany(cell => cell.Layers));
            object? missing = (object?)pieces.FirstOrDefault(piece => piece != null && atlas.Find(piece) == null)
                ?? start.Goals.FirstOrDefault(goal => atlas.Find(goal.Def) == null);
            if (missing != null)
            {
                throw new DifferenceException($"{id}: the atlas has no picture of {missing}");
            }
        }

        private static int Play(Level level, Fields game)
        {
            var board = level.CreateBoard(game.Required("seed").Whole(0, Limits.MaxSeed));
            DifferenceException.RequireSame(game.Required("start"), StateOf(board));
            var turns = game.Required("turns").List(turn => turn.Fields());
            foreach (var turn in turns)
            {
                board.Play(turn.Required("move").Object(MoveJson.Read));
                DifferenceException.RequireSame(turn.Required("after"), StateOf(board));
            }
            return turns.Count;
        }

        private static Members StateOf(Board board)
        {
            var now = board.Snapshot();
            IEnumerable<Members> Each<T>(Func<int, IEnumerable<T?>> piecesAt, Func<Members, T, Members> write) where T : class =>
                Enumerable.Range(0, now.Cells.Count).SelectMany(cell =>
                    piecesAt(cell).OfType<T>()
                        .Select(piece => write(new Members().Put("x", cell % now.Cols).Put("y", cell / now.Cols), piece)));
            return new Members()
                .Put("board", board.DebugGrid().Split('\n'))
                .Put("score", now.Score)
                .Put("movesLeft", now.MovesLeft)
                .Put("millisLeft", now.MillisLeft)
                .Put("counters", SavedGameFormat.JsonOf(now)["counters"])
                .Put("outcome", now.Outcome)
                .Put("rng", now.Rng)
                .Put("goals", now.Goals.Select(goal => new Members().Put("id", goal.Id).Put("remaining", goal.Remaining)))
                .Put("blocks", Each<Block>(cell => new[] { UnlessPlain(now.Grid[cell]) }, AddBlock))
                .Put("overlays", Each<PieceDef>(cell => new[] { now.Overlays[cell] }, AddCover))
                .Put("layers", Each<PieceDef>(cell => now.Cells[cell].Layers, AddCover));
        }

        private static Block? UnlessPlain(Block? block) =>
            block == null || block.Init == new BlockInit { Color = block.Color } ? null : block;

        private static Members AddBlock(Members json, Block block) => json
            .Put("kind", block.Kind)
            .Put("special", block.Special?.Kind)
            .Put("hp", block.Hp)
            .Put("tier", block.Tier)
            .Put("bombTimer", block.Init.BombTimer)
            .Put("tags", block.Tags);

        private static Members AddCover(Members json, PieceDef cover) => json.Put("kind", cover.Name).Put("hp", cover.Hp);
    }
}
