namespace Gemwright.Rules
{
    /// <summary>
    /// Answers questions about runs and squares around single cells, from their keys alone. A negative key never matches.
    /// </summary>
    internal sealed class Runs
    {
        private readonly Geometry _geometry;
        private readonly int[] _keys;

        /// <summary>Reads these keys, which may change between calls.</summary>
        public Runs(Geometry geometry, int[] keys)
        {
            _geometry = geometry;
            _keys = keys;
        }

        /// <summary>How many cells in a row to the left of this one, or above it, have this key.</summary>
        public int Before(int cell, int key, bool horizontal) =>
            horizontal ? Reach(cell, key, -1, _geometry.X(cell)) : Reach(cell, key, -_geometry.Cols, _geometry.Y(cell));

        /// <summary>How many cells in a row to the right of this one, or below it, have this key.</summary>
        public int After(int cell, int key, bool horizontal) =>
            horizontal
                    ? Reach(cell, key, 1, _geometry.Cols - 1 - _geometry.X(cell))
                    : Reach(cell, key, _geometry.Cols, _geometry.Rows - 1 - _geometry.Y(cell));

        /// <summary>Whether the cell is in a run of three or more.</summary>
        public bool InRun(int cell) => CompletesRun(cell, _keys[cell]);

        /// <summary>Whether this key in this cell would be in a run or, if squares count, in a 2x2.</summary>
        public bool Completes(int cell, int key, bool squares) =>
            CompletesRun(cell, key) || (squares && CompletesSquare(cell, key));

        public bool CompletesSquare(int cell, int key) =>
            IsCorner(cell, key, 1, 1)
                    || IsCorner(cell, key, -1, 1)
                    || IsCorner(cell, key, 1, -1)
                    || IsCorner(cell, key, -1, -1);

        /// <summary>Whether the other three cells of the 2x2 that reaches this way from the cell have this key.</summary>
        public bool IsCorner(int cell, int key, int dx, int dy)
        {
            int opposite = _geometry.Step(cell, dx, dy);
            return key >= 0
                    && opposite != Geometry.Nowhere
                    && _keys[opposite] == key
                    && _keys[cell + dx] == key
                    && _keys[opposite - dx] == key;
        }

        /// <summary>One bit for each key below <c>Limits.MaxColors</c> that would be in a run in this cell.</summary>
        public int CompletingKeys(int cell)
        {
            int x = _geometry.X(cell);
            int y = _geometry.Y(cell);
            return PairedKeys(cell, 1, x, _geometry.Cols - 1 - x)
                    | PairedKeys(cell, _geometry.Cols, y, _geometry.Rows - 1 - y);
        }

        private int PairedKeys(int cell, int step, int roomBefore, int roomAfter)
        {
            int before = roomBefore > 0 ? BitOf(_keys[cell - step]) : 0;
            int after = roomAfter > 0 ? BitOf(_keys[cell + step]) : 0;
            int farBefore = roomBefore > 1 ? BitOf(_keys[cell - 2 * step]) : 0;
            int farAfter = roomAfter > 1 ? BitOf(_keys[cell + 2 * step]) : 0;
            return (before & (farBefore | after)) | (after & farAfter);
        }

        private static int BitOf(int key) =>
            1 << key & (key - Limits.MaxColors) >> 31 & ((1 << Limits.MaxColors) - 1);

        private bool CompletesRun(int cell, int key) =>
            key >= 0
                    && (Before(cell, key, true) + After(cell, key, true) >= 2
                            || Before(cell, key, false) + After(cell, key, false) >= 2);

        private int Reach(int cell, int key, int step, int room)
        {
            int count = 0;
            for (int next = cell + step; count < room && _keys[next] == key; next += step)
            {
                count++;
            }
            return count;
        }
    }
}
