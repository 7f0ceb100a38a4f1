using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A weighted choice, some of whose options can be barred for one draw.</summary>
    internal sealed class Weights
    {
        private const int SliceBits = 24;

        /// <summary>For each set of colours, its members from the lowest, four bits to each.</summary>
        private static readonly long[] SetBits = new long[1 << Limits.MaxColors];

        static Weights()
        {
            for (int set = 1; set < SetBits.Length; set++)
            {
                SetBits[set] = SetBits[set & (set - 1)] << 4 | (uint)Bits.TrailingZeros(set);
            }
        }

        private readonly double[] _weights;
        private readonly double _total;

        /// <summary>Whether every weight is 1, so that whole numbers give the very same picks.</summary>
        private readonly bool _even;

        private readonly double[] _unbarred;

        /// <summary>For each slice of the draws, the option that all of them pick, or -1 if they differ.</summary>
        private readonly int[] _slices = new int[1 << (Bits.PerInt - SliceBits)];

        public Weights(double[] weights)
        {
            _weights = weights;
            _total = Sum(weights);
            _even = weights.All(weight => weight == 1);
            _unbarred = weights.ToArray();
            for (int slice = 0; slice < _slices.Length; slice++)
            {
                int first = Option((long)slice << SliceBits, weights, _total);
                _slices[slice] = first == Option(((slice + 1L) << SliceBits) - 1, weights, _total) ? first : -1;
            }
        }

        public int Count() => _weights.Length;

        public int Pick(Rng rng)
        {
            if (_even)
            {
                return rng.Pick(_weights.Length);
            }
            long draw = rng.Draw();
            int option = _slices[(int)Bits.ShiftRight(draw, SliceBits)];
            return option >= 0 ? option : Option(draw, _weights, _total);
        }

        public void Bar(int option, bool barred)
        {
            _unbarred[option] = barred ? 0 : _weights[option];
        }

        /// <summary>Picks a colour as if just those of these bits were barred.</summary>
        public int PickWithout(int barred, Rng rng)
        {
            int open = ~barred & ((1 << _weights.Length) - 1);
            if (_even && open != 0)
            {
                return (int)Bits.ShiftRight(SetBits[open], 4 * rng.Pick(Bits.Count(open))) & 15;
            }
            if (barred == 0)
            {
                return Pick(rng);
            }
            for (int option = 0; option < _weights.Length; option++)
            {
                _unbarred[option] = _weights[option] * (Bits.ShiftRight(open, option) & 1);
            }
            return PickUnbarred(rng);
        }

        /// <summary>Picks among the options that are not barred, or among all if that leaves nothing.</summary>
        public int PickUnbarred(Rng rng)
        {
            double left = Sum(_unbarred);
            return left > 0 ? Option(rng.Draw(), _unbarred, left) : Pick(rng);
        }

        /// <summary>The first option whose running total exceeds the draw's share of the total.</summary>
        public static int Option(long draw, double[] weights, double total)
        {
            double target = draw / 4294967296.0 * total;
            double running = 0;
            int passed = 0;
            // Counting, instead of leaving the loop early, spares a branch that no predictor can learn.
            for (int i = 0; i < weights.Length - 1; i++)
            {
                running += weights[i];
                passed += running > target ? 0 : 1;
            }
            return passed;
        }

        // Added one by one, unlike a stream's compensated sum, so that other languages get the same double.
        public static double Sum(double[] weights)
        {
            double sum = 0;
            foreach (double weight in weights)
            {
                sum += weight;
            }
            return sum;
        }
    }
}
