using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A reusable list of moves, each packed into an int. Packed moves sort by first cell, and then right before down.</summary>
    internal sealed class MoveList
    {
        public const int Swap = 0;
        public const int Tap = 1;
        public const int Path = 2;
        public const int Rotate = 3;
        public const int ShiftRow = 4;
        public const int ShiftColumn = 5;

        private readonly Geometry _geometry;
        private int[] _moves = new int[64];
        private int _size;

        private readonly long[] _swapMasks;
        private readonly int[] _firstSwaps;
        private int _maskCount;

        // A region has one open path and one loop at most, and a loop has one cell twice.
        private readonly int[] _pathCells;
        private readonly int[] _pathStarts;
        private int _pathCount;

        public MoveList(Geometry geometry)
        {
            _geometry = geometry;
            _swapMasks = new long[2 * geometry.Bands.Count];
            _firstSwaps = new int[_swapMasks.Length];
            _pathCells = new int[3 * geometry.Size];
            _pathStarts = new int[geometry.Size + 1];
        }

        /// <summary>The number of moves.</summary>
        public int Size() => _size;

        /// <summary>A packed move. A path is only good while the list is unchanged.</summary>
        public int Get(int index)
        {
            if (_maskCount > 0)
            {
                SpellOutSwaps();
            }
            return _moves[index];
        }

        /// <summary>A packed move as a value.</summary>
        public Move Unpack(int move)
        {
            var first = _geometry.Place(Cell(move));
            return Kind(move) switch
            {
                Swap => new Move.Swap(first, _geometry.Place(Argument(move))),
                Tap => new Move.Tap(first),
                Rotate => new Move.Rotate(first, RotationOf(move)),
                ShiftRow => new Move.ShiftRow(first.Y, Argument(move)),
                ShiftColumn => new Move.ShiftColumn(first.X, Argument(move)),
                _ => new Move.Path(_pathCells
                    .Take(_pathStarts[Argument(move) + 1])
                    .Skip(_pathStarts[Argument(move)])
                    .Select(_geometry.Place)
                    .ToValueList()),
            };
        }

        public static int Cell(int move) => move >> 16;

        public static int Kind(int move) => move >> 13 & 7;

        /// <summary>A swap's second cell, a rotation's direction, a shift's distance or a path's number.</summary>
        public static int Argument(int move) => move & 8191;

        public static Rotation RotationOf(int move) =>
            Argument(move) == (int)Rotation.Cw ? Rotation.Cw : Rotation.Ccw;

        /// <summary>Copies a path move's cells, and returns their number.</summary>
        public int CopyPath(int move, int[] path)
        {
            int start = _pathStarts[Argument(move)];
            int length = _pathStarts[Argument(move) + 1] - start;
            Array.Copy(_pathCells, start, path, 0, length);
            return length;
        }

        public void Add(int kind, int cell, int argument)
        {
            if (_size == _moves.Length)
            {
                _moves = Arrays.CopyOf(_moves, 2 * _size);
            }
            _moves[_size++] = cell << 16 | kind << 13 | argument;
        }

        /// <summary>
        /// Adds the swap of each cell of a mask, whose bit 0 is <c>firstCell</c>, with the cell this far on. They stay a mask until
        /// someone reads through them, and must come before any other move.
        /// </summary>
        public void AddSwaps(int firstCell, long mask, int step)
        {
            _swapMasks[_maskCount] = mask;
            _firstSwaps[_maskCount++] = firstCell << 16 | Swap << 13 | (firstCell + step);
            _size += Bits.Count(mask);
            if (_size > _moves.Length)
            {
                _moves = Arrays.CopyOf(_moves, 2 * _size);
            }
        }

        private void SpellOutSwaps()
        {
            int next = 0;
            for (int i = 0; i < _maskCount; i++)
            {
                for (long mask = _swapMasks[i]; mask != 0; mask &= mask - 1)
                {
                    _moves[next++] = SwapAt(i, mask);
                }
            }
            _maskCount = 0;
        }

        // Each bit moves both of the swap's cells on by one.
        private int SwapAt(int maskIndex, long mask) =>
            _firstSwaps[maskIndex] + Bits.TrailingZeros(mask) * (1 << 16 | 1);

        public void AddPath(int[] path, int length)
        {
            Array.Copy(path, 0, _pathCells, _pathStarts[_pathCount], length);
            _pathStarts[_pathCount + 1] = _pathStarts[_pathCount] + length;
            Add(Path, path[0], _pathCount++);
        }

        public void Clear()
        {
            _size = 0;
            _maskCount = 0;
            _pathCount = 0;
        }
    }
}
