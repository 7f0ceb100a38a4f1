namespace Gemwright.Rules
{
    /// <summary>The actions that land no hit: paint, free swap and shuffle.</summary>
    internal sealed class Rearranger
    {
        private readonly Grid _grid;
        private readonly Shuffler _shuffler;
        private readonly RulesListener _listener;
        private readonly Ring _ring;

        public Rearranger(Grid grid, Shuffler shuffler, RulesListener listener)
        {
            _grid = grid;
            _shuffler = shuffler;
            _listener = listener;
            _ring = new Ring(grid);
        }

        public static bool Handles(BoardAction action) =>
            action is BoardAction.Paint || action is BoardAction.FreeSwap || action is BoardAction.Shuffle;

        /// <summary>Applies such an action at its cell. Returns false, with nothing changed, if it is invalid there.</summary>
        public bool Apply(BoardAction action, int cell, int color)
        {
            if (action is BoardAction.FreeSwap swap)
            {
                var b = swap.B;
                return b != null && Swap(cell, _grid.Geometry.Cell(b));
            }
            if (action is BoardAction.Paint)
            {
                return Paint(cell, color);
            }
            _shuffler.Shuffle();
            return true;
        }

        private bool Paint(int cell, int color)
        {
            if (Blocks.Color(_grid.BlockAt[cell]) == BlockInit.Colorless)
            {
                return false;
            }
            _grid.Change(cell, Blocks.WithColor(_grid.BlockAt[cell], color));
            _listener.Painted(cell);
            return true;
        }

        private bool Swap(int a, int b)
        {
            if (b == Geometry.Nowhere
                    || !_grid.Geometry.Adjacent(a, b, false)
                    || !_grid.IsMovable(a)
                    || !_grid.IsMovable(b)
                    || _grid.Topology.IsWalled(a, b))
            {
                return false;
            }
            _listener.Swapping(a, b);
            _ring.OfPair(a, b);
            _ring.Turn();
            return true;
        }
    }
}
