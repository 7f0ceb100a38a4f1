using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A block with a <c>bombTimer</c>, which the studio calls a fuse, loses the game when that has counted down to 0.</summary>
    internal sealed class Countdown : IOnTurnEnd, IThreat
    {
        /// <summary>What the hint makes of a block with one move to go.</summary>
        private const double LastMove = 60;

        private readonly BoardOperations _board;
        private readonly Grid _grid;

        public Countdown(BoardOperations board)
        {
            _board = board;
            _grid = board.State.Grid;
        }

        public static bool IsUsedBy(PieceType type) => type.Block != null && type.Block.BombTimer != null;

        public void TurnEnded(int firstNewId)
        {
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                if (CountsDown(_grid.BlockAt[cell]) && _grid.Ids[cell] < firstNewId)
                {
                    if (Pieces.Counter(_grid.BlockAt[cell]) > 0)
                    {
                        _board.CountDown(cell);
                    }
                    if (Pieces.Counter(_grid.BlockAt[cell]) == 0)
                    {
                        _board.Lose(LossReason.Bomb);
                    }
                }
            }
            _board.EndStep();
        }

        public double ThreatOf(long block)
        {
            double moves = Pieces.Counter(block);
            return CountsDown(block) ? 1 + LastMove / Math.Max(1, moves * moves) : 0;
        }

        private bool CountsDown(long block) =>
            Pieces.HasCounter(block) && IsUsedBy(_board.State.Types.Of(block));
    }
}
