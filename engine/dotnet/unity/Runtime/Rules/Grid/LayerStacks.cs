using System;

namespace Gemwright.Rules
{
    /// <summary>Each cell's stack of layers. Change it only through <c>Grid</c>, which knows the covered cells.</summary>
    internal sealed class LayerStacks
    {
        private readonly int[] _counts;

        /// <summary>All bottom layers, then all second ones, and so on.</summary>
        private long[] _planes = Array.Empty<long>();

        public LayerStacks(int cells)
        {
            _counts = new int[cells];
        }

        public int Count(int cell) => _counts[cell];

        /// <summary>A cell's layer, counted from the bottom.</summary>
        public long At(int cell, int depth) => _planes[depth * _counts.Length + cell];

        public long Top(int cell) =>
            _counts[cell] == 0 ? Covers.None : At(cell, _counts[cell] - 1);

        public void Push(int cell, long layer)
        {
            int depth = _counts[cell]++;
            if (_planes.Length <= depth * _counts.Length)
            {
                _planes = Arrays.CopyOf(_planes, (depth + 1) * _counts.Length);
            }
            _planes[depth * _counts.Length + cell] = layer;
        }

        public void Set(int cell, int depth, long layer)
        {
            _planes[depth * _counts.Length + cell] = layer;
        }

        public void Pop(int cell)
        {
            _counts[cell]--;
        }

        public void CopyFrom(LayerStacks other)
        {
            Array.Copy(other._counts, 0, _counts, 0, _counts.Length);
            _planes = _planes.Length < other._planes.Length ? new long[other._planes.Length] : _planes;
            Array.Copy(other._planes, 0, _planes, 0, other._planes.Length);
        }
    }
}
