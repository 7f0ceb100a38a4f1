namespace Gemwright.Rules
{
    /// <summary>Lays out sets of cells that are likely to hold a legal move once they all have one key.</summary>
    internal sealed class MovePatterns
    {
        /// <summary>Tries a pattern, and returns whether to stop.</summary>
        public delegate bool Trial(int[] pattern, int size, int key);

        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly BoardConfig _config;
        private readonly CellSet _loose;
        private readonly CellSet _inPattern;
        private readonly int[] _pattern;
        private int _key;
        private int _supply;

        /// <summary>The loose cells are those that the shuffle may fill as it likes.</summary>
        public MovePatterns(State state, CellSet loose)
        {
            _loose = loose;
            _grid = state.Grid;
            _geometry = state.Geometry;
            _config = state.Config;
            _inPattern = new CellSet(_geometry);
            _pattern = new int[_geometry.Size];
        }

        /// <summary>
        /// Offers patterns that need at most <c>supply</c> loose blocks of this key. Returns whether the trial stopped it.
        /// </summary>
        public bool TryEach(int key, int supply, Trial trial)
        {
            _key = key;
            _supply = supply;
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                bool stop = _config.Preset != Preset.Match3
                        ? TryRegion(cell, trial)
                        : TryBox(cell, 3, 1, trial)
                                || TryBox(cell, 1, 3, trial)
                                || (_config.SquareMatch && TryBox(cell, 2, 2, trial));
                if (stop)
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>A run or a square with one gap, and a block outside it that can be moved into the gap.</summary>
        private bool TryBox(int corner, int width, int height, Trial trial)
        {
            int size = width * height;
            for (int gap = 0; gap < size && _geometry.Step(corner, width - 1, height - 1) != Geometry.Nowhere; gap++)
            {
                _inPattern.Clear();
                for (int i = 0; i < size; i++)
                {
                    _pattern[i] = _geometry.Step(corner, i % width, i / width);
                    _inPattern.Add(_pattern[i]);
                }
                int target = _pattern[gap];
                if (!_loose.Has(target) && !_grid.IsMovable(target))
                {
                    continue;
                }
                for (int which = 0; which < (_config.SwapAnywhere ? _geometry.Size : 4); which++)
                {
                    int donor = _config.SwapAnywhere ? which : _geometry.Neighbour(target, which);
                    _pattern[gap] = donor;
                    if (donor != Geometry.Nowhere && !_inPattern.Has(donor) && Offer(size, trial))
                    {
                        return true;
                    }
                }
            }
            return false;
        }

        /// <summary>A connected group, or for a chain a path, of the least size that can be played.</summary>
        private bool TryRegion(int start, Trial trial)
        {
            bool chain = _config.Preset == Preset.Chain;
            int wanted = chain ? _config.Chain.MinLength : _config.MinGroup;
            _inPattern.Clear();
            int size = 0;
            for (int next = start; next != Geometry.Nowhere && CanHaveKey(next) && size < wanted;)
            {
                _inPattern.Add(next);
                _pattern[size++] = next;
                next = Geometry.Nowhere;
                for (int from = size - 1; from >= (chain ? size - 1 : 0) && next == Geometry.Nowhere; from--)
                {
                    next = FreeNeighbour(_pattern[from], chain ? _config.Chain.Adjacency : 4);
                }
            }
            return size == wanted && Offer(size, trial);
        }

        private int FreeNeighbour(int cell, int neighbours)
        {
            for (int which = 0; which < neighbours; which++)
            {
                int neighbour = _geometry.Neighbour(cell, which);
                if (neighbour != Geometry.Nowhere && !_inPattern.Has(neighbour) && CanHaveKey(neighbour))
                {
                    return neighbour;
                }
            }
            return Geometry.Nowhere;
        }

        private bool Offer(int size, Trial trial)
        {
            int needed = 0;
            for (int i = 0; i < size; i++)
            {
                if (!CanHaveKey(_pattern[i]))
                {
                    return false;
                }
                needed += _loose.Has(_pattern[i]) ? 1 : 0;
            }
            return needed <= _supply && trial(_pattern, size, _key);
        }

        private bool CanHaveKey(int cell) => _loose.Has(cell) || _grid.Keys[cell] == _key;
    }
}
