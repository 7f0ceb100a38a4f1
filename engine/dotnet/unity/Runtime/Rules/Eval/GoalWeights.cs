using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// What a player wants of a board, in units of one hit on a piece that a goal counts. It reads only what a player sees:
    /// neither the board's stream nor the moves left.
    /// </summary>
    internal sealed class GoalWeights
    {
        /// <summary>Any block that clears.</summary>
        public const double Block = 0.03;

        /// <summary>A hit on a blocker or an overlay, wanted by a goal or not.</summary>
        public const double Obstacle = 0.4;

        /// <summary>The same, on top, for each ingredient that it holds up.</summary>
        private const double InTheWay = 0.85;

        /// <summary>One cell of an ingredient's way to an exit.</summary>
        public const double Step = 1.2;

        // What a goal counts: a block of its colour, a special fired, and the points of one block.
        private const double Color = 0.5;
        private const double Firing = 4.0;
        private const double Combo = 24;
        private const double Item = 4;
        private const double ScoredBlock = 0.3;

        /// <summary>What a piece is worth on top in a cell that no line of three passes through.</summary>
        private const double Remote = 1.5;

        // A special that waits on the board.
        private const double Line = 2.5;
        private const double Blast = 2.5;
        private const double ColorClear = 6.0;

        /// <summary>Its share of that where only colours count, as most of what it hits is of another.</summary>
        private const double ForColors = 0.4;

        public ExitDistances Distances { get; }
        public ReactionWorth Reactions { get; }

        /// <summary>Whether a hit needs more than <c>OfPlainHit</c>.</summary>
        public bool Intricate { get; set; }

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Mechanics _mechanics;
        private readonly Progress _progress;
        private readonly GoalIndex _goals;
        private readonly double[] _perCount;
        private readonly long[] _combosWith = new long[Keywords<SpecialKind>.All.Length];
        private readonly double[] _remoteness;
        private readonly double _perPoint;
        private readonly double _specialScale;
        private readonly bool _hasGoals;

        /// <summary>For each cell, how many wanted ingredients have yet to pass it.</summary>
        private readonly int[] _traffic;

        /// <summary>For each cell, what one hit on its layers does for the items under it.</summary>
        private readonly double[] _overItems;

        public GoalWeights(Game game)
        {
            _state = game.State;
            _mechanics = game.Mechanics;
            _grid = _state.Grid;
            _progress = _state.Progress;
            _goals = _state.Goals;
            Distances = new ExitDistances(_grid.Geometry, _grid.Topology);
            _perPoint = ScoredBlock / Math.Max(1, _state.Config.Scoring.PerBlock);
            var defs = _state.Config.Goals;
            _hasGoals = defs.Count > 0;
            bool colorsOnly = _hasGoals && defs.All(goal => goal.Type == GoalType.ClearColor);
            _specialScale = colorsOnly ? ForColors : 1;
            _perCount = new double[defs.Count];
            for (int goal = 0; goal < _perCount.Length; goal++)
            {
                _perCount[goal] = defs[goal].Type switch
                {
                    GoalType.Score => _perPoint,
                    GoalType.ClearColor => Color,
                    GoalType.ClearTagged or GoalType.ClearLayer or GoalType.ClearOverlay or GoalType.ClearAll or GoalType.Collect
                        or GoalType.CoverCells => 1,
                    GoalType.UncoverItems => Item,
                    GoalType.Ingredients or GoalType.ExitTagged => Step * (Distances.Longest + 2),
                    GoalType.FireSpecials => Firing,
                    GoalType.FireSpecial => 2 * Firing,
                    GoalType.FireCombo => Combo,
                };
            }
            foreach (SpecialKind one in Keywords<SpecialKind>.All)
            {
                foreach (SpecialKind other in Keywords<SpecialKind>.All)
                {
                    _combosWith[(int)one] |= _goals.OfCombo(one, other);
                }
            }
            _traffic = new int[_grid.Geometry.Size];
            _overItems = new double[_traffic.Length];
            Reactions = new ReactionWorth(_state, this);
            _remoteness = new double[_grid.Geometry.Size];
            for (int cell = 0; cell < _remoteness.Length; cell++)
            {
                double missing = 1 - (LinesThrough(cell, 1, 0) + LinesThrough(cell, 0, 1)) / 6.0;
                _remoteness[cell] = 1 + Remote * missing;
            }
        }

        /// <summary>
        /// Takes in the ingredients' ways, the items and the reactions, which <c>OfHit</c> and <c>OfObstacle</c> go by until the next call.
        /// </summary>
        public void Survey()
        {
            _mechanics.WireNewOnes();
            Intricate = _state.Types.HasIntricate || _grid.Topology.HasWalls || _grid.Topology.Items.Length > 0;
            if (_goals.Ingredients != 0)
            {
                TraceIngredients();
            }
            if (Intricate)
            {
                FindItems();
                Reactions.Survey();
            }
        }

        private void FindItems()
        {
            Arrays.Fill(_overItems, 0);
            foreach (int corner in _grid.Topology.Items)
            {
                var item = _grid.Cells[corner].Item;
                int cells = item == null ? 0 : item.Width * item.Height;
                for (int i = 0; item != null && i < cells; i++)
                {
                    int cell = _grid.Geometry.Step(corner, i % item.Width, i / item.Width);
                    if (cell != Geometry.Nowhere)
                    {
                        _overItems[cell] += OfGoals(_goals.Named(GoalType.UncoverItems, item.Kind)) / Math.Sqrt(cells) / 2;
                    }
                }
            }
        }

        /// <summary>One hit on a layer of this cell, for the items under it.</summary>
        public double OfDigging(int cell) => _overItems[cell] * _remoteness[cell];

        private void TraceIngredients()
        {
            Arrays.Fill(_traffic, 0);
            for (int cell = 0; cell < _traffic.Length && Ingredients(); cell++)
            {
                if (WantsOut(_grid.BlockAt[cell]))
                {
                    for (int on = Distances.Next[cell]; on != Geometry.Nowhere; on = Distances.Next[on])
                    {
                        _traffic[on]++;
                    }
                }
            }
        }

        /// <summary>Whether an open goal counts ingredients.</summary>
        public bool Ingredients() => (_goals.Ingredients & _progress.OpenGoals) != 0;

        /// <summary>Whether this is an ingredient that an open goal counts.</summary>
        public bool WantsOut(long block) =>
            Blocks.IsIngredient(block) && (_goals.OfExit(block) & _progress.OpenGoals) != 0;

        /// <summary>One count towards each of these goals that is open.</summary>
        public double OfGoals(long counted)
        {
            double worth = 0;
            for (long open = counted & _progress.OpenGoals; open != 0; open &= open - 1)
            {
                worth += _perCount[Bits.TrailingZeros(open)];
            }
            return worth;
        }

        /// <summary>
        /// A hit with this bit on a cell, were the block of the cell <c>from</c> in it. <c>colors</c> has a bit for each colour of match
        /// behind it.
        /// </summary>
        public double OfHit(int cell, int from, int bit, int colors) =>
            Intricate ? OfIntricateHit(cell, from, bit, colors) : OfPlainHit(cell, from, bit);

        private double OfIntricateHit(int cell, int from, int bit, int colors)
        {
            long overlay = _grid.Overlays[cell];
            double worth = Reactions.OfHit(overlay, Covers.Hp(overlay), bit, colors, Covers.Has(overlay, bit));
            worth += Covers.Has(overlay, bit) ? OfOverlayHit(cell) : 0;
            long block = _grid.BlockAt[_grid.Anchor(from)];
            var traits = _state.Types.Traits(block);
            bool reached = block != Blocks.None && !Covers.Has(overlay, Covers.Absorbs);
            bool damaged = reached && (Blocks.HurtBy(block) & bit) != 0 && Answers(traits, colors);
            long layer = _grid.Layers.Top(cell);
            var cover = _state.Types.Of(layer).Layer;
            if (cover != null && Covers.Has(layer, bit))
            {
                double ofLayer =
                        OfLayerHit(cell) + OfDigging(cell) + Reactions.OfHit(layer, Covers.Hp(layer), bit, colors, true);
                bool kept = traits.ShieldsLayers || (cover.OnlyWhenCleared && (!damaged || Blocks.IsBlocker(block)));
                // A hit on what keeps the layer from it is a step towards it.
                worth += !kept ? ofLayer : damaged ? ofLayer / 2 : 0;
            }
            double ofBlock = (reached ? Reactions.OfHit(block, Blocks.Hp(block), bit, colors, damaged) : 0)
                    + (damaged ? OfBlockHit(cell, block, 0) : 0);
            // The other cells of one that takes a single hit add little.
            return worth
                    + (traits.OncePerRound ? ofBlock / Math.Sqrt((double)traits.Width * traits.Height) : ofBlock);
        }

        private static bool Answers(BlockInit traits, int colors)
        {
            bool any = colors == 0 || traits.Colors.Count == 0;
            for (int i = 0; i < traits.Colors.Count; i++)
            {
                any |= (colors >> traits.Colors[i] & 1) != 0;
            }
            return any;
        }

        /// <summary>What a block that clears in this cell sets off in its covers, for each cell that clears with it.</summary>
        public double OfClearingOn(int cell)
        {
            double worth = 0;
            for (int plane = 0; plane < _grid.Planes(cell); plane++)
            {
                worth += plane == Grid.Block
                        ? 0
                        : Reactions.OfTrigger(_grid.Piece(cell, plane), ReactionTrigger.BlockCleared);
            }
            return worth;
        }

        /// <summary>As <c>OfHit</c>, with no regard to reactions or bodies.</summary>
        public double OfPlainHit(int cell, int from, int bit)
        {
            double worth = 0;
            long overlay = _grid.Overlays[cell];
            if (Covers.Has(overlay, bit))
            {
                worth += OfOverlayHit(cell);
            }
            long layer = _grid.Layers.Top(cell);
            if (Covers.Has(layer, bit))
            {
                worth += OfLayerHit(cell);
            }
            long block = _grid.BlockAt[from];
            if ((Blocks.HurtBy(block) & bit) == 0 || Covers.Has(overlay, Covers.Absorbs))
            {
                return worth;
            }
            return OfBlockHit(cell, block, worth);
        }

        private double OfOverlayHit(int cell) =>
            OfObstacle(cell) + OfGoals(_goals.OfType(_grid.Overlays[cell])) * _remoteness[cell];

        private double OfLayerHit(int cell) => OfGoals(LayerGoals(cell)) * _remoteness[cell];

        /// <summary>Adds to a worth.</summary>
        private double OfBlockHit(int cell, long block, double worth)
        {
            double wanted = OfGoals(_goals.OfBlock(block)) + OfThreat(block);
            if (Blocks.IsBlocker(block))
            {
                return worth + OfObstacle(cell) + wanted * _remoteness[cell];
            }
            bool scores = !_hasGoals || (_goals.Score & _progress.OpenGoals) != 0;
            return worth + wanted + (scores ? ScoredBlock : Block) + Step * _traffic[cell];
        }

        /// <summary>A hit on a blocker or an overlay in this cell, goals aside.</summary>
        public double OfObstacle(int cell) => Obstacle + InTheWay * _traffic[cell];

        /// <summary>The goals that count one of the cell's layers, for the top one is in the way of the rest.</summary>
        public long LayerGoals(int cell)
        {
            long counted = 0;
            for (int depth = 0; depth < _grid.Layers.Count(cell); depth++)
            {
                counted |= _goals.OfType(_grid.Layers.At(cell, depth));
            }
            return counted;
        }

        /// <summary>Being rid of a block, for the harm that it would do.</summary>
        public double OfThreat(long block) => Pieces.HasCounter(block) ? _mechanics.ThreatOf(block) : 0;

        /// <summary>Having the special of this block on the board.</summary>
        public double OfSpecial(long block)
        {
            SpecialKind kind = _state.Types.SpecialOf(block).Kind;
            return OfGoals(_goals.OfFiring(kind)) / 2
                    + OfKeeping(kind)
                    + _specialScale
                            * (kind switch
                            {
                                SpecialKind.RowClear or SpecialKind.ColClear or SpecialKind.Seeker => Line,
                                SpecialKind.Blast or SpecialKind.Custom => Blast,
                                SpecialKind.ColorClear => ColorClear,
                            });
        }

        /// <summary>Having a special of this kind, for the combos that open goals ask for.</summary>
        public double OfKeeping(SpecialKind kind) => OfGoals(_combosWith[(int)kind]) / 3;

        private int LinesThrough(int cell, int dx, int dy)
        {
            int reach = 0;
            for (int side = -1; side <= 1; side += 2)
            {
                for (int far = 1; far <= 2 && IsSolid(_grid.Geometry.Step(cell, side * far * dx, side * far * dy)); far++)
                {
                    reach++;
                }
            }
            return Math.Max(0, reach - 1);
        }

        private bool IsSolid(int cell) => cell != Geometry.Nowhere && _grid.Topology.Solid.Has(cell);
    }
}
