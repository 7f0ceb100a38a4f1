using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A 32-bit LCG with PCG's RXS-M-XS output step, simple enough for any language to reproduce.</summary>
    internal sealed class Rng
    {
        private int _state;

        /// <summary>A stream that starts from this seed, modulo 2^32.</summary>
        public Rng(long seed)
        {
            Seed(seed);
        }

        /// <summary>Starts again from a seed or a saved <c>State</c>.</summary>
        public void Seed(long seed)
        {
            _state = (int)seed;
        }

        /// <summary>Where the stream stands, unsigned.</summary>
        public long State() => _state & Limits.MaxSeed;

        /// <summary>The next draw, unsigned.</summary>
        public long Draw()
        {
            _state = _state * 747796405 + unchecked((int)2891336453);
            int word = (Bits.ShiftRight(_state, Bits.ShiftRight(_state, 28) + 4) ^ _state) * 277803737;
            return (Bits.ShiftRight(word, 22) ^ word) & Limits.MaxSeed;
        }

        /// <summary>One of <c>count</c> equally likely indices, for one draw.</summary>
        public int Pick(int count) => (int)Bits.ShiftRight(Draw() * count, 32);

        /// <summary>A weighted pick, for a table that is seldom used.</summary>
        public int Pick(double[] weights) =>
            Weights.Option(Draw(), weights, Weights.Sum(weights));

        /// <summary>Picks one of the first <c>count</c> items for one draw, and closes the gap that it leaves.</summary>
        public int Take(int[] items, int count)
        {
            int index = Pick(count);
            int item = items[index];
            Array.Copy(items, index + 1, items, index, count - 1 - index);
            return item;
        }
    }
}
