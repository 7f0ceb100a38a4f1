using System;

namespace Gemwright
{
    /// <summary>The values of an enum, and their spellings in files.</summary>
    internal static class Keywords<T> where T : struct, Enum
    {
        public static readonly T[] All = (T[])Enum.GetValues(typeof(T));
    }

    internal static class Keywords
    {
        /// <summary><c>RowClear</c> is <c>rowClear</c>.</summary>
        public static string Keyword(this Enum value)
        {
            string name = value.ToString();
            return value is MatchShape.L or MatchShape.T ? name : char.ToLowerInvariant(name[0]) + name.Substring(1);
        }

        /// <summary>Both keywords in alphabetical order, as in <c>blast+rowClear</c>.</summary>
        public static string PairWith(this Enum one, Enum other) =>
        string.CompareOrdinal(one.Keyword(), other.Keyword()) <= 0 ? one.Keyword() + "+" + other.Keyword() : other.PairWith(one);
    }
}
