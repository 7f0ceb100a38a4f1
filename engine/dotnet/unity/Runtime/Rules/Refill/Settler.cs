using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Brings the board to rest: falling, spawning, sliding, exits and closing columns.</summary>
    internal sealed class Settler
    {
        private readonly State _state;
        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly Spawners _spawners;
        private readonly RulesListener _listener;
        private readonly Gravity _gravity;
        private readonly ColumnCloser _columns;
        private readonly bool _refills;
        private readonly bool _slides;
        private readonly bool _closesColumns;
        private int _exited;

        /// <summary>Told of each ingredient just before it leaves.</summary>
        public Action<int> OnExit { get; set; } = cell => { };

        /// <summary>Is told of each cell whose ingredient has left.</summary>
        public Action<int> AfterExit { get; set; } = cell => { };

        public Settler(State state, Supply supply, RulesListener listener)
        {
            _state = state;
            _listener = listener;
            _grid = state.Grid;
            _geometry = state.Geometry;
            _gravity = new Gravity(_grid, listener);
            _spawners = new Spawners(state, supply, _gravity, listener);
            _columns = new ColumnCloser(_grid, _gravity, listener);
            _refills = state.Config.Refill == Refill.Top;
            _slides = state.Config.DiagonalSlide;
            _closesColumns = state.Config.HorizontalCollapse;
        }

        public void Settle()
        {
            _exited = 0;
            _gravity.Visited.Clear();
            _spawners.BeginSettling();
            do
            {
                _gravity.WakeAll();
                do
                {
                    _gravity.Fall();
                } while (Spawn() || (_slides && Slide()));
                _listener.FallEnded();
            } while (LetIngredientsOut() || (_closesColumns && _columns.Close()));
        }

        private bool Spawn()
        {
            // A spawner that drops ingredients onto an exit would otherwise never stop.
            return _refills && _exited < _geometry.Size && _spawners.Spawn();
        }

        /// <summary>Fills the lowest, then leftmost, starved cell that has a donor.</summary>
        private bool Slide()
        {
            var bands = _geometry.Bands;
            for (int band = bands.Count - 1; band >= 0; band--)
            {
                long vacant = _grid.Vacant(band);
                if (vacant == 0)
                {
                    continue;
                }
                long underLoose = bands.FromAbove(_grid.Loose(band), _grid.Loose(band - 1));
                long open = vacant & (bands.FromLeft(underLoose) | bands.FromRight(underLoose));
                while (open != 0)
                {
                    long row = open & _geometry.RowOf(bands.Last(band, open));
                    open ^= row;
                    for (; row != 0; row &= row - 1)
                    {
                        long bit = Bits.Lowest(row);
                        int cell = bands.First(band, bit);
                        int upLeft = cell - _geometry.Cols - 1;
                        if (((bands.FromLeft(underLoose) & bit) != 0 && Slide(upLeft, cell))
                                || ((bands.FromRight(underLoose) & bit) != 0 && Slide(upLeft + 2, cell)))
                        {
                            return true;
                        }
                    }
                }
            }
            return false;
        }

        private bool Slide(int donor, int cell)
        {
            if (!_gravity.CanLeave(donor)
                    || (_grid.Topology.HasWalls && _grid.Topology.IsWalled(donor, cell))
                    || _gravity.Visited.HasVisited(donor, cell)
                    || !IsStarved(cell))
            {
                return false;
            }
            _gravity.Slide(donor, cell);
            return true;
        }

        private bool IsStarved(int cell)
        {
            for (int above = cell - _geometry.Cols; above >= 0; above -= _geometry.Cols)
            {
                if (_grid.Topology.HasWalls && _grid.Topology.WallsBelow.Has(above))
                {
                    return true;
                }
                if (!_grid.IsEmpty(above))
                {
                    return _grid.IsFixed(above);
                }
                if (_grid.Topology.IsHole(above) && !_grid.Topology.LetsThrough(above))
                {
                    return true;
                }
            }
            return _refills;
        }

        private bool LetIngredientsOut()
        {
            int before = _exited;
            foreach (int cell in _grid.Topology.Exits)
            {
                if (Blocks.IsIngredient(_grid.BlockAt[cell]))
                {
                    long counted = _state.Goals.OfExit(_grid.BlockAt[cell])
                            | (_state.Goals.OfType(_grid.BlockAt[cell]) & _state.Goals.NoneLeft);
                    _listener.Exiting(cell);
                    OnExit(cell);
                    _grid.Remove(cell);
                    _gravity.Visited.Forget(cell);
                    _state.Progress.Advance(counted);
                    _listener.Progressed(cell);
                    AfterExit(cell);
                    _exited++;
                }
            }
            if (_exited > before)
            {
                _spawners.BeginSettling();
            }
            return _exited > before;
        }
    }
}
