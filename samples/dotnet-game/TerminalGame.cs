using Gemwright;

/// <summary>Reads commands and plays them on one board.</summary>
internal sealed class TerminalGame(Level level)
{
    private const string Help = "Type x y to tap, x y x y to swap, nothing for the hint, undo, replay FILE, save FILE or load FILE.";

    private readonly Board _board = level.CreateBoard();
    private readonly Stack<(BoardSnapshot Before, Move Move)> _played = new();
    private bool _loaded;

    public void Run()
    {
        Console.WriteLine($"{level.Name}. {Help}");
        Show();
        while (Console.ReadLine() is { } line)
        {
            try
            {
                Obey(line.Split(' ', StringSplitOptions.RemoveEmptyEntries));
            }
            catch (Exception e) when (e is BoardException or IOException or UnauthorizedAccessException)
            {
                Console.WriteLine(e.Message);
            }
            Show();
        }
    }

    private void Obey(string[] words)
    {
        switch (words)
        {
            case []:
                Play(_board.TutorialStep?.Move ?? _board.Hint()?.Move);
                break;
            case ["undo"] when _played.Count > 0:
                _board.Restore(_played.Pop().Before);
                break;
            case ["replay", _] when _loaded:
                Console.WriteLine("A replay starts at the deal, and this game was loaded.");
                break;
            case ["replay", var file]:
                File.WriteAllText(file, new Replay(level.Config.Seed, _played.Reverse().Select(turn => turn.Move).ToValueList()).Write());
                break;
            case ["save", var file]:
                File.WriteAllText(file, SavedGameFormat.Write(_board.Snapshot()));
                break;
            case ["load", var file]:
                _board.Restore(SavedGameFormat.Parse(File.ReadAllText(file)));
                _played.Clear();
                _loaded = true;
                break;
            default:
                Play(words.Select(word => int.TryParse(word, out int number) ? number : (int?)null).ToArray() switch
                {
                    [int x, int y] => new Move.Tap(new XY(x, y)),
                    [int x, int y, int toX, int toY] => new Move.Swap(new XY(x, y), new XY(toX, toY)),
                    _ => null,
                });
                break;
        }
    }

    private void Play(Move? move)
    {
        if (move == null || _board.Outcome != Outcome.Playing)
        {
            Console.WriteLine(_board.Outcome == Outcome.Playing ? Help : "The game is over.");
            return;
        }
        var before = _board.Snapshot();
        var result = _board.Play(move);
        if (result.Valid)
        {
            _played.Push((before, move));
        }
        int cleared = result.Steps.OfType<Step.Clear>().Sum(clear => clear.Blocks.Count);
        Console.WriteLine(result.Valid ? $"{cleared} blocks cleared." : "That is no legal move.");
    }

    private void Show()
    {
        Console.WriteLine(_board.DebugGrid());
        Console.WriteLine($"Goals: {string.Join(", ", _board.Goals.Select(goal => $"{goal.Id} {goal.Remaining}"))}");
        Console.WriteLine($"Moves left: {_board.MovesLeft}, stars: {_board.Stars}");
        Console.WriteLine($"Score: {_board.Score}");
        Console.WriteLine($"Outcome: {_board.Outcome.ToString().ToLowerInvariant()}");
    }
}
