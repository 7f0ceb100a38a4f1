namespace Gemwright.Rules
{
    /// <summary>What C# 9 and .NET Standard 2.0 lack of Java's arithmetic. Shift counts are masked, and sums wrap, in both.</summary>
    internal static class Bits
    {
        public const int PerInt = 32;
        public const int PerLong = 64;

        /// <summary>Java's <c>&gt;&gt;&gt;</c>.</summary>
        public static long ShiftRight(long bits, int count) => (long)((ulong)bits >> count);

        public static int ShiftRight(int bits, int count) => (int)((uint)bits >> count);

        public static long Lowest(long bits) => bits & -bits;

        /// <summary>For a mask that has a bit.</summary>
        public static long Highest(long bits) => 1L << (63 - LeadingZeros(bits));

        public static int TrailingZeros(long bits) => Count(Lowest(bits) - 1);

        public static int LeadingZeros(long bits)
        {
            for (int count = 1; count < PerLong; count *= 2)
            {
                bits |= ShiftRight(bits, count);
            }
            return Count(~bits);
        }

        /// <summary>Adds the bits in pairs, fours and bytes, and then the bytes by one multiplication.</summary>
        public static int Count(long bits)
        {
            ulong pairs = (ulong)bits - (((ulong)bits >> 1) & 0x5555555555555555);
            ulong fours = (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333);
            return (int)((((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
        }

        public static int FloorMod(int value, int divisor) => (value % divisor + divisor) % divisor;
    }
}
