using System;
using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>
    /// A game in play. A move resolves at once and returns its journal, which a game then plays back. An invalid move is no error:
    /// it changes nothing and returns an invalid result. A board belongs to one thread at a time.
    /// </summary>
    public sealed class Board
    {
        private readonly Level _level;
        private readonly State _state;
        private readonly State _spare;
        private readonly JournalWriter _journal;
        private readonly Game _game;
        private readonly Hints _hints;
        private readonly Snapshots _snapshots;

        internal Board(Level level, long seed)
        {
            _level = level;
            var setup = new Setup(level.Config, level.Cells);
            _state = setup.Placed.Copy();
            _spare = setup.Placed.Copy();
            _journal = new JournalWriter(_state);
            _game = new Game(_state, _journal);
            _game.Deal(setup, seed & Limits.MaxSeed);
            _state.Progress.Boosters = level.Boosters;
            _hints = new Hints(_game);
            _snapshots = new Snapshots(_state, level.Version);
        }

        public BoardConfig Config => _state.Config;
        public int Cols => Config.Cols;
        public int Rows => Config.Rows;
        public long Score => _state.Progress.Score;

        /// <summary>The valid moves made; actions and the ends of turns are not among them.</summary>
        public int MoveCount => _state.Progress.MoveCount;

        /// <summary>Null if there is no limit. It stops at 0, and the board goes on accepting moves.</summary>
        public int? MovesLeft => Snapshots.Limited(_state.Progress.MovesLeft);

        /// <summary>Null if there is no time limit.</summary>
        public int? MillisLeft => Snapshots.Limited(_state.Progress.MillisLeft);

        public IReadOnlyList<GoalState> Goals => _snapshots.Goals();

        /// <summary>The first win or loss that a move brings stays, unless more moves or time reopen the game.</summary>
        public Outcome Outcome => _game.Outcomes.CurrentOutcome();

        public LossReason? LossReason => _game.Outcomes.CurrentLoss();

        /// <summary>The stars that the score has earned so far. A win always earns one.</summary>
        public int Stars => _level.StarsEarned(Score, Outcome);

        /// <summary>The boosters with their uses left. An action uses up the first that can be aimed to give it, but needs none.</summary>
        public IReadOnlyList<Booster> Boosters
        {
            get => _state.Progress.Boosters;
            set => _state.Progress.Boosters = value.Select(booster => Node.Of(ActionJson.Write(booster)).Object(ActionJson.ReadBooster))
                .ToValueList();
        }

        /// <summary>The tutorial's step that is due, or null.</summary>
        public TutorialStep? TutorialStep => _game.TutorialStep();

        /// <summary>The cell at a place, with its layers; a hole if the place is off the board.</summary>
        public CellState Cell(int x, int y) => At(x, y, _state.Cell) ?? new CellState { Kind = CellKind.Blocked };

        /// <summary>The block at a place, or null. A large one is in its top left cell alone.</summary>
        public Block? Block(int x, int y) => At(x, y, _state.Block);

        /// <summary>The overlay at a place, or null.</summary>
        public OverlayEntry? Overlay(int x, int y) => At(x, y, _state.Overlay);

        /// <summary>Plays any move.</summary>
        /// <exception cref="BoardException">A number is out of range, or an action is not aimed.</exception>
        public MoveResult Play(Move move)
        {
            MoveJson.Check(move);
            _journal.Begin();
            return _journal.Result(_game.Play(move));
        }

        public MoveResult Swap(XY a, XY b) => Play(new Move.Swap(a, b));

        public MoveResult Tap(XY at) => Play(new Move.Tap(at));

        /// <summary>Whether a drawn path can be played, as while the player drags.</summary>
        public bool CanPlayPath(IReadOnlyList<XY> cells) => _game.Validator.IsPlayable(Judge(cells), cells.Count);

        /// <summary>Whether a drawn path breaks no rule, though it may still be too short.</summary>
        public bool IsPath(IReadOnlyList<XY> cells) => Judge(cells) != MoveValidator.PathKind.Unsound;

        /// <summary>Whether an aimed action would change a piece or the score. One that would not still uses up a booster.</summary>
        public bool WouldChange(BoardAction action)
        {
            var move = new Move.Apply(action);
            MoveJson.Check(move);
            _spare.CopyFrom(_state);
            return new Game(_spare, RulesListener.Silent).Play(move) && !_spare.LooksLike(_state);
        }

        /// <summary>Every legal move, the one that does most for the goals first.</summary>
        public IReadOnlyList<PredictedMove> FindMoves() => _hints.Ranked();

        /// <summary>The first of <see cref="FindMoves"/>, or null if there is none.</summary>
        public PredictedMove? Hint() => FindMoves() is { Count: > 0 } moves ? moves[0] : null;

        /// <summary>All that play depends on: for undo, or for <see cref="SavedGameFormat"/>.</summary>
        public BoardSnapshot Snapshot() => _snapshots.Take(_game.Outcomes);

        /// <summary>Returns to a snapshot of any board of this level.</summary>
        /// <exception cref="BoardException">It is of another level, or of another version of this one.</exception>
        public void Restore(BoardSnapshot snapshot)
        {
            _spare.CopyFrom(_state);
            _snapshots.RestoreInto(_spare, snapshot);
            _state.CopyFrom(_spare);
        }

        /// <summary>A line for each row: a digit is a colour, * none, . an empty cell, # a hole and ~ a conduit.</summary>
        public string DebugGrid() =>
            string.Join("\n",
                Enumerable.Range(0, Rows).Select(y => new string(Enumerable.Range(0, Cols).Select(x => Symbol(x, y)).ToArray())));

        private char Symbol(int x, int y) => Block(x, y) switch
        {
            null => Cell(x, y).Kind switch { CellKind.Blocked => '#', CellKind.Conduit => '~', _ => '.' },
            { Color: BlockInit.Colorless } => '*',
            var block => (char)('0' + block.Color),
        };

        private MoveValidator.PathKind Judge(IReadOnlyList<XY> cells) => _game.Validator.JudgePath(_game.Cells(cells), cells.Count);

        private T? At<T>(int x, int y, Func<int, T?> read) where T : class
        {
            int cell = _state.Geometry.Cell(x, y);
            return cell == Geometry.Nowhere ? null : read(cell);
        }
    }
}
