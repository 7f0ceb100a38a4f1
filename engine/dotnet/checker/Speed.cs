using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace Gemwright.Checker
{
    /// <summary>Measures the time and the allocation of a move with its journal, and of a hint.</summary>
    internal static class Speed
    {
        private const int Seeds = 20;
        private const int MostMoves = 30;

        public static string Measure(Export export)
        {
            AppDomain.MonitoringIsEnabled = true;
            var games = export.Entries.Select(export.LevelOf)
                .SelectMany(level => Enumerable.Range(1, Seeds).Select(seed => Record(level, seed))).ToList();
            int moves = games.Sum(game => game.Moves.Count);
            var positions = games.Select(game => game.Deal()).ToList();
            positions.ForEach(board => board.Hint());
            string hint = Cost(positions.Count, () => positions.ForEach(board => board.Hint()));
            string move = Cost(moves, () =>
            {
                for (int i = 0; i < games.Count; i++)
                {
                    games[i].Moves.ForEach(one => positions[i].Play(one));
                }
            });
            return $"A move takes {move}, over {moves} moves. A hint takes {hint}.";
        }

        /// <summary>Plays the hints, which also warms the code up.</summary>
        private static (Func<Board> Deal, List<Move> Moves) Record(Level level, int seed)
        {
            var board = level.CreateBoard(seed);
            var moves = new List<Move>();
            while (moves.Count < MostMoves && board.Outcome == Outcome.Playing && board.Hint() is { } hint)
            {
                moves.Add(hint.Move);
                board.Play(hint.Move);
            }
            return (() => level.CreateBoard(seed), moves);
        }

        private static string Cost(int count, Action work)
        {
            GC.Collect();
            long before = AppDomain.CurrentDomain.MonitoringTotalAllocatedMemorySize;
            var watch = Stopwatch.StartNew();
            work();
            double micros = watch.Elapsed.TotalMilliseconds * 1000 / count;
            GC.Collect();
            return $"{micros:F0} microseconds and {(AppDomain.CurrentDomain.MonitoringTotalAllocatedMemorySize - before) / 1000.0 / count:F1} kB";
        }
    }
}
