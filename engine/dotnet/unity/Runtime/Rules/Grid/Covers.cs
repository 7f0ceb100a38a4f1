namespace Gemwright.Rules
{
    /// <summary>
    /// The low bits of an overlay or a layer that is packed into a long; see <c>Pieces</c>. The lowest are its hit filter, so a
    /// hit's bit can be tested directly.
    /// </summary>
    internal static class Covers
    {
        /// <summary>No overlay or layer.</summary>
        public const long None = 0;

        public const int LocksMove = 1 << 5;
        public const int LocksMatch = 1 << 6;
        public const int Absorbs = 1 << 7;

        private const int HpShift = 8;

        public static long Pack(OverlayEntry overlay) =>
            overlay.Hp << HpShift
                    | HitFilters.Pack(overlay.HitFilter)
                    | (overlay.LocksMove ? LocksMove : 0)
                    | (overlay.LocksMatch ? LocksMatch : 0)
                    | (overlay.AbsorbsClear ? Absorbs : 0);

        public static long Pack(CellLayer layer) =>
            layer.Hp << HpShift | HitFilters.Pack(layer.HitFilter);

        /// <summary>Whether the cover has any of these flags or is damaged by any of these hits.</summary>
        public static bool Has(long cover, int bits) => ((int)cover & bits) != 0;

        public static int Hp(long cover) => (int)cover >> HpShift & 127;

        /// <summary>What one hit leaves of it.</summary>
        public static long Damaged(long cover) => Hp(cover) == 1 ? None : cover - (1 << HpShift);
    }
}
