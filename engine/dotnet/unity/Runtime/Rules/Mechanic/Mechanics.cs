using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The mechanics that one game uses. A level that uses none pays for none.</summary>
    internal sealed class Mechanics
    {
        /// <summary>Every mechanic, in the order in which they act.</summary>
        private static readonly Listing[] All =
        {
    new(Belts.IsUsedBy, _ => false, board => new Belts(board)),
    new(_ => false, Spreading.IsUsedBy, board => new Spreading(board)),
    new(_ => false, Reactions.IsUsedBy, Reactions.Watching),
    new(_ => false, Countdown.IsUsedBy, board => new Countdown(board)),
    new(PointsForMovesLeft.IsUsedBy, _ => false, board => new PointsForMovesLeft(board)),
    new(SpecialsForMovesLeft.IsUsedBy, _ => false, board => new SpecialsForMovesLeft(board)),
    };

        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly IMechanic?[] _wired = new IMechanic?[All.Length];
        private int _typesSeen;
        private Topology? _topologySeen;

        public Mechanics(BoardOperations board)
        {
            _board = board;
            _state = board.State;
        }

        /// <summary>Switches on what new sorts of piece or changed cells need.</summary>
        public void WireNewOnes()
        {
            if (_typesSeen == _state.Types.Count() && _topologySeen == _state.Grid.Topology)
            {
                return;
            }
            for (int i = 0; i < _wired.Length; i++)
            {
                _wired[i] ??= IsNeeded(All[i]) ? All[i].Make(_board) : null;
            }
            _typesSeen = _state.Types.Count();
            _topologySeen = _state.Grid.Topology;
        }

        public void TurnEnded(int firstNewId)
        {
            WireNewOnes();
            // One that is wired in on the way acts from the next turn.
            foreach (var mechanic in _wired.OfType<IOnTurnEnd>().ToArray())
            {
                mechanic.TurnEnded(firstNewId);
            }
        }

        public void Won()
        {
            WireNewOnes();
            foreach (var mechanic in _wired.OfType<IOnWin>().ToArray())
            {
                mechanic.Won();
            }
        }

        public double ThreatOf(long block) => _wired.OfType<IThreat>().Sum(mechanic => mechanic.ThreatOf(block));

        private bool IsNeeded(Listing listing)
        {
            for (int type = _typesSeen; type < _state.Types.Count(); type++)
            {
                if (listing.PieceUses(_state.Types.Get(type)))
                {
                    return true;
                }
            }
            return listing.LevelUses(_state);
        }

        private sealed record Listing(Func<State, bool> LevelUses, Func<PieceType, bool> PieceUses, Func<BoardOperations, IMechanic> Make);
    }
}
