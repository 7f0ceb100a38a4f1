using System.IO;
using System.Linq;

namespace Gemwright.Checker
{
    /// <summary>Plays the games that Java's <c>ReferenceGames</c> prints, and compares every journal, hint and saved game.</summary>
    internal static class RecordedGames
    {
        public static string Check(TextReader lines)
        {
            int games = 0;
            int moves = 0;
            for (string? line; (line = lines.ReadLine()) != null; games++)
            {
                var game = Node.Parse(line).Fields();
                moves += DifferenceException.At(game.Required("name").Text(), () => Play(game));
            }
            return games > 0 ? $"No difference in {moves} moves of {games} games." : throw new DifferenceException("there were no games");
        }

        private static int Play(Fields game)
        {
            var level = LevelFormat.Read(game.Required("level"));
            var board = level.CreateBoard();
            var turns = game.Required("turns").List(turn => turn.Fields());
            foreach (var turn in turns)
            {
                if (turn["saved"] is { } saved)
                {
                    // The game goes on from Java's file, on a new board.
                    RequireSameSave(saved, board);
                    board = level.CreateBoard();
                    board.Restore(SavedGameFormat.Parse(Members.Print(saved.Json)));
                }
                var legal = board.FindMoves();
                DifferenceException.RequireSame(turn.Required("legal"), (long)legal.Count);
                DifferenceException.RequireSame(turn.Required("best"), JournalJson.Of(legal.Take(3)));
                var move = Replay.Parse(new Replay(1, ValueList.Of(turn.Required("move").Object(MoveJson.Read))).Write()).Moves[0];
                DifferenceException.RequireSame(turn.Required("move"), MoveJson.Write(move));
                DifferenceException.RequireSame(turn.Required("wouldChange"), move is Move.Apply apply && board.WouldChange(apply.Action));
                DifferenceException.RequireSame(turn.Required("result"), JournalJson.Of(board.Play(move)));
                DifferenceException.RequireSame(turn.Required("stars"), (long)board.Stars);
            }
            RequireSameSave(game.Required("end"), board);
            return turns.Count;
        }

        /// <summary>C# saves in its level's version, which may be higher than the lowest that would do.</summary>
        private static void RequireSameSave(Node java, Board board)
        {
            var own = (Members)Node.Parse(SavedGameFormat.Write(board.Snapshot())).Json!;
            long least = java.Fields().Required("version").Whole(1, int.MaxValue);
            if ((long)own["version"]! > least)
            {
                own.Entries[own.Entries.FindIndex(entry => entry.Key == "version")] = new("version", least);
            }
            DifferenceException.RequireSame(java, own);
        }
    }
}
