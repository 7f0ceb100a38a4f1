namespace Gemwright.Rules
{
    /// <summary>
    /// What a packed block, overlay and layer have in common. The low bits hold what the rules test all the time, and differ
    /// between <c>Blocks</c> and <c>Covers</c>. Above them lie a counter and the index of the piece's <c>PieceType</c>, which
    /// has every other property.
    /// </summary>
    internal static class Pieces
    {
        /// <summary>The counter of a piece that has none.</summary>
        public const int NoCounter = -1;

        public const int MaxTypes = 1 << 16;

        /// <summary>
        /// The type of the filler in the other cells of a large block. Its counter is how many cells back the block lies.
        /// </summary>
        public const int Part = 1;

        private const long Damaged = 1L << 27;
        private const int CounterShift = 28;
        private const int TypeShift = 48;
        private const long CounterBits = (1L << TypeShift) - (1L << CounterShift);

        public static int Type(long piece) => (int)Bits.ShiftRight(piece, TypeShift);

        /// <summary>A piece of which only the type can be read.</summary>
        public static long OfType(int type) => WithType(0, type);

        public static long WithType(long piece, int type) =>
            (piece & ((1L << TypeShift) - 1)) | (long)type << TypeShift;

        /// <summary>Whether it took damage in this turn, if its type remembers.</summary>
        public static bool WasDamaged(long piece) => (piece & Damaged) != 0;

        public static long WithDamaged(long piece, bool damaged) => damaged ? piece | Damaged : piece & ~Damaged;

        public static bool HasCounter(long piece) => (piece & CounterBits) != 0;

        /// <summary>From 0 to <c>Limits.MaxMoves</c>, or <c>NoCounter</c>. Its type says what it counts.</summary>
        public static int Counter(long piece) => (int)Bits.ShiftRight(piece & CounterBits, CounterShift) - 1;

        public static long WithCounter(long piece, int counter) =>
            (piece & ~CounterBits) | (counter + 1L) << CounterShift;
    }
}
