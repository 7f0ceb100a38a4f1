using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>Sets of hit types as bit masks.</summary>
    internal static class HitFilters
    {
        public const int All = 31;
        public static readonly int Match = Bit(HitType.Match);
        public static readonly int Blast = Bit(HitType.Blast);

        public static int Bit(HitType type) => 1 << (int)type;

        public static int Pack(IReadOnlyList<HitType> types)
        {
            int filter = 0;
            foreach (HitType type in types)
            {
                filter |= Bit(type);
            }
            return filter;
        }
    }
}
