using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>What a move does for the goals at first sight: its own matches and the specials in them, but no fall or cascade.</summary>
    internal sealed class MoveEvaluator
    {
        private static readonly int Adjacent = HitFilters.Bit(HitType.Adjacent);
        private static readonly int Beam = HitFilters.Bit(HitType.Beam);

        /// <summary>What a seeker's one hit is taken to be worth.</summary>
        private const double Sought = 2.0;

        /// <summary>The share of the board that a colour turned into specials is taken to hit.</summary>
        private const double Converted = 0.7;

        /// <summary>The share of a first blast that a second one, after the fall, is taken to be worth.</summary>
        private const double SecondBlast = 0.6;

        /// <summary>The bottom row over the top one, as more falls after a low match.</summary>
        private const double Depth = 0.5;

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly MoveValidator _validator;
        private readonly MatchFinder _finder;
        private readonly SpecialSpawns _spawns;
        private readonly GoalWeights _weights;
        private readonly Ring _ring;
        private readonly Groups _group;
        private readonly CellSet _matched;
        private readonly int[] _path;

        /// <summary>For each cell, the cell whose block the move brings there.</summary>
        private readonly int[] _sources;

        private readonly bool _merges;
        private readonly int _colors;

        /// <summary>How many times its area a blast is taken to hit.</summary>
        private readonly double _blasts;

        /// <summary>Looks at this game's board, whose cells must keep their kinds and markers.</summary>
        public MoveEvaluator(Game game)
        {
            _state = game.State;
            _grid = _state.Grid;
            _geometry = _state.Geometry;
            _validator = game.Validator;
            _finder = new MatchFinder(_state);
            _spawns = new SpecialSpawns(_state);
            _weights = new GoalWeights(game);
            _ring = new Ring(_grid);
            _group = new Groups(_geometry, _grid.Keys);
            _matched = new CellSet(_geometry);
            _path = new int[_geometry.Size + 1];
            _sources = new int[_geometry.Size];
            Arrays.SetAll(_sources, cell => cell);
            _merges = _state.Config.Merge != null;
            _colors = Math.Max(1, _state.Config.DealtColors.Count);
            _blasts = _state.Config.BlastsFireTwice ? SecondBlast + 1 : 1;
        }

        /// <summary>Takes in the board. Call it after each change, before <c>Worth</c>.</summary>
        public void Survey()
        {
            _weights.Survey();
        }

        /// <summary>What one of the board's legal moves is worth, in hits on pieces that a goal counts.</summary>
        public double Worth(MoveList list, int move)
        {
            int cell = MoveList.Cell(move);
            int argument = MoveList.Argument(move);

            double low = Depth * _geometry.Y(cell) / _geometry.Rows;
            switch (MoveList.Kind(move))
            {
                case MoveList.Swap:
                    _ring.OfPair(cell, argument);
                    return low
                            + OfTurn()
                            + OfBeingSwapped(cell)
                            + OfBeingSwapped(argument)
                            + (_validator.SwapFires(cell, argument) ? OfFiringSwap(cell, argument) : 0);
                case MoveList.Tap:
                    if (_validator.TapFires(cell))
                    {
                        int partner = _validator.TapPartner(cell);
                        return low
                                + (partner == Geometry.Nowhere
                                        ? OfFiring(cell, _grid.BlockAt[cell])
                                        : OfFiringSwap(partner, cell));
                    }
                    _group.Clear();
                    _group.AddFlood(cell, false);
                    return low + OfGroups(_group);
                case MoveList.Path:
                    int drawn = list.CopyPath(move, _path);
                    _validator.GroupOfPath(_group, _path, drawn, _validator.JudgePath(_path, drawn));
                    return low + OfGroups(_group);
                case MoveList.Rotate:
                    _ring.OfSquare(cell, MoveList.RotationOf(move));
                    break;
                case MoveList.ShiftRow:
                    _ring.OfLine(Axis.Row, _geometry.Y(cell), argument);
                    break;
                default:
                    _ring.OfLine(Axis.Col, _geometry.X(cell), argument);
                    break;
            }
            return low + OfTurn();
        }

        private double OfBeingSwapped(int cell) =>
            _validator.ReactsToSwap(cell)
                    ? _weights.Reactions.OfTrigger(_grid.BlockAt[cell], ReactionTrigger.Swapped)
                    : 0;

        private double OfTurn()
        {
            double worth = 0;
            for (int i = 0; i < _ring.Size; i++)
            {
                int from = _ring.Cells[i];
                int to = _ring.Destination(i);
                _sources[to] = from;
                if (_weights.WantsOut(_grid.BlockAt[from]))
                {
                    worth += GoalWeights.Step * (_weights.Distances.Headway(to) - _weights.Distances.Headway(from));
                }
            }
            worth += OfGroups(_finder.Predict(_ring));
            for (int i = 0; i < _ring.Size; i++)
            {
                _sources[_ring.Cells[i]] = _ring.Cells[i];
            }
            return worth;
        }

        private double OfGroups(Groups groups)
        {
            double worth = 0;
            _matched.Clear();
            for (int i = 0; i < groups.CellCount(); i++)
            {
                int cell = groups.CellOfAll(i);
                long block = _grid.BlockAt[_sources[cell]];
                _matched.Add(cell);
                worth += _weights.OfHit(cell, _sources[cell], HitFilters.Match, 1 << Blocks.Color(block))
                        + GoalWeights.Block * Blocks.Tier(block);
                worth += Blocks.IsSpecial(block) ? OfFiring(cell, block) : 0;

            }
            for (int band = 0; band < _geometry.Bands.Count; band++)
            {
                long splashed =
                        _matched.Around(band) & ~_matched.Mask(band) & (_grid.Obstacles.Mask(band) | _grid.Covered.Mask(band));
                for (; splashed != 0; splashed &= splashed - 1)
                {
                    int cell = _geometry.Bands.First(band, splashed);
                    int colors = _weights.Intricate ? ColorsBeside(cell) : 1;
                    worth += colors == 0 ? 0 : _weights.OfHit(cell, _sources[cell], Adjacent, colors);
                }
            }
            for (int index = 0; index < groups.Count() && _weights.Intricate; index++)
            {
                worth += OfSpreading(groups, index);
            }
            for (int index = 0; index < groups.Count() && !_merges; index++)
            {
                long special = _spawns.Of(groups, index);
                if (special != 0)
                {

                    worth += _weights.OfSpecial(special);
                }
            }
            return worth;
        }

        /// <summary>The colours of the matched cells whose adjacent hit reaches this one.</summary>
        private int ColorsBeside(int cell)
        {
            int found = 0;
            for (int which = 0; which < 4; which++)
            {
                int other = _geometry.Neighbour(cell, which);
                if (other != Geometry.Nowhere && _matched.Has(other) && !_grid.Topology.IsWalled(other, cell))
                {
                    found |= 1 << Blocks.Color(_grid.BlockAt[_sources[other]]);
                }
            }
            return found;
        }

        /// <summary>What the covers under some of a group's cells do to its other cells.</summary>
        private double OfSpreading(Groups groups, int index)
        {
            double most = 0;
            int bare = 0;
            for (int i = 0; i < groups.Size(index); i++)
            {
                double worth = _weights.OfClearingOn(groups.Cell(index, i));
                most = Math.Abs(worth) > Math.Abs(most) ? worth : most;
                bare += worth == 0 ? 1 : 0;
            }
            return most * bare;
        }

        private double OfFiring(int cell, long block)
        {

            var special = _state.Types.SpecialOf(block);
            return OfSpending(block)
                    + (special.Kind switch
                    {
                        SpecialKind.RowClear => OfBox(cell, _geometry.Cols, 0, Beam),
                        SpecialKind.ColClear => OfBox(cell, 0, _geometry.Rows, Beam),
                        SpecialKind.Blast => _blasts * OfBox(cell, special.Radius, special.Radius, HitFilters.Blast),
                        SpecialKind.Custom => OfBox(cell, special.Radius, special.Radius, HitFilters.Blast),
                        SpecialKind.ColorClear => OfBoard(cell) / _colors,
                        SpecialKind.Seeker => Sought * _state.Config.SeekerTargets
                                                        + (_state.Config.SeekersHitNeighbors
                                                                ? OfBox(cell, 1, 0, HitFilters.Blast) + OfBox(cell, 0, 1, HitFilters.Blast)
                                                                : 0),
                    });
        }

        /// <summary>Goes by the default combos; a level's own are taken to be as strong.</summary>
        private double OfFiringSwap(int a, int b)
        {

            long one = _grid.BlockAt[a];
            long other = _grid.BlockAt[b];
            double spent = OfSpending(one) + OfSpending(other);
            if (!Blocks.IsSpecial(one) || !Blocks.IsSpecial(other))
            {
                if (_validator.SwapsColorClear(a, b))
                {
                    return spent + OfColor(Blocks.Color(Blocks.IsSpecial(one) ? other : one));
                }
                return Blocks.IsSpecial(one) ? OfFiring(b, one) : OfFiring(a, other);
            }
            double combo = _weights.OfGoals(_state.Goals.OfCombo(
                    _state.Types.SpecialOf(one).Kind, _state.Types.SpecialOf(other).Kind));
            spent += combo;
            int colorClears = Count(one, other, SpecialKind.ColorClear);
            int bombs = Count(one, other, SpecialKind.Blast);
            int lines = Count(one, other, SpecialKind.RowClear) + Count(one, other, SpecialKind.ColClear);
            if (colorClears > 0)
            {
                return spent + OfBoard(b) * (colorClears == 2 ? 1 : Converted);
            }
            else if (bombs == 2)
            {
                int radius = _state.Types.SpecialOf(one).Radius
                        + _state.Types.SpecialOf(other).Radius;
                return spent + _blasts * OfBox(b, radius, radius, HitFilters.Blast);
            }
            else if (lines + bombs == 2)
            {
                return spent + OfBox(b, _geometry.Cols, bombs, Beam) + OfBox(b, bombs, _geometry.Rows, Beam);
            }
            return combo + OfFiring(b, one) + OfFiring(a, other);
        }

        private double OfSpending(long block)
        {
            if (!Blocks.IsSpecial(block))
            {
                return 0;
            }
            SpecialKind kind = _state.Types.SpecialOf(block).Kind;
            return _weights.OfGoals(_state.Goals.OfFiring(kind)) - _weights.OfKeeping(kind);
        }

        private int Count(long one, long other, SpecialKind kind) =>
            (_state.Types.SpecialOf(one).Kind == kind ? 1 : 0)
                    + (_state.Types.SpecialOf(other).Kind == kind ? 1 : 0);

        private double OfColor(int color)
        {
            double worth = 0;
            for (int cell = 0; cell < _geometry.Size; cell++)
            {
                if (Blocks.Color(_grid.BlockAt[cell]) == color && Blocks.IsMatchable(_grid.BlockAt[cell]))
                {
                    worth += _weights.OfHit(cell, cell, HitFilters.Blast, 0);
                }
            }
            return worth;
        }

        private double OfBoard(int centre) =>
            OfBox(centre, _geometry.Cols, _geometry.Rows, HitFilters.Blast);

        /// <summary>A hit on every cell this far across and down from the centre, or nearer.</summary>
        private double OfBox(int centre, int across, int down, int bit)
        {
            int left = Math.Max(0, _geometry.X(centre) - across);
            int right = Math.Min(_geometry.Cols - 1, _geometry.X(centre) + across);
            int bottom = Math.Min(_geometry.Rows - 1, _geometry.Y(centre) + down);
            double worth = 0;
            double spreads = _weights.Intricate ? _weights.OfClearingOn(centre) : 0;
            for (int y = Math.Max(0, _geometry.Y(centre) - down); y <= bottom; y++)
            {
                for (int cell = y * _geometry.Cols + left; cell <= y * _geometry.Cols + right; cell++)
                {
                    worth += _weights.OfHit(cell, _sources[cell], bit, 0);
                    worth += spreads != 0 && _weights.OfClearingOn(cell) == 0 ? spreads : 0;
                }
            }
            return worth;
        }
    }
}
