namespace Gemwright
{
    /// <summary>The effect of a special block.</summary>
    public enum SpecialKind { RowClear, ColClear, Blast, ColorClear, Seeker, Custom }

    /// <summary>A sort of special as a goal names it, for which a row and a column clear are one.</summary>
    public enum SpecialFamily { Line, Blast, ColorClear, Seeker, Custom }

    /// <summary>The effect that a special block carries. Only a blast has a radius, and only a custom one an action.</summary>
    public sealed record SpecialDef(SpecialKind Kind, int Radius = 1, BoardAction? Action = null);

    internal static class SpecialKinds
    {
        public static SpecialFamily Family(this SpecialKind kind) => kind switch
        {
            SpecialKind.RowClear or SpecialKind.ColClear => SpecialFamily.Line,
            SpecialKind.Blast => SpecialFamily.Blast,
            SpecialKind.ColorClear => SpecialFamily.ColorClear,
            SpecialKind.Seeker => SpecialFamily.Seeker,
            SpecialKind.Custom => SpecialFamily.Custom,
        };
    }
}
