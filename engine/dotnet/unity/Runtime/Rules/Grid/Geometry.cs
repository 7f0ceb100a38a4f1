using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The cell indices of one rectangle.</summary>
    internal sealed class Geometry
    {
        /// <summary>No cell.</summary>
        public const int Nowhere = -1;

        public int Cols { get; }
        public int Rows { get; }
        public int Size { get; }
        public Bands Bands { get; }

        // Looked up, because dividing is slow.
        private readonly int[] _xs;
        private readonly int[] _ys;

        // Shared, because the paths of one long cascade name millions of places.
        private readonly XY[] _places;

        /// <summary>The geometry of a board of this size.</summary>
        public Geometry(int cols, int rows)
        {
            Cols = cols;
            Rows = rows;
            Size = cols * rows;
            Bands = new Bands(cols, rows);
            _xs = new int[Size];
            _ys = new int[Size];
            _places = new XY[Size];
            for (int cell = 0; cell < Size; cell++)
            {
                _xs[cell] = cell % cols;
                _ys[cell] = cell / cols;
                _places[cell] = new XY(_xs[cell], _ys[cell]);
            }
        }

        /// <summary>The cell at a place, or <c>Nowhere</c> off the board.</summary>
        public int Cell(int x, int y) =>
            x < 0 || y < 0 || x >= Cols || y >= Rows ? Nowhere : y * Cols + x;

        /// <summary>The cell at a place, or <c>Nowhere</c> off the board.</summary>
        public int Cell(XY at) => Cell(at.X, at.Y);

        /// <summary>The place of a cell.</summary>
        public XY Place(int cell) => _places[cell];

        public int X(int cell) => _xs[cell];

        public int Y(int cell) => _ys[cell];

        /// <summary>The whole row of a cell, as a mask of its band.</summary>
        public long RowOf(int cell) =>
            Bits.ShiftRight(-1L, Bits.PerLong - Cols) * Bands.Bit(cell - _xs[cell]);

        public int Step(int cell, int dx, int dy) => Cell(_xs[cell] + dx, _ys[cell] + dy);

        public int Step(int cell, Dir dir) => Step(cell, dir.Dx(), dir.Dy());

        /// <summary>A neighbour, or <c>Nowhere</c>: 0 to 3 are the orthogonal ones in order, and 4 to 7 the diagonal ones.</summary>
        public int Neighbour(int cell, int which) =>
            which switch
            {
                0 => Step(cell, 0, -1),
                1 => Step(cell, -1, 0),
                2 => Step(cell, 1, 0),
                3 => Step(cell, 0, 1),
                _ => Step(cell, (which & 1) * 2 - 1, (which & 2) - 1),
            };

        /// <summary>Whether a cell lies in the rectangle that has this top left corner.</summary>
        public bool IsWithin(int cell, int corner, int width, int height) =>
            _xs[cell] >= _xs[corner]
                    && _xs[cell] < _xs[corner] + width
                    && _ys[cell] >= _ys[corner]
                    && _ys[cell] < _ys[corner] + height;

        public bool Adjacent(int a, int b, bool diagonals)
        {
            int dx = Math.Abs(_xs[a] - _xs[b]);
            int dy = Math.Abs(_ys[a] - _ys[b]);
            return diagonals ? Math.Max(dx, dy) == 1 : dx + dy == 1;
        }
    }
}
