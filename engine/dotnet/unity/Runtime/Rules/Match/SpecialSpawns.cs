using System;

namespace Gemwright.Rules
{
    /// <summary>Which special a group makes, as a colourless block, or <c>Blocks.None</c>.</summary>
    internal sealed class SpecialSpawns
    {
        /// <summary>Stands for a line special whose direction depends on the group.</summary>
        private const long Line = -1;

        private readonly Geometry _geometry;
        private readonly long _rowClear;
        private readonly long _colClear;
        private readonly long[] _byShape = new long[Keywords<MatchShape>.All.Length];
        private readonly long[] _byGroupSize;

        public SpecialSpawns(State state)
        {
            _geometry = state.Geometry;
            var types = state.Types;
            var config = state.Config;
            _rowClear = Pack(types, new SpecialDef(SpecialKind.RowClear));
            _colClear = Pack(types, new SpecialDef(SpecialKind.ColClear));
            _byShape[(int)MatchShape.Four] = Line;
            foreach (var (shape, special) in BoardConfig.DefaultSpecialSpawns)
            {
                _byShape[(int)shape] = Pack(types, special);
            }
            foreach (var (shape, special) in config.SpecialSpawns)
            {
                _byShape[(int)shape] =
                                        special == null ? Blocks.None : Pack(types, special);
            }
            _byGroupSize = new long[_geometry.Size + 1];
            var thresholds = config.CollapseSpecials;
            if (thresholds != null)
            {
                foreach (var (size, special) in thresholds)
                {
                    FromSize(size, Pack(types, special));
                }
            }
            else if (config.Preset == Preset.Collapse)
            {
                FromSize(5, Line);
                FromSize(7, Pack(types, new SpecialDef(SpecialKind.Blast, 1)));
                FromSize(9, Pack(types, new SpecialDef(SpecialKind.ColorClear)));
            }
        }

        public long Of(Groups groups, int group)
        {
            if (groups.Shape(group) == MatchShape.Group)
            {
                long bySize = _byGroupSize[groups.Size(group)];
                return bySize != Line ? bySize : IsWide(groups, group) ? _rowClear : _colClear;
            }
            long special = _byShape[(int)groups.Shape(group)];
            return special != Line ? special : groups.OrientationOf(group) == Orientation.H ? _colClear : _rowClear;
        }

        /// <summary>Thresholds must come in ascending order.</summary>
        private void FromSize(int size, long special)
        {
            Arrays.Fill(_byGroupSize, Math.Min(size, _byGroupSize.Length), _byGroupSize.Length, special);
        }

        private bool IsWide(Groups groups, int group)
        {
            long columns = 0;
            long rows = 0;
            for (int i = 0; i < groups.Size(group); i++)
            {
                columns |= 1L << _geometry.X(groups.Cell(group, i));
                rows |= 1L << _geometry.Y(groups.Cell(group, i));
            }
            // The default lines are for connected groups, whose span is the number of lines that they touch.
            return Bits.Count(columns) >= Bits.Count(rows);
        }

        private static long Pack(PieceTypes types, SpecialDef special) =>
            types.Pack(new BlockInit { Special = special });
    }
}
