namespace Gemwright.Rules
{
    /// <summary>Belts carry their blocks one cell at the end of each turn.</summary>
    internal sealed class Belts : IOnTurnEnd
    {
        private readonly BoardOperations _board;
        private readonly Grid _grid;

        public Belts(BoardOperations board)
        {
            _board = board;
            _grid = board.State.Grid;
        }

        public static bool IsUsedBy(State state) => state.Grid.Topology.Belts.Length > 0;

        public void TurnEnded(int firstNewId)
        {
            bool moved = false;
            foreach (int[] belt in _grid.Topology.Belts)
            {
                bool loaded = false;
                bool jammed = false;
                foreach (int cell in belt)
                {
                    loaded |= !_grid.IsEmpty(cell);
                    jammed |= !_grid.IsEmpty(cell) && _grid.Locked.Has(cell);
                    jammed |= Blocks.IsPart(_grid.BlockAt[cell])
                            || _board.State.Types.Traits(_grid.BlockAt[cell]).IsLarge;
                }
                if (loaded && !jammed)
                {
                    _board.Carry(belt);
                    moved = true;
                }
            }
            _board.EndStep();
            if (moved)
            {
                _board.Resolve();
            }
        }
    }
}
