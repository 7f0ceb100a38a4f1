using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A reusable list of matched groups, which it builds from keys alone. A cell is in one group at most.</summary>
    internal sealed class Groups
    {
        private static readonly MatchShape[] Shapes = Keywords<MatchShape>.All;
        private static readonly Orientation[] Orientations = Keywords<Orientation>.All;

        private readonly Geometry _geometry;
        private readonly int[] _keys;
        private readonly Runs _runs;
        private readonly RunShape _runShape;

        /// <summary>The cells of all groups, one group after the other.</summary>
        public int[] Cells { get; }

        private readonly int[] _starts;
        private readonly int[] _pivots;

        private readonly int[] _shapes;
        private readonly int[] _orientations;

        /// <summary>For each cell, its group plus one, or 0.</summary>
        private readonly int[] _owners;

        private int _count;
        private int _cellCount;

        /// <summary>Reads these keys, which may change between calls.</summary>
        public Groups(Geometry geometry, int[] keys)
        {
            _geometry = geometry;
            _keys = keys;
            _runs = new Runs(geometry, keys);
            _runShape = new RunShape(geometry.Cols);
            Cells = new int[geometry.Size];
            _owners = new int[geometry.Size];
            _starts = new int[geometry.Size + 1];
            _pivots = new int[geometry.Size];
            _shapes = new int[geometry.Size];
            _orientations = new int[geometry.Size];
        }

        /// <summary>The number of groups.</summary>
        public int Count() => _count;

        /// <summary>The number of cells in a group.</summary>
        public int Size(int group) => _starts[group + 1] - _starts[group];

        /// <summary>One of a group's cells, which come in no particular order.</summary>
        public int Cell(int group, int index) => Cells[_starts[group] + index];

        /// <summary>A group's shape.</summary>
        public MatchShape Shape(int group) => Shapes[_shapes[group]];

        /// <summary>A group's places, in order.</summary>
        public IReadOnlyList<XY> Places(int group)
        {
            List<XY> places = new();
            for (int i = 0; i < Size(group); i++)
            {
                places.Add(_geometry.Place(Cell(group, i)));
            }
            return places.OrderBy(_geometry.Cell).ToValueList();
        }

        public Orientation OrientationOf(int group) => Orientations[_orientations[group]];

        public int Pivot(int group) => _pivots[group];

        /// <summary>The group that holds this cell, or -1.</summary>
        public int GroupOf(int cell) => _owners[cell] - 1;

        /// <summary>The number of cells in all groups.</summary>
        public int CellCount() => _cellCount;

        /// <summary>One of the cells of all groups.</summary>
        public int CellOfAll(int index) => Cells[index];

        public void Clear()
        {
            while (_cellCount > 0)
            {
                _owners[Cells[--_cellCount]] = 0;
            }
            _count = 0;
        }

        /// <summary>Replaces the list with every match on the board, in order of first cell.</summary>
        public void FindAll(bool squares)
        {
            Clear();
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                Visit(cell, squares);
            }
        }

        /// <summary>Adds the runs through this cell, or the square that starts at it. Squares need their cells visited in order.</summary>
        public void Visit(int cell, bool squares)
        {
            if (_owners[cell] != 0)
            {
                return;
            }
            if (_runs.InRun(cell))
            {
                AddRuns(cell);
            }
            else if (squares && _runs.IsCorner(cell, _keys[cell], 1, 1))
            {
                AddSquare(cell);
            }
        }

        /// <summary>
        /// Adds the run that starts at this cell, and that no other run crosses. Unless it may be <c>longer</c>, it has three.
        /// </summary>
        public void AddLoneRun(int start, bool horizontal, bool longer)
        {
            int step = horizontal ? 1 : _geometry.Cols;
            int length = longer ? 3 + _runs.After(start + 2 * step, _keys[start], horizontal) : 3;
            Claim(start);
            Claim(start + step);
            Claim(start + 2 * step);
            for (int i = 3; i < length; i++)
            {
                Claim(start + i * step);
            }
            Close(RunShape.OfLength(length), horizontal ? Orientation.H : Orientation.V, start + length / 2 * step);
        }

        /// <summary>Adds the cells of one key that are connected to this one, which has a key and no group yet.</summary>
        public void AddFlood(int seed, bool diagonals)
        {
            Claim(seed);
            for (int next = _starts[_count]; next < _cellCount; next++)
            {
                for (int which = 0; which < (diagonals ? 8 : 4); which++)
                {
                    int neighbour = _geometry.Neighbour(Cells[next], which);
                    if (neighbour != Geometry.Nowhere && _keys[neighbour] == _keys[seed])
                    {
                        Claim(neighbour);
                    }
                }
            }
            Close(MatchShape.Group, Orientation.None, seed);
        }

        /// <summary>Puts a cell into the group that is being built, unless it has a group.</summary>
        public void Claim(int cell)
        {
            if (_owners[cell] == 0)
            {
                _owners[cell] = _count + 1;
                Cells[_cellCount++] = cell;
            }
        }

        /// <summary>Ends the group that is being built.</summary>
        public void Close(MatchShape shape, Orientation orientation, int pivot)
        {
            _shapes[_count] = (int)shape;
            _orientations[_count] = (int)orientation;
            _pivots[_count] = pivot;
            _starts[++_count] = _cellCount;
        }

        /// <summary>Makes a swapped cell the pivot of its group, unless a crossing is.</summary>
        public void PreferPivot(int cell)
        {
            int group = GroupOf(cell);
            if (group >= 0 && OrientationOf(group) != Orientation.Both)
            {
                _pivots[group] = cell;
            }
        }

        /// <summary>Drops the groups that hold none of these cells.</summary>
        public void RetainTouching(CellSet wanted)
        {
            int before = _count;
            int from = 0;
            _count = 0;
            _cellCount = 0;
            for (int group = 0; group < before; group++)
            {
                int to = _starts[group + 1];
                bool touches = false;
                for (int i = from; i < to; i++)
                {
                    touches |= wanted.Has(Cells[i]);
                    _owners[Cells[i]] = 0;
                }
                if (touches)
                {
                    for (int i = from; i < to; i++)
                    {
                        Claim(Cells[i]);
                    }
                    Close(Shape(group), OrientationOf(group), _pivots[group]);
                }
                from = to;
            }
        }

        private void AddRuns(int seed)
        {
            int key = _keys[seed];
            _runShape.Reset();
            Claim(seed);
            for (int next = _starts[_count]; next < _cellCount; next++)
            {
                int cell = Cells[next];
                int left = _runs.Before(cell, key, true);
                int right = _runs.After(cell, key, true);
                int up = _runs.Before(cell, key, false);
                int down = _runs.After(cell, key, false);
                bool horizontal = FollowRun(cell, left, right, true);
                bool vertical = FollowRun(cell, up, down, false);
                if (horizontal && vertical)
                {
                    _runShape.AddCrossing(cell, left == 0 || right == 0, up == 0 || down == 0);
                }
            }
            Close(_runShape.Shape(), _runShape.Direction(), _runShape.Pivot());
        }

        private bool FollowRun(int cell, int before, int after, bool horizontal)
        {
            if (before + after < 2)
            {
                return false;
            }
            int step = horizontal ? 1 : _geometry.Cols;
            if (before > 0)
            {
                Claim(cell - step);
            }
            else
            {
                _runShape.AddRun(cell, after + 1, horizontal);
            }
            if (after > 0)
            {
                Claim(cell + step);
            }
            return true;
        }

        private void AddSquare(int cell)
        {
            int below = cell + _geometry.Cols;
            if (IsFree(cell + 1) && IsFree(below) && IsFree(below + 1))
            {
                Claim(cell);
                Claim(cell + 1);
                Claim(below);
                Claim(below + 1);
                Close(MatchShape.Square, Orientation.None, cell);
            }
        }

        private bool IsFree(int cell) => _owners[cell] == 0 && !_runs.InRun(cell);
    }
}
