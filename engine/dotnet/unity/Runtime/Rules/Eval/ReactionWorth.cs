using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// What each type of piece is worth for what its reactions lead to, in the units of <c>GoalWeights</c>. It goes by the
    /// reactions alone, so a designer's own piece is valued like a built-in one.
    /// </summary>
    internal sealed class ReactionWorth
    {
        /// <summary>One more move.</summary>
        private const double Move = 2.5;

        /// <summary>A piece that an open goal wants, or brings nearer.</summary>
        private const double Wanted = 2.0;

        /// <summary>The share of a goal's count that having its piece on the board is worth.</summary>
        private const double Supplied = 0.4;

        /// <summary>The turns for which a piece that is left alone is taken to go on acting.</summary>
        private const double TurnsAhead = 3;

        private const double Loss = 60;

        private readonly State _state;
        private readonly Grid _grid;
        private readonly PieceTypes _types;
        private readonly GoalWeights _weights;

        /// <summary>By type, what each of its reactions does for the player each time.</summary>
        private double[][] _effects = Array.Empty<double[]>();

        /// <summary>By type, what a piece does for the player by staying; mostly less than 0.</summary>
        private double[] _staying = Array.Empty<double>();

        /// <summary>By type, what one hit keeps from happening in this turn.</summary>
        private double[] _holdingBack = Array.Empty<double>();

        /// <summary>A blast on one cell of this board, on average.</summary>
        private double _perCell;

        public ReactionWorth(State state, GoalWeights weights)
        {
            _state = state;
            _weights = weights;
            _grid = state.Grid;
            _types = state.Types;
        }

        /// <summary>Values every type for the board as it is. What a reaction places has a lower number, and so comes first.</summary>
        public void Survey()
        {
            if (_effects.Length < _types.Count())
            {
                _effects = new double[_types.Count()][];
                Arrays.SetAll(_effects, type => new double[_types.Get(type).Reactions.Length]);
                _staying = new double[_effects.Length];
                _holdingBack = new double[_effects.Length];
            }
            // Cleared first, so that nothing depends on the board that was looked at before.
            foreach (double[] ofType in _effects)
            {
                Arrays.Fill(ofType, 0);
            }
            Arrays.Fill(_staying, 0);
            Arrays.Fill(_holdingBack, 0);
            if (_types.Reactions.Count == 0)
            {
                return;
            }
            _perCell = 0;
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                _perCell += _weights.OfPlainHit(cell, cell, HitFilters.Blast) / _grid.BlockAt.Length;
            }
            for (int type = 0; type < _effects.Length; type++)
            {
                for (int i = 0; i < _effects[type].Length; i++)
                {
                    Value(type, i);
                }
            }
        }

        /// <summary>A hit with this bit and these colours of match on a piece that has this many hp.</summary>
        public double OfHit(long piece, int hp, int bit, int colors, bool damages)
        {
            int type = Pieces.Type(piece);
            if (type >= _effects.Length)
            {
                return 0;
            }
            double worth = damages ? _holdingBack[type] - OfStaying(piece) / hp : 0;
            for (int i = 0; i < _effects[type].Length; i++)
            {
                var reaction = _types.Get(type).Reactions[i];
                int? color = reaction.Data.Color;
                bool named = (reaction.Hits & bit) != 0;
                if (color != null && (colors >> color.Value & 1) == 0)
                {
                    continue;
                }
                if (reaction.Data.When == ReactionTrigger.Hit && (reaction.Hits == 0 ? damages : named))
                {
                    worth += _effects[type][i];
                }
                else if (reaction.Data.When == ReactionTrigger.Removed && damages && (reaction.Hits == 0 || named))
                {
                    worth += _effects[type][i] / hp;
                }
            }
            return worth;
        }

        /// <summary>What the piece's reactions to one trigger come to.</summary>
        public double OfTrigger(long piece, ReactionTrigger trigger)
        {
            int type = Pieces.Type(piece);
            double worth = 0;
            for (int i = 0; type < _effects.Length && i < _effects[type].Length; i++)
            {
                worth += _types.Get(type).Reactions[i].Data.When == trigger ? _effects[type][i] : 0;
            }
            return worth;
        }

        /// <summary>What a piece will do by itself if it is left.</summary>
        public double OfStaying(long piece)
        {
            int type = Pieces.Type(piece);
            double soon = Pieces.HasCounter(piece)
                    ? OfTrigger(piece, ReactionTrigger.TimerZero) / Math.Max(1, Pieces.Counter(piece))
                    : 0;
            return type < _staying.Length ? _staying[type] + soon : 0;
        }

        private void Value(int index, int which)
        {
            var type = _types.Get(index);
            var reaction = type.Reactions[which];
            var data = reaction.Data;
            double worth = OfEffect(type, index, reaction);
            _effects[index][which] = worth;
            int? timer = type.Block == null ? null : type.Block.Timer;
            if (data.When == ReactionTrigger.TimerZero && timer != null)
            {
                _staying[index] += worth * TurnsAhead / timer.Value;
                _holdingBack[index] -= type.RestartsItsTimer() ? worth / timer.Value : 0;
            }
            else if (data.When == ReactionTrigger.TurnEnd)
            {
                // Those that act together do no more for being many.
                _staying[index] += worth * (data.Together ? 1 / TurnsAhead : TurnsAhead) / data.Every;
                _holdingBack[index] -= data.Undamaged ? worth / data.Every : 0;
                var watched = data.UnlessDamaged;
                for (int other = 0; watched != null && other < _effects.Length; other++)
                {
                    _holdingBack[other] -= _types.Get(other).Piece.IsCalled(watched) ? worth / data.Every : 0;
                }
            }
        }

        private double OfEffect(PieceType type, int index, PackedReaction reaction)
        {
            var data = reaction.Data;
            return data.Effect switch
            {
                ReactionEffect.Count => data.Amount * _weights.OfGoals(_state.Goals.Named(GoalType.Collect, data.Kind)),
                ReactionEffect.AddMoves => _state.Config.MoveLimit == null ? 0 : Move * data.Amount,
                ReactionEffect.AddSeconds => _state.Config.TimeLimit == null ? 0 : Move * data.Amount / BoardConfig.SecondsPerMove,
                ReactionEffect.Lose => -Loss,
                ReactionEffect.Restart or ReactionEffect.Recolor => 0,
                ReactionEffect.PlaceWanted => Wanted * CellsOf(type, data),
                ReactionEffect.Place => CellsOf(type, data) * OfTable(index, reaction),
                ReactionEffect.Action => CellsOf(type, data) * (data.Where == ReactionArea.Goal ? 1 : 0)
                                        + CellsOf(type, data) * _perCell * ReachOf(data.Action),
                ReactionEffect.Damage => data.Where == ReactionArea.Kind
                                        ? OfDamageToAll(data.Of)
                                        : CellsOf(type, data) * (data.Where == ReactionArea.Goal ? 1 : _perCell),
            };
        }

        /// <summary>About how many cells it works on. One that goes by the cells cleared with it is valued for each.</summary>
        private double CellsOf(PieceType type, Reaction data)
        {
            int? picks = data.Picks;
            double all = data.Where switch
            {
                ReactionArea.Self or ReactionArea.ClearedWith => 1,
                ReactionArea.Beside => 2.0 * (type.Width() + type.Height()),
                ReactionArea.Radius => Math.Min(
                                        _grid.BlockAt.Length,
                                        (type.Width() + 2.0 * data.Radius) * (type.Height() + 2.0 * data.Radius)),
                ReactionArea.Anywhere or ReactionArea.Nearest or ReactionArea.Goal or ReactionArea.Kind => _grid.BlockAt.Length,
            };
            return picks == null ? all : Math.Min(all, picks.Value);
        }

        private double ReachOf(BoardAction? action)
        {
            double cells = _grid.BlockAt.Length;
            if (action is BoardAction.Blast blast)
            {
                return Math.Min(cells, (2.0 * blast.Radius + 1) * (2.0 * blast.Radius + 1));
            }
            if (action is BoardAction.ClearRow || action is BoardAction.ClearColumn)
            {
                return Math.Sqrt(cells);
            }
            if (action is BoardAction.ClearColor || action is BoardAction.ConvertAndFire)
            {
                return cells / _state.Config.Colors;
            }
            if (action is BoardAction.Custom custom)
            {
                return custom.Offsets.Count;
            }
            return action is BoardAction.RandomClear random
                    ? Math.Min(cells, random.Count)
                    : action is BoardAction.Splat splat ? Math.Min(cells, splat.Count) : 1;
        }

        private double OfDamageToAll(string kind)
        {
            double worth = 0;
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                for (int plane = 0; plane < _grid.Planes(cell); plane++)
                {
                    long piece = _grid.Piece(cell, plane);
                    if (_types.Of(piece).Piece.IsCalled(kind))
                    {
                        worth += _weights.OfObstacle(cell)
                                + _weights.OfGoals(_state.Goals.OfType(piece) | _weights.LayerGoals(cell));
                    }
                }
            }
            return worth;
        }

        private double OfTable(int own, PackedReaction reaction)
        {
            if (reaction.Table.Length == 0)
            {
                return OfArrival(Pieces.OfType(own), 1);
            }
            double worth = 0;
            double total = 0;
            for (int row = 0; row < reaction.Table.Length; row++)
            {
                worth += reaction.Weights[row]
                        * OfArrival(
                                reaction.Table[row],
                                reaction.Data.Pieces[row].Piece.Hp);
                total += reaction.Weights[row];
            }
            return worth / total;
        }

        private double OfArrival(long piece, int hp)
        {
            var type = _types.Of(piece);
            long counted = _state.Goals.OfType(piece);
            double worth = _weights.OfGoals(_state.Goals.OfLaying(piece))
                    + Supplied * _weights.OfGoals(counted & ~_state.Goals.NoneLeft)
                    - hp * (double)Bits.Count(counted & _state.Goals.NoneLeft)
                    + _staying[Pieces.Type(piece)]
                    - _weights.OfThreat(piece);
            if (type.Special != null)
            {
                return worth + _weights.OfSpecial(piece);
            }
            bool obstructs = type.Overlay != null || (type.Block != null && type.Block.Kind == BlockKind.Blocker);
            return worth - (obstructs ? hp * GoalWeights.Obstacle : 0);
        }
    }
}
