namespace Gemwright.Rules
{
    /// <summary>Blocks lifted off the grid, to be put down elsewhere.</summary>
    internal sealed class BlockBuffer
    {
        private readonly Grid _grid;
        private readonly long[] _blocks;
        private readonly int[] _ids;

        public BlockBuffer(Grid grid)
        {
            _grid = grid;
            _blocks = new long[grid.Geometry.Size];
            _ids = new int[_blocks.Length];
        }

        /// <summary>Empties these cells; the content of <c>cells[i]</c> becomes item i.</summary>
        public void Lift(int[] cells, int count)
        {
            for (int i = 0; i < count; i++)
            {
                _blocks[i] = _grid.BlockAt[cells[i]];
                _ids[i] = _grid.Ids[cells[i]];
                _grid.Remove(cells[i]);
            }
        }

        public long Block(int item) => _blocks[item];

        public void Place(int item, int cell)
        {
            if (_blocks[item] != Blocks.None)
            {
                _grid.Put(cell, _blocks[item], _ids[item]);
            }
        }
    }
}
