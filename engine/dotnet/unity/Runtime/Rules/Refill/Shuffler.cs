namespace Gemwright.Rules
{
    /// <summary>
    /// Rearranges the movable normal blocks into a board with a legal move and, in the swap preset, none of them in a match.
    /// Random tries come first; then each try starts from a move that <c>MovePatterns</c> lays out.
    /// </summary>
    internal sealed class Shuffler
    {
        private const int RandomTries = 20;

        /// <summary>Cells that planted tries may fill in all, which bounds the time spent on a hopeless board.</summary>
        private const int PlantingBudget = 200_000;

        private readonly Grid _grid;
        private readonly Rng _rng;
        private readonly MatchFinder _finder;
        private readonly MoveFinder _moves;
        private readonly RulesListener _listener;
        private readonly bool _avoidMatches;
        private readonly BlockBuffer _buffer;
        private readonly CellSet _loose;
        private readonly MovePatterns _patterns;


        /// <summary>The loose cells in order. Item i of the buffer came from the i-th.</summary>
        private readonly int[] _cells;

        /// <summary>The buffer's items; the first <c>placed</c> are on the grid.</summary>
        private readonly int[] _order;

        private readonly int[] _destinations;
        private int _count;
        private int _placed;
        private int _budget;

        public Shuffler(State state, MatchFinder finder, MoveFinder moves, RulesListener listener)
        {
            _finder = finder;
            _moves = moves;
            _listener = listener;
            _grid = state.Grid;
            _rng = state.Progress.Rng;
            _avoidMatches = state.Config.Preset == Preset.Match3;
            _buffer = new BlockBuffer(_grid);
            _loose = new CellSet(_grid.Geometry);
            _patterns = new MovePatterns(state, _loose);
            _cells = new int[_grid.Geometry.Size];
            _order = new int[_cells.Length];
            _destinations = new int[_cells.Length];
        }

        /// <summary>Returns false, with the board and its stream unchanged, if no arrangement was found.</summary>
        public bool Shuffle()
        {
            long stream = _rng.State();
            for (int cell = 0; cell < _cells.Length; cell++)
            {
                _loose.Set(cell, Blocks.IsNormal(_grid.BlockAt[cell]) && _grid.IsMovable(cell));
            }
            _count = _loose.List(_cells);
            _buffer.Lift(_cells, _count);
            for (int item = 0; item < _count; item++)
            {
                _order[item] = item;
            }
            bool found = false;
            for (int attempt = 0; attempt < RandomTries && !found; attempt++)
            {
                Mix();
                found = FillRest();
            }
            if (!found && !PlantMove())
            {
                for (int item = 0; item < _count; item++)
                {
                    _buffer.Place(item, _cells[item]);
                }
                _rng.Seed(stream);
                return false;
            }
            for (int item = 0; item < _count; item++)
            {
                if (_destinations[item] != _cells[item])
                {
                    _listener.Relocated(_cells[item], _destinations[item]);
                }
            }
            _listener.BeatEnded();
            return true;
        }

        private bool PlantMove()
        {
            _budget = PlantingBudget;
            for (int key = 0; key < _grid.KeyLimit && _budget > 0; key++)
            {
                int supply = 0;
                for (int item = 0; item < _count; item++)
                {
                    supply += _grid.KeyOf(_cells[item], _buffer.Block(item)) == key ? 1 : 0;
                }
                if (supply > 0 && _patterns.TryEach(key, supply, TryPlanted) && _placed == _count)
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>Gives one key to these cells and fills the rest. Returns whether the search is over, found or out of budget.</summary>
        private bool TryPlanted(int[] pattern, int size, int key)
        {
            _budget -= _count + 1;
            Mix();
            for (int i = 0; i < size; i++)
            {
                if (_loose.Has(pattern[i]) && !PlaceWithKey(pattern[i], key))
                {
                    TakeBack();
                    return _budget <= 0;
                }
            }
            return FillRest() || _budget <= 0;
        }

        private void Mix()
        {
            _placed = 0;
            for (int i = _count - 1; i > 0; i--)
            {
                Exchange(i, _rng.Pick(i + 1));
            }
        }

        private bool PlaceWithKey(int cell, int key)
        {
            for (int i = _placed; i < _count; i++)
            {
                if (_grid.KeyOf(cell, _buffer.Block(_order[i])) == key)
                {
                    Place(i, cell);
                    return true;
                }
            }
            return false;
        }

        /// <summary>Fills the empty loose cells, and takes everything back unless that gives a good board.</summary>
        private bool FillRest()
        {
            for (int i = 0; i < _count; i++)
            {
                if (_grid.IsEmpty(_cells[i]))
                {
                    Place(FirstThatFits(_cells[i]), _cells[i]);
                }
            }
            bool good = !(_avoidMatches && _finder.AnyInMatch(_cells, _count)) && _moves.Exists();
            if (!good)
            {
                TakeBack();
            }
            return good;
        }

        private int FirstThatFits(int cell)
        {
            for (int i = _placed; i < _count && _avoidMatches; i++)
            {
                if (!_finder.Runs.Completes(cell, _grid.KeyOf(cell, _buffer.Block(_order[i])), _finder.Squares))
                {
                    return i;
                }
            }
            return _placed;
        }

        private void Place(int index, int cell)
        {
            Exchange(_placed, index);
            _buffer.Place(_order[_placed], cell);
            _destinations[_order[_placed++]] = cell;
        }

        private void TakeBack()
        {
            while (_placed > 0)
            {
                _grid.Remove(_destinations[_order[--_placed]]);
            }
        }

        private void Exchange(int i, int j)
        {
            int item = _order[i];
            _order[i] = _order[j];
            _order[j] = item;
        }
    }
}
