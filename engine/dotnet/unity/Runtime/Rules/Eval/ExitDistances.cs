using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The shortest way from each cell to an exit, by falling where a block can and by being moved where it cannot.</summary>
    internal sealed class ExitDistances
    {
        /// <summary>A step that takes a move of its own counts as this many falls.</summary>
        private const int Sidestep = 4;

        private const int Unreached = int.MaxValue;

        /// <summary>The next cell on the way; <c>Geometry.Nowhere</c> on an exit, or with none in reach.</summary>
        public int[] Next { get; }

        /// <summary>The length of the longest way.</summary>
        public int Longest { get; }

        private readonly int[] _lengths;

        public ExitDistances(Geometry geometry, Topology topology)
        {
            Next = new int[geometry.Size];
            _lengths = new int[geometry.Size];
            Arrays.Fill(Next, Geometry.Nowhere);
            Arrays.Fill(_lengths, Unreached);
            foreach (int exit in topology.Exits)
            {
                _lengths[exit] = 0;
            }
            for (bool shortened = true; shortened;)
            {
                shortened = false;
                for (int cell = geometry.Size - 1; cell >= 0; cell--)
                {
                    foreach (int landing in topology.Routes[cell])
                    {
                        shortened |= Shorten(cell, landing, 1);
                    }
                    for (int which = 0; which < 4 && topology.Solid.Has(cell); which++)
                    {
                        int beside = geometry.Neighbour(cell, which);
                        shortened |= beside != Geometry.Nowhere
                                && !topology.IsWalled(cell, beside)
                                && Shorten(cell, beside, Sidestep);
                    }
                }
            }
            Longest = _lengths
                    .Where(length => length != Unreached)
                    .DefaultIfEmpty()
    .Max();
        }

        /// <summary>How much of the longest way a block in this cell has behind it.</summary>
        public int Headway(int cell) => _lengths[cell] == Unreached ? 0 : Longest - _lengths[cell];

        private bool Shorten(int cell, int via, int cost)
        {
            if (via == Geometry.Nowhere || _lengths[via] == Unreached || _lengths[via] + cost >= _lengths[cell])
            {
                return false;
            }
            _lengths[cell] = _lengths[via] + cost;
            Next[cell] = via;
            return true;
        }
    }
}
