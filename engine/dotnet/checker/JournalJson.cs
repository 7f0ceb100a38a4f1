using System;
using System.Collections;
using System.Linq;
using System.Reflection;

namespace Gemwright.Checker
{
    /// <summary>Writes a journal as Java does. It goes by the records' own properties, so a new step needs nothing here.</summary>
    internal static class JournalJson
    {
        public static object? Of(object? value) => value switch
        {
            null or string or bool or long => value,
            int whole => (long)whole,
            Enum word => word.Keyword(),
            XY at => new Members().Put("x", at.X).Put("y", at.Y),
            Move move => MoveJson.Write(move),
            Block block => PieceJson.Write(block),
            OverlayEntry overlay => PieceJson.Write(overlay),
            CellLayer layer => PieceJson.Write(layer),
            CellState cell => CellJson.Write(cell),
            HiddenItem item => CellJson.Write(item),
            IDictionary counts => counts.Keys.Cast<object>().Aggregate(new Members(), (all, key) => all.Put(key.ToString(), counts[key])),
            IEnumerable items => items.Cast<object?>().Select(Of).ToList(),
            Step.React react => Typed(react)
                .Put("at", react.At)
                .Put("piece", react.Piece.Name)
                .Put("when", react.Reaction.When)
                .Put("do", react.Reaction.Effect)
                .Put("cells", react.Cells),
            Step.Spread spread => Typed(spread).Put("growth", Of(spread.Growths)),
            Step.SpecialSpawn { FromShape: null } spawn => AddProperties(Typed(spawn), spawn).Put("fromShape", "convert"),
            Step or Change => AddProperties(Typed(value), value),
            MoveResult result =>
                AddProperties(new Members(), result).Put("gameOver", result.Steps.OfType<Step.GameOver>().LastOrDefault()?.Reason),
            _ => AddProperties(new Members(), value),
        };

        private static Members Typed(object value) => new Members().Put("type", CamelCase(value.GetType().Name.Replace("Set", "")));

        private static Members AddProperties(Members json, object value) => value.GetType()
            .GetProperties(BindingFlags.Public | BindingFlags.Instance)
            .Aggregate(json, (all, property) => all.Put(CamelCase(property.Name), Of(property.GetValue(value))));

        private static string CamelCase(string name) => char.ToLowerInvariant(name[0]) + name.Substring(1);
    }
}
