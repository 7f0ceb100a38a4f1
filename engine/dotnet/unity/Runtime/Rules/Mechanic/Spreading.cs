using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Each kind of spreading overlay grows by one cell at the end of a turn in which it took no damage.</summary>
    internal sealed class Spreading : IOnTurnEnd
    {
        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly Grid _grid;
        private readonly int[] _targets;

        public Spreading(BoardOperations board)
        {
            _board = board;
            _state = board.State;
            _grid = _state.Grid;
            _targets = new int[_grid.Geometry.Size];
        }

        public static bool IsUsedBy(PieceType type) => type.Overlay != null && type.Overlay.Spreads;

        public void TurnEnded(int firstNewId)
        {
            // A kind that has grown is marked like a damaged one, so that it grows only once.
            var done = _state.Progress.DamagedKinds;
            foreach (long overlay in _grid.Overlays)
            {
                var type = _state.Types.Of(overlay);
                if (IsUsedBy(type) && !done.Contains(type.Kind))
                {
                    done.Add(type.Kind);
                    Grow(type.Kind);
                }
            }
            _board.EndStep();
        }

        private void Grow(int kind)
        {
            int count = 0;
            for (int cell = 0; cell < _targets.Length; cell++)
            {
                if (_grid.Overlays[cell] == Covers.None
                        && Blocks.IsNormal(_grid.BlockAt[cell])
                        && FirstBeside(cell, kind) != Covers.None)
                {
                    _targets[count++] = cell;
                }
            }
            if (count > 0)
            {
                int target = _targets[_state.Progress.Rng.Pick(count)];
                _board.PlaceOverlay(target, FirstBeside(target, kind));
            }
        }

        private long FirstBeside(int cell, int kind)
        {
            for (int which = 0; which < 4; which++)
            {
                int neighbour = _grid.Geometry.Neighbour(cell, which);
                long overlay = neighbour == Geometry.Nowhere ? Covers.None : _grid.Overlays[neighbour];
                var type = _state.Types.Of(overlay);
                if (type.Kind == kind && IsUsedBy(type))
                {
                    return overlay;
                }
            }
            return Covers.None;
        }
    }
}
