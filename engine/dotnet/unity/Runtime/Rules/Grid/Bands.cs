using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// How a board's cells lie in bit masks. A band is as many whole rows as fit into a long, in cell order, so a 9x9 board is two
    /// longs, and one shift asks a question of every cell's neighbour.
    /// </summary>
    internal sealed class Bands
    {
        public int Count { get; }

        /// <summary>The cells to a band: bit i of band b is cell <c>b * span + i</c>.</summary>
        public int Span { get; }

        private readonly int _cols;
        private readonly int _lastRow;
        private readonly long _whole;
        private readonly long _firstColumn;
        private readonly long _hasLeft;
        private readonly long _hasRight;

        /// <summary>For each cell, 64 times its band plus its bit. A shift by a slot is a shift by its bit.</summary>
        public int[] Slots { get; }

        public Bands(int cols, int rows)
        {
            _cols = cols;
            // A grid that is wider than any board has its groups found by keys alone, and never uses a mask.
            Span = Math.Max(1, Bits.PerLong / cols) * cols;
            // At least two, because the JIT compiler throws its code away when a loop over them first runs only once.
            Count = Math.Max(2, (cols * rows + Span - 1) / Span);
            _lastRow = Span - cols;
            _whole = Bits.ShiftRight(-1L, Bits.PerLong - Span);
            long column = 0;
            for (int bit = 0; bit < Span; bit += cols)
            {
                column |= 1L << bit;
            }
            _firstColumn = column;
            _hasLeft = _whole & ~_firstColumn;
            _hasRight = Bits.ShiftRight(_hasLeft, 1);
            Slots = new int[cols * rows];
            for (int cell = 0; cell < Slots.Length; cell++)
            {
                Slots[cell] = cell / Span * Bits.PerLong + cell % Span;
            }
        }

        public int Band(int cell) => Slots[cell] >> 6;

        public long Bit(int cell) => 1L << Slots[cell];

        /// <summary>The first cell of a mask that has one.</summary>
        public int First(int band, long mask) => band * Span + Bits.TrailingZeros(mask);

        /// <summary>The last cell of a mask that has one.</summary>
        public int Last(int band, long mask) =>
            band * Span + Bits.PerLong - 1 - Bits.LeadingZeros(mask);

        /// <summary>The cells of column x, in any band.</summary>
        public long Column(int x) => _firstColumn << x;

        /// <summary>The cells whose left neighbour is in the mask.</summary>
        public long FromLeft(long mask) => mask << 1 & _hasLeft;

        /// <summary>The cells whose right neighbour is in the mask.</summary>
        public long FromRight(long mask) => Bits.ShiftRight(mask, 1) & _hasRight;

        // Both shift twice, because a shift by 64 counts as one by 0.

        /// <summary>The cells whose upper neighbour is in the mask, or in that of the band before. It may run past the last row.</summary>
        public long FromAbove(long mask, long before) =>
            (mask << 1 << (_cols - 1) | Bits.ShiftRight(before, _lastRow)) & _whole;

        /// <summary>The cells whose lower neighbour is in the mask, or in that of the band after.</summary>
        public long FromBelow(long mask, long after) =>
            (Bits.ShiftRight(Bits.ShiftRight(mask, 1), _cols - 1) | after << _lastRow) & _whole;
    }
}
