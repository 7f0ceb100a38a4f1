using System;

namespace Gemwright.Rules
{
    /// <summary>Where blasts fire twice: each leaves a colourless blast that falls, and fires in the next round.</summary>
    internal sealed class SecondBlasts
    {
        private readonly State _state;
        private readonly Grid _grid;
        private readonly RulesListener _listener;
        private readonly bool _used;

        /// <summary>By radius, the block that is left.</summary>
        private readonly long[] _blocks = new long[Limits.MaxRadius + 1];

        /// <summary>The cells where blasts have fired in this round, with the radius of each.</summary>
        private readonly CellSet _fired;

        private readonly int[] _radii;
        private readonly int[] _cells;

        // The blocks that wait to fire have the ids from the first up to, but not including, the end.
        private int _firstId;
        private int _endId;

        public SecondBlasts(State state, RulesListener listener)
        {
            _state = state;
            _listener = listener;
            _grid = state.Grid;
            _used = state.Config.BlastsFireTwice;
            _fired = new CellSet(state.Geometry);
            _radii = new int[_used ? state.Geometry.Size : 0];
            _cells = new int[_radii.Length];
        }

        /// <summary>A blast has fired for the first time.</summary>
        public void Note(int cell, int radius)
        {
            if (_used)
            {
                _fired.Add(cell);
                _radii[cell] = Math.Min(radius, Limits.MaxRadius);
            }
        }

        /// <summary>Leaves a block in each cell where a blast has fired, if that is empty.</summary>
        public void Leave()
        {
            int count = _used ? _fired.List(_cells) : 0;
            _firstId = _state.Progress.NextId;
            for (int i = 0; i < count; i++)
            {
                if (_grid.IsEmpty(_cells[i]))
                {
                    _state.Create(_cells[i], BlockOf(_radii[_cells[i]]));
                    _listener.SecondBlastLeft(_cells[i]);
                }
            }
            _endId = _state.Progress.NextId;
            _fired.Clear();
        }

        public bool AreWaiting() => _firstId < _endId;

        public bool WaitsIn(int cell) =>
            _grid.Ids[cell] >= _firstId && _grid.Ids[cell] < _endId && !_grid.IsEmpty(cell);

        public void Reset()
        {
            _firstId = _endId;
            _fired.Clear();
        }

        private long BlockOf(int radius)
        {
            if (_blocks[radius] == Blocks.None)
            {
                _blocks[radius] =
                    _state.Types.Pack(new BlockInit { Color = BlockInit.Colorless, Special = new SpecialDef(SpecialKind.Blast, radius) });
            }
            return _blocks[radius];
        }
    }
}
