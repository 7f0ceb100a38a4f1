using System.Globalization;

namespace Gemwright
{
    /// <summary>A cell's place: column <c>X</c> from the left and row <c>Y</c> from the top, both from 0.</summary>
    public sealed record XY(int X, int Y)
    {
        /// <summary>The place this far to the right and down.</summary>
        public XY Plus(int dx, int dy) => new(X + dx, Y + dy);

        public override string ToString() => X.ToString(CultureInfo.InvariantCulture) + "," + Y.ToString(CultureInfo.InvariantCulture);
    }
}
