using System;
using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>
    /// What specials and actions do. Each call is one detonation of the <c>DetonationSequence</c> under way, and <c>last</c> says whether
    /// it ends that sequence. A colour of -1 means the commonest.
    /// </summary>
    internal sealed class Effects
    {
        /// <summary>The converted blocks that wait to fire.</summary>
        public SpecialQueue Converted { get; }

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly DetonationSequence _sequence;
        private readonly CellSet _area;
        private readonly Hits _hits;
        private readonly Targets _targets;
        private readonly Rearranger _rearranger;
        private readonly RulesListener _listener;

        public Effects(State state, DetonationSequence sequence, Hits hits, Targets targets, Rearranger rearranger, RulesListener listener)
        {
            _state = state;
            _sequence = sequence;
            _hits = hits;
            _targets = targets;
            _rearranger = rearranger;
            _listener = listener;
            _grid = state.Grid;
            _geometry = state.Geometry;
            _area = sequence.Area;
            Converted = new SpecialQueue(_geometry.Size);
        }

        /// <summary>The hit with which a special that needs none to clear is recorded as clearing.</summary>
        public static HitType HitOf(SpecialDef special) => IsLine(special) ? HitType.Beam : HitType.Blast;

        public static bool IsLine(SpecialDef special) =>
            special.Kind == SpecialKind.RowClear || special.Kind == SpecialKind.ColClear;

        /// <summary>Fires a special block's effect at a cell; a colour clear takes <c>partnerColor</c>.</summary>
        public void Special(long block, int cell, int partnerColor, bool last)
        {
            var special = _state.Types.SpecialOf(block);
            switch (special.Kind)
            {
                case SpecialKind.RowClear:
                    Row(_geometry.Y(cell), cell, last);
                    break;
                case SpecialKind.ColClear:
                    Column(_geometry.X(cell), cell, last);
                    break;
                case SpecialKind.Blast:
                    Blast(cell, special.Radius, last);
                    break;
                case SpecialKind.ColorClear:
                    Color(partnerColor, cell, last);
                    break;
                case SpecialKind.Seeker:
                    BesideSeeker(cell);
                    Seekers(1, cell, last);
                    break;
                case SpecialKind.Custom:
                    Action(special.Action!, cell, Blocks.Color(block), last);
                    break;
            }
        }

        /// <summary>Fires an action, aimed at this cell and colour wherever it leaves them open.</summary>
        public void Action(BoardAction action, int aim, int aimedColor, bool last)
        {
            int cell = ActionAims.Cell(action, aim, _geometry);
            int color = ActionAims.Color(action, aimedColor);
            if (cell == Geometry.Nowhere)
            {
                Nothing(aim, last);
            }
            else if (action is BoardAction.ClearRow)
            {
                Row(_geometry.Y(cell), cell, last);
            }
            else if (action is BoardAction.ClearColumn)
            {
                Column(_geometry.X(cell), cell, last);
            }
            else if (action is BoardAction.Blast blast)
            {
                Blast(cell, blast.Radius, last);
            }
            else if (action is BoardAction.ClearColor)
            {
                Color(color, cell, last);
            }
            else if (action is BoardAction.Hammer)
            {
                _area.Add(cell);
                _sequence.Detonate(cell, DetonationKind.Custom, HitType.Tool, last);
            }
            else if (action is BoardAction.Splat splat)
            {
                Random(cell, splat.Radius, splat.Count, last);
            }
            else if (action is BoardAction.RandomClear random)
            {
                Random(cell, Limits.MaxRadius, random.Count, last);
            }
            else if (action is BoardAction.ConvertAndFire convert)
            {
                Convert(color, convert.Special, cell, last);
            }
            else if (action is BoardAction.Custom custom)
            {
                Cells(custom.Offsets, cell, last);
            }
            else
            {
                Nothing(cell, last);
                _rearranger.Apply(action, cell, _targets.OrCommonest(color));
            }
        }

        public void Row(int y, int cell, bool last)
        {
            int from = _geometry.Cell(_geometry.X(cell), y);
            _area.AddBox(_geometry.X(BeamEnd(from, Dir.Left)), y, _geometry.X(BeamEnd(from, Dir.Right)), y);
            _sequence.Detonate(cell, DetonationKind.RowClear, HitType.Beam, last);
        }

        public void Column(int x, int cell, bool last)
        {
            int from = _geometry.Cell(x, _geometry.Y(cell));
            _area.AddBox(x, _geometry.Y(BeamEnd(from, Dir.Up)), x, _geometry.Y(BeamEnd(from, Dir.Down)));
            _sequence.Detonate(cell, DetonationKind.ColClear, HitType.Beam, last);
        }

        public void Blast(int cell, int radius, bool last)
        {
            AddSquare(cell, radius);
            _sequence.Detonate(cell, DetonationKind.Blast, HitType.Blast, last);
        }

        /// <summary>What a seeker does before it flies, where seekers hit their neighbours.</summary>
        public void BesideSeeker(int cell)
        {
            if (_state.Config.SeekersHitNeighbors)
            {
                _area.AddBox(_geometry.X(cell) - 1, _geometry.Y(cell), _geometry.X(cell) + 1, _geometry.Y(cell));
                _area.AddBox(_geometry.X(cell), _geometry.Y(cell) - 1, _geometry.X(cell), _geometry.Y(cell) + 1);
                _sequence.Detonate(cell, DetonationKind.Blast, HitType.Blast, false);
            }
        }

        public void Seekers(int count, int cell, bool last)
        {
            for (int left = count * _state.Config.SeekerTargets; left > 0; left--)
            {
                int target = _targets.Seek();
                if (target != Geometry.Nowhere)
                {
                    _area.Add(target);
                }
                _sequence.Detonate(cell, DetonationKind.Seeker, HitType.Blast, last && left == 1);
            }
        }

        /// <summary>A detonation that covers nothing, so that the sequence's own cells still take their hit.</summary>
        public void Nothing(int cell, bool last)
        {
            _sequence.Detonate(cell, DetonationKind.Custom, HitType.Blast, last);
        }

        public void Convert(int aimedColor, SpecialDef special, int cell, bool last)
        {
            int color = _targets.OrCommonest(aimedColor);
            _sequence.Detonate(cell, DetonationKind.ColorClear, HitType.Blast, last);
            for (int other = 0; other < _geometry.Size; other++)
            {
                if (Blocks.IsNormal(_grid.BlockAt[other]) && Blocks.Color(_grid.BlockAt[other]) == color)
                {
                    _grid.Change(other, _state.Types.AsSpecial(_grid.BlockAt[other], special));
                    _listener.Converted(other);
                    Converted.Add(_grid, other);
                    _hits.Clear(other, HitOf(special));
                }
            }
            _hits.Finish();
        }

        private void Color(int color, int cell, bool last)
        {
            _targets.AddColor(_area, _targets.OrCommonest(color));
            _sequence.Detonate(cell, DetonationKind.ColorClear, HitType.Blast, last);
        }

        private void Random(int cell, int radius, int count, bool last)
        {
            AddSquare(cell, radius);
            _targets.KeepRandomBlocks(_area, count);
            _sequence.Detonate(cell, DetonationKind.Custom, HitType.Tool, last);
        }

        private void Cells(ValueList<XY> offsets, int cell, bool last)
        {
            for (int i = 0; i < offsets.Count; i++)
            {
                long x = (long)_geometry.X(cell) + offsets[i].X;
                long y = (long)_geometry.Y(cell) + offsets[i].Y;
                _area.AddBox(x, y, x, y);
            }
            _sequence.Detonate(cell, DetonationKind.Custom, HitType.Blast, last);
        }

        /// <summary>The last cell that a beam hits: the edge, or the first block that stops it.</summary>
        private int BeamEnd(int from, Dir dir)
        {
            int end = from;
            for (int next; (next = _geometry.Step(end, dir)) != Geometry.Nowhere;)
            {
                end = next;
                if (_state.Types.HasIntricate
                        && _state.Types.Traits(_grid.BlockAt[_grid.Anchor(end)]).StopsBeams)
                {
                    break;
                }
            }
            return end;
        }

        private void AddSquare(int cell, long radius)
        {
            int x = _geometry.X(cell);
            int y = _geometry.Y(cell);
            _area.AddBox(x - radius, y - radius, x + radius, y + radius);
        }
    }
}
