using System;

namespace Gemwright.Rules
{
    /// <summary>The cells that each block has been in during one settling. Needed only where routes can lead back.</summary>
    internal sealed class VisitedCells
    {
        private readonly int _words;

        /// <summary>For each cell, the trail of its block plus one, or 0 while that block has not moved.</summary>
        private readonly int[] _trailOf;

        private int[] _bits = Array.Empty<int>();
        private int _count;

        public VisitedCells(Geometry geometry)
        {
            _words = (geometry.Size + 31) / 32;
            _trailOf = new int[geometry.Size];
        }

        public void Clear()
        {
            if (_count > 0)
            {
                Arrays.Fill(_trailOf, 0);
                _count = 0;
            }
        }

        /// <summary>Whether the block in one cell has already been in another.</summary>
        public bool HasVisited(int cell, int other) =>
            _trailOf[cell] != 0 && (Bits.ShiftRight(_bits[(_trailOf[cell] - 1) * _words + other / 32], other) & 1) != 0;

        public void Move(int from, int to)
        {
            int trail = _trailOf[from] != 0 ? _trailOf[from] : Open();
            _bits[(trail - 1) * _words + from / 32] |= 1 << from;
            _trailOf[from] = 0;
            _trailOf[to] = trail;
        }

        /// <summary>The cell's block has left the board.</summary>
        public void Forget(int cell)
        {
            _trailOf[cell] = 0;
        }

        private int Open()
        {
            if (_bits.Length < (_count + 1) * _words)
            {
                _bits = Arrays.CopyOf(_bits, 2 * (_count + 1) * _words);
            }
            Arrays.Fill(_bits, _count * _words, (_count + 1) * _words, 0);
            return ++_count;
        }
    }
}
