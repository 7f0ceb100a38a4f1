namespace Gemwright.Rules
{
    /// <summary>Closes empty columns to the left.</summary>
    internal sealed class ColumnCloser
    {
        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly Gravity _gravity;
        private readonly RulesListener _listener;

        public ColumnCloser(Grid grid, Gravity gravity, RulesListener listener)
        {
            _grid = grid;
            _gravity = gravity;
            _listener = listener;
            _geometry = grid.Geometry;
        }

        /// <summary>Moves each column as far as it can go, and returns whether any moved.</summary>
        public bool Close()
        {
            long occupied = 0;
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                occupied |= _grid.IsEmpty(cell) ? 0 : 1L << _geometry.X(cell);
            }
            bool moved = false;
            for (int edge = 0; occupied != 0; occupied &= occupied - 1)
            {
                int from = Bits.TrailingZeros(occupied);
                int to = from;
                while (to > edge && CanReach(from, to - 1))
                {
                    to--;
                }
                if (to < from)
                {
                    Move(from, to);
                    moved = true;
                }
                edge = to + 1;
            }
            _listener.FallEnded();
            return moved;
        }

        private bool CanReach(int from, int to)
        {
            for (int cell = from; cell < _geometry.Size; cell += _geometry.Cols)
            {
                int target = cell - from + to;
                if (!_grid.IsEmpty(cell)
                        && (_grid.IsFixed(cell)
                                || !_grid.Topology.Solid.Has(target)
                                || _grid.Topology.IsWalled(target, target + 1)
                                || _gravity.Visited.HasVisited(cell, target)))
                {
                    return false;
                }
            }
            return true;
        }

        private void Move(int from, int to)
        {
            for (int first = from; first < _geometry.Size; first += _geometry.Cols)
            {
                // Cell by cell, so that the cells passed over count as visited too.
                for (int cell = first; cell > first - from + to && !_grid.IsEmpty(cell); cell--)
                {
                    _gravity.Carry(cell, cell - 1, cell - 1);
                }
            }
        }
    }
}
