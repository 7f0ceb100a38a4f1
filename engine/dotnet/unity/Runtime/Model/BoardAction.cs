using System;

namespace Gemwright
{
    /// <summary>
    /// An effect on the board, fired by a booster, a custom special or a combo. A null place or colour is left open: it means
    /// where the effect fires or where the player aims. In Java and in files it is an action.
    /// </summary>
    public abstract record BoardAction
    {
        private BoardAction() { }

        /// <summary>This action with what it leaves open filled in. A colour of -1 leaves the colour open.</summary>
        public BoardAction AimedAt(XY at, int color)
        {
            int? aimed = color >= 0 ? color : null;
            return this switch
            {
                ClearRow line => new ClearRow(line.Row ?? at.Y),
                ClearColumn line => new ClearColumn(line.Col ?? at.X),
                Blast blast => blast with { At = blast.At ?? at },
                ClearColor clear => new ClearColor(clear.Color ?? aimed),
                Paint paint => new Paint(paint.At ?? at, paint.Color ?? aimed),
                Hammer hammer => new Hammer(hammer.At ?? at),
                Splat splat => splat with { At = splat.At ?? at },
                FreeSwap swap => swap with { A = swap.A ?? at },
                ConvertAndFire convert => convert with { Color = convert.Color ?? aimed },
                Custom custom => custom with { At = custom.At ?? at },
                _ => this,
            };
        }

        /// <summary>A beam hit on every cell of a row.</summary>
        public sealed record ClearRow(int? Row) : BoardAction;

        /// <summary>A beam hit on every cell of a column.</summary>
        public sealed record ClearColumn(int? Col) : BoardAction;

        /// <summary>A blast hit on the square around a cell; radius 1 covers 3x3 cells.</summary>
        public sealed record Blast(XY? At, int Radius) : BoardAction;

        /// <summary>A blast hit on every matchable block of a colour.</summary>
        public sealed record ClearColor(int? Color) : BoardAction;

        /// <summary>Gives one coloured block another colour.</summary>
        public sealed record Paint(XY? At, int? Color) : BoardAction;

        /// <summary>A tool hit on one cell.</summary>
        public sealed record Hammer(XY? At) : BoardAction;

        /// <summary>A tool hit on some random blocks in the square around a cell.</summary>
        public sealed record Splat(XY? At, int Radius, int Count) : BoardAction;

        /// <summary>A tool hit on some random blocks.</summary>
        public sealed record RandomClear(int Count) : BoardAction;

        /// <summary>Rearranges the movable normal blocks.</summary>
        public sealed record Shuffle : BoardAction;

        /// <summary>Swaps two adjacent movable blocks, match or no match. Aiming fills in <c>A</c> only.</summary>
        public sealed record FreeSwap(XY? A, XY? B) : BoardAction;

        /// <summary>Turns every normal block of a colour into this special, and fires them all.</summary>
        public sealed record ConvertAndFire(int? Color, SpecialDef Special) : BoardAction;

        /// <summary>A blast hit on the cells at these offsets.</summary>
        public sealed record Custom(XY? At, ValueList<XY> Offsets) : BoardAction;
    }

    /// <summary>A tool in the player's hands, with its uses left.</summary>
    public sealed record Booster(BoardAction Action, int Count);
}
