using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>What two swapped specials do together.</summary>
    internal sealed class Combos
    {
        private static readonly int Kinds = Keywords<SpecialKind>.All.Length;

        private readonly State _state;
        private readonly Geometry _geometry;
        private readonly Effects _effects;
        private readonly Targets _targets;
        private readonly SecondBlasts _secondBlasts;

        /// <summary>The level's own combos, by pair of kinds.</summary>
        private readonly List<IReadOnlyList<BoardAction>?> _lists = new();

        public Combos(State state, Effects effects, Targets targets, SecondBlasts secondBlasts)
        {
            _secondBlasts = secondBlasts;
            _state = state;
            _effects = effects;
            _targets = targets;
            _geometry = state.Geometry;
            foreach (SpecialKind one in Keywords<SpecialKind>.All)
            {
                foreach (SpecialKind other in Keywords<SpecialKind>.All)
                {

                    _lists.Add(state.Config.Combos.GetOrNull(one.PairWith(other)));
                }
            }
        }

        /// <summary>Fires the combo of the specials that lie at <c>a</c> and <c>b</c>, in the sequence that has been begun.</summary>
        public void Fire(int a, long atA, int b, long atB)
        {
            var first = _state.Types.SpecialOf(atB);
            var second = _state.Types.SpecialOf(atA);
            int pair = (int)first.Kind * Kinds + (int)second.Kind;

            var actions = _lists[pair];

            // Beside a colour clear or a seeker, it is the other special that gives the combo its colour or effect.
            bool firstCarries = first.Kind == SpecialKind.ColorClear
                    || (first.Kind == SpecialKind.Seeker && second.Kind != SpecialKind.ColorClear);
            long payload = firstCarries ? atA : atB;
            if (actions != null)
            {
                FireOwn(actions, b, Blocks.Color(payload));
            }
            else if (Either(first, second, SpecialKind.ColorClear))
            {
                FireWithColorClear(payload, b);
            }
            else if (Either(first, second, SpecialKind.Seeker))
            {
                FireWithSeeker(payload, b);
            }
            else if (Either(first, second, SpecialKind.Custom))
            {
                _effects.Special(atB, b, BlockInit.Colorless, false);
                _effects.Special(atA, a, BlockInit.Colorless, true);
            }
            else if (Effects.IsLine(first) || Effects.IsLine(second))
            {
                FireLines(b, Either(first, second, SpecialKind.Blast) ? 1 : 0);
            }
            else
            {
                _secondBlasts.Note(b, first.Radius + second.Radius);
                _effects.Blast(b, first.Radius + second.Radius, true);
            }
        }

        private static bool Either(SpecialDef first, SpecialDef second, SpecialKind kind) =>
            first.Kind == kind || second.Kind == kind;

        private void FireOwn(IReadOnlyList<BoardAction> actions, int cell, int color)
        {
            if (actions.Count == 0)
            {
                _effects.Nothing(cell, true);
            }
            for (int i = 0; i < actions.Count; i++)
            {
                _effects.Action(actions[i], cell, color, i == actions.Count - 1);
            }
        }

        private void FireWithColorClear(long payload, int cell)
        {
            var special = _state.Types.SpecialOf(payload);
            if (special.Kind == SpecialKind.ColorClear)
            {
                _effects.Blast(cell, Limits.MaxRadius, true);
            }
            else
            {
                _effects.Convert(Blocks.Color(payload), special, cell, true);
            }
        }

        private void FireWithSeeker(long payload, int cell)
        {
            _effects.BesideSeeker(cell);
            if (_state.Types.SpecialOf(payload).Kind == SpecialKind.Seeker)
            {
                _effects.Seekers(3, cell, true);
                return;
            }
            int target = _targets.Seek();
            if (target == Geometry.Nowhere)
            {
                _effects.Nothing(cell, true);
            }
            else
            {
                _effects.Special(payload, target, BlockInit.Colorless, true);
            }
        }

        /// <summary>The rows, then the columns, up to <c>reach</c> away from a cell.</summary>
        private void FireLines(int cell, int reach)
        {
            int x = _geometry.X(cell);
            int y = _geometry.Y(cell);
            for (int row = Math.Max(0, y - reach); row <= Math.Min(_geometry.Rows - 1, y + reach); row++)
            {
                _effects.Row(row, _geometry.Cell(x, row), false);
            }
            int lastColumn = Math.Min(_geometry.Cols - 1, x + reach);
            for (int column = Math.Max(0, x - reach); column <= lastColumn; column++)
            {
                _effects.Column(column, _geometry.Cell(column, y), column == lastColumn);
            }
        }
    }
}
