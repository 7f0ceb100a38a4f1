using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Lists the legal moves of the level's controls. The list is kept until the grid changes.</summary>
    internal sealed class MoveFinder
    {
        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly BoardConfig _config;
        private readonly MatchFinder _finder;
        private readonly MoveValidator _validator;
        private readonly SwapMasks _swapMasks;
        private readonly PathSearch _paths;
        private readonly Groups _regions;
        private readonly Ring _ring;
        private readonly MoveList _list;
        private readonly bool _swaps;
        private readonly bool _rotates;
        private readonly bool _shifts;
        private long _listedVersion = -1;
        private bool _complete;
        private bool _oneIsEnough;

        public MoveFinder(State state, MatchFinder finder, MoveValidator validator)
        {
            _finder = finder;
            _validator = validator;
            _grid = state.Grid;
            _geometry = state.Geometry;
            _config = state.Config;
            _swapMasks = new SwapMasks(_grid, validator, finder.Squares);
            _paths = new PathSearch(_grid, _config.Chain);
            _regions = new Groups(_geometry, _grid.Keys);
            _ring = new Ring(_grid);
            _list = new MoveList(_geometry);
            bool match3 = _config.Preset == Preset.Match3;
            _swaps = match3 && _config.Controls.Contains(MoveControl.Swap);
            _rotates = match3 && _config.Controls.Contains(MoveControl.Rotate);
            _shifts = match3 && _config.Controls.Contains(MoveControl.Shift);
        }

        public MoveList All()
        {
            if (_listedVersion != _grid.Version || !_complete)
            {
                Fill(false);
            }
            return _list;
        }

        public bool Exists()
        {
            if (_listedVersion != _grid.Version)
            {
                Fill(true);
            }
            return _list.Size() > 0;
        }

        private void Fill(bool stopAtOne)
        {
            _oneIsEnough = stopAtOne;
            _complete = true;
            _list.Clear();
            if (_swaps && !_config.SwapAnywhere && !_finder.HasMatch())
            {
                _swapMasks.AddTo(_list);
            }
            else if (_swaps)
            {
                AddSwapsOneByOne();
            }
            AddTapsOnSpecials();
            if (_rotates)
            {
                AddRotations();
            }
            if (_shifts)
            {
                AddShifts(Axis.Row);
                AddShifts(Axis.Col);
            }
            if (_config.Preset != Preset.Match3)
            {
                AddRegions();
            }
            _listedVersion = _grid.Version;
        }

        private bool WantsMore()
        {
            _complete &= !_oneIsEnough || _list.Size() == 0;
            return _complete;
        }

        private void AddSwapsOneByOne()
        {
            for (int a = 0; a < _geometry.Size && WantsMore(); a++)
            {
                if (_config.SwapAnywhere)
                {
                    for (int b = a + 1; b < _geometry.Size; b++)
                    {
                        AddSwap(a, b);
                    }
                }
                else
                {
                    AddSwap(a, _geometry.Step(a, 1, 0));
                    AddSwap(a, _geometry.Step(a, 0, 1));
                }
            }
        }

        private void AddSwap(int a, int b)
        {
            if (_validator.CanTrySwap(a, b) && _validator.KeepsSwap(a, b))
            {
                _list.Add(MoveList.Swap, a, b);
            }
        }

        private void AddTapsOnSpecials()
        {
            for (int band = 0; band < _geometry.Bands.Count && _config.TapActivatesSpecials; band++)
            {
                for (long mask = _grid.Specials.Mask(band); mask != 0; mask &= mask - 1)
                {
                    int cell = _geometry.Bands.First(band, mask);
                    if (_validator.TapFires(cell))
                    {
                        _list.Add(MoveList.Tap, cell, 0);
                    }
                }
            }
        }

        private void AddRotations()
        {
            for (int cell = 0; cell < _geometry.Size && WantsMore(); cell++)
            {
                AddRotation(cell, Rotation.Cw);
                AddRotation(cell, Rotation.Ccw);
            }
        }

        private void AddRotation(int cell, Rotation dir)
        {
            if (_ring.OfSquare(cell, dir) && _validator.CanTryTurn(_ring) && _validator.KeepsTurn(_ring))
            {
                _list.Add(MoveList.Rotate, cell, (int)dir);
            }
        }

        private void AddShifts(Axis axis)
        {
            bool row = axis == Axis.Row;
            for (int index = 0; index < (row ? _geometry.Rows : _geometry.Cols) && WantsMore(); index++)
            {
                if (!_ring.OfLine(axis, index, 1) || !_validator.CanTryTurn(_ring))
                {
                    continue;
                }
                for (_ring.By = 1; _ring.By < _ring.Size; _ring.By++)
                {
                    if (_validator.KeepsTurn(_ring))
                    {
                        _list.Add(row ? MoveList.ShiftRow : MoveList.ShiftColumn, _ring.Cells[0], _ring.By);
                    }
                }
            }
        }

        private void AddRegions()
        {
            bool chain = _config.Preset == Preset.Chain;
            _regions.Clear();
            for (int cell = 0; cell < _geometry.Size && WantsMore(); cell++)
            {
                // Tapping a special fires it, so a group is tapped at its first other cell.
                if (_grid.Keys[cell] == Grid.NoKey || _regions.GroupOf(cell) >= 0 || (!chain && _validator.TapFires(cell)))
                {
                    continue;
                }
                _regions.AddFlood(cell, chain && _config.Chain.Adjacency == 8);
                int region = _regions.Count() - 1;
                if (chain)
                {
                    _paths.AddTo(_list, _regions, region);
                }
                else if (_regions.Size(region) >= _config.MinGroup)
                {
                    _list.Add(MoveList.Tap, cell, 0);
                }
            }
        }
    }
}
