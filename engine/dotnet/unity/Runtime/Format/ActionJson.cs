using System;

namespace Gemwright
{
    /// <summary>Actions, the specials that carry or make them, and boosters.</summary>
    internal static class ActionJson
    {
        public static BoardAction Read(Fields fields)
        {
            XY? At() => fields["at"]?.Place();
            int? Color() => fields.Int("color", 0, Limits.MaxColors - 1);
            int Count() => fields.Required("count").Int(0, Limits.MaxCells);
            return fields.Required("type").Text() switch
            {
                "clearRow" => new BoardAction.ClearRow(fields.Int("row", int.MinValue, int.MaxValue)),
                "clearColumn" => new BoardAction.ClearColumn(fields.Int("col", int.MinValue, int.MaxValue)),
                "blast" => new BoardAction.Blast(At(), Radius(fields)),
                "clearColor" => new BoardAction.ClearColor(Color()),
                "paint" => new BoardAction.Paint(At(), Color()),
                "hammer" => new BoardAction.Hammer(At()),
                "splat" => new BoardAction.Splat(At(), Radius(fields), Count()),
                "randomClear" => new BoardAction.RandomClear(Count()),
                "shuffle" => new BoardAction.Shuffle(),
                "freeSwap" => new BoardAction.FreeSwap(fields["a"]?.Place(), fields["b"]?.Place()),
                "convertAndFire" => new BoardAction.ConvertAndFire(Color(), fields.Required("special").Object(ReadSpecial)),
                "custom" => new BoardAction.Custom(At(), fields.Required("offsets").List(offset => offset.Place())),
                _ => throw fields.Required("type").Expected("a type of action"),
            };
        }

        public static Members Write(BoardAction action) => action switch
        {
            BoardAction.ClearRow line => Typed("clearRow").Put("row", line.Row),
            BoardAction.ClearColumn line => Typed("clearColumn").Put("col", line.Col),
            BoardAction.Blast blast => Typed("blast").Put("at", blast.At).Put("radius", blast.Radius),
            BoardAction.ClearColor clear => Typed("clearColor").Put("color", clear.Color),
            BoardAction.Paint paint => Typed("paint").Put("at", paint.At).Put("color", paint.Color),
            BoardAction.Hammer hammer => Typed("hammer").Put("at", hammer.At),
            BoardAction.Splat splat => Typed("splat").Put("at", splat.At).Put("radius", splat.Radius).Put("count", splat.Count),
            BoardAction.RandomClear random => Typed("randomClear").Put("count", random.Count),
            BoardAction.Shuffle => Typed("shuffle"),
            BoardAction.FreeSwap swap => Typed("freeSwap").Put("a", swap.A).Put("b", swap.B),
            BoardAction.ConvertAndFire convert =>
                Typed("convertAndFire").Put("color", convert.Color).Put("special", Write(convert.Special)),
            BoardAction.Custom custom => Typed("custom").Put("at", custom.At).Put("offsets", custom.Offsets),
            _ => throw new BoardException("action", "must be an action"),
        };

        public static SpecialDef ReadSpecial(Fields fields) => fields.Required("kind").Word<SpecialKind>() switch
        {
            SpecialKind.Blast => new SpecialDef(SpecialKind.Blast, Radius(fields)),
            SpecialKind.Custom => new SpecialDef(SpecialKind.Custom, 1, fields.Required("action").Object(Read)),
            var kind => new SpecialDef(kind),
        };

        public static Members Write(SpecialDef special) =>
            new Members().Put("kind", special.Kind).Put("radius", special.Radius, 1)
                .Put("action", special.Action == null ? null : Write(special.Action));

        public static Booster ReadBooster(Fields fields) =>
            new(fields.Required("action").Object(Read), fields.Int("count", 0, Limits.MaxMoves) ?? 1);

        public static Members Write(Booster booster) => new Members().Put("action", Write(booster.Action)).Put("count", booster.Count);

        public static Members Typed(string type) => new Members().Put("type", type);

        private static int Radius(Fields fields) => fields.Int("radius", 0, Limits.MaxRadius) ?? 1;
    }
}
