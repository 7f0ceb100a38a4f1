namespace Gemwright
{
    /// <summary>The ranges that boards and level files accept.</summary>
    internal static class Limits
    {
        public const int MinSize = 3;
        public const int MaxSize = 64;
        public const int MinColors = 2;
        public const int MaxColors = 10;
        public const int MaxHp = 99;
        public const int MaxLayers = 16;
        public const int MaxGoals = 64;
        public const int MaxDrops = 64;
        public const int MaxSeconds = 100_000;
        public const int MaxPerReaction = 64;
        public const int MaxTier = 99;
        public const int MaxRadius = MaxSize;
        public const int MaxCells = MaxSize * MaxSize;
        public const int MaxMoves = 1_000_000;
        public const int MaxPoints = 1_000_000;
        public const long MaxCount = (1L << 53) - 1;
        public const long MaxSeed = 0xFFFF_FFFFL;
    }
}
