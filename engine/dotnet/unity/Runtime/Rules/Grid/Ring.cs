using System;

namespace Gemwright.Rules
{
    /// <summary>Cells whose contents move round by some places. A swap, a rotation, a shift and a belt's step are each one turn.</summary>
    internal sealed class Ring
    {
        public int[] Cells { get; }
        public int Size { get; set; }

        /// <summary>How many places the contents move, from 0 to <c>size - 1</c>.</summary>
        public int By { get; set; }

        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly BlockBuffer _buffer;

        public Ring(Grid grid)
        {
            _grid = grid;
            _geometry = grid.Geometry;
            Cells = new int[_geometry.Size];
            _buffer = new BlockBuffer(grid);
        }

        public void OfPair(int a, int b)
        {
            Cells[0] = a;
            Cells[1] = b;
            Size = 2;
            By = 1;
        }

        /// <summary>The 2x2 square at a cell, clockwise from there. False if it is not all on the board.</summary>
        public bool OfSquare(int cell, Rotation dir)
        {
            if (cell == Geometry.Nowhere || _geometry.Step(cell, 1, 1) == Geometry.Nowhere)
            {
                return false;
            }
            Cells[0] = cell;
            Cells[1] = cell + 1;
            Cells[2] = cell + _geometry.Cols + 1;
            Cells[3] = cell + _geometry.Cols;
            Size = 4;
            By = dir == Rotation.Cw ? 1 : 3;
            return true;
        }

        /// <summary>The cells of a row or column that can hold a block. False if this shift would move nothing.</summary>
        public bool OfLine(Axis axis, int index, int shift)
        {
            bool row = axis == Axis.Row;
            Size = 0;
            for (int along = 0; along < (row ? _geometry.Cols : _geometry.Rows); along++)
            {
                int cell = row ? _geometry.Cell(along, index) : _geometry.Cell(index, along);
                if (cell != Geometry.Nowhere && _grid.Topology.Solid.Has(cell))
                {
                    Cells[Size++] = cell;
                }
            }
            By = Size == 0 ? 0 : Bits.FloorMod(shift, Size);
            return By != 0;
        }

        public void OfBelt(int[] belt)
        {
            Array.Copy(belt, 0, Cells, 0, belt.Length);
            Size = belt.Length;
            By = 1;
        }

        /// <summary>The cell to which the content of the i-th cell goes.</summary>
        public int Destination(int i) => Cells[i + By < Size ? i + By : i + By - Size];

        public bool IsMovable()
        {
            for (int i = 0; i < Size; i++)
            {
                if (!_grid.IsMovable(Cells[i]) || IsWalledAfter(i))
                {
                    return false;
                }
            }
            return true;
        }

        private bool IsWalledAfter(int i)
        {
            if (!_grid.Topology.HasWalls)
            {
                return false;
            }
            int next = Cells[(i + 1) % Size];
            // A line that wraps round crosses no wall on the way back, and one that passes a hole crosses each edge there.
            bool square = Size == 4 && Cells[2] == Cells[0] + _geometry.Cols + 1 && Cells[1] == Cells[0] + 1;
            int step = _geometry.Y(next) == _geometry.Y(Cells[i]) ? 1 : _geometry.Cols;
            for (int cell = Cells[i]; !square && cell < next; cell += step)
            {
                if (_grid.Topology.IsWalled(cell, cell + step))
                {
                    return true;
                }
            }
            return square && _grid.Topology.IsWalled(Cells[i], next);
        }

        public void Turn()
        {
            _buffer.Lift(Cells, Size);
            for (int i = 0; i < Size; i++)
            {
                _buffer.Place(i, Destination(i));
            }
        }

        /// <summary>Sets the grid's keys, and nothing else, as if the ring had turned. <c>EndTrial</c> must follow.</summary>
        public void BeginTrial()
        {
            for (int i = 0; i < Size; i++)
            {
                _grid.Keys[Destination(i)] = _grid.KeyOf(Destination(i), _grid.BlockAt[Cells[i]]);
            }
        }

        public void EndTrial()
        {
            for (int i = 0; i < Size; i++)
            {
                _grid.Keys[Cells[i]] = _grid.KeyOf(Cells[i], _grid.BlockAt[Cells[i]]);
            }
        }
    }
}
