using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Decides when a spawner gives a piece of its queue or of a drop rule, in place of a usual block.</summary>
    internal sealed class Drops
    {
        /// <summary>What <c>Next</c> gives when the spawner is to make a usual block.</summary>
        public const long Usual = -1;

        private readonly State _state;
        private readonly Grid _grid;
        private readonly RuleCounters _counters;
        private readonly Supply _supply;
        private readonly RulesListener _listener;
        private readonly Rule[] _rules;

        /// <summary>For each type of block, the rules that count it as their piece.</summary>
        private long[] _rulesByType = Array.Empty<long>();

        private bool _counted;

        /// <summary>A rule with its packed blocks, its counters, and how many of its pieces are on the board.</summary>
        private sealed class Rule
        {
            public DropRule Data { get; }
            public Supply.Packed[] Blocks { get; }
            public int Dropped { get; }
            public int BlocksSince { get; }
            public int LastMove { get; }
            public int OnBoard { get; set; }

            public Rule(DropRule data, Supply supply, RuleCounters counters)
            {
                Data = data;
                Blocks = data.Blocks.Select(supply.Pack).ToArray();
                Dropped = counters.Slot("dropped:" + data.Name);
                BlocksSince = counters.Slot("blocksSinceDrop:" + data.Name);
                LastMove = counters.Slot("moveOfDrop:" + data.Name);
            }
        }

        public Drops(State state, Supply supply, RulesListener listener)
        {
            _state = state;
            _supply = supply;
            _listener = listener;
            _grid = state.Grid;
            _counters = state.Progress.Counters;
            _rules = state.Config.Drops.Select(rule => new Rule(rule, supply, _counters)).ToArray();
        }

        /// <summary>Whether any spawner may give other than usual blocks.</summary>
        public bool AreUsed() => _rules.Length > 0 || _grid.Topology.HasCannons;

        /// <summary>Call it when pieces may have left the board.</summary>
        public void ForgetCounts()
        {
            _counted = false;
        }

        /// <summary>
        /// What the spawner gives now: a block, <c>Usual</c>, or <c>Blocks.None</c> from a cannon that has nothing to give.
        /// </summary>
        public long Next(int spawner)
        {
            var cell = _grid.Cells[spawner];
            var cannon = cell.Cannon;
            if (cannon != null && cannon.Queue.Count > 0)
            {
                var shorter = cannon with { Queue = cannon.Queue.Skip(1).ToValueList() };
                _grid.Refit(spawner, cell with { Cannon = shorter });
                _listener.Refitted(spawner);
                _counted = false;
                return _supply.Colored(_supply.Pack(cannon.Queue[0]));
            }
            CountPieces();
            long block = cannon != null && cannon.Only ? Blocks.None : Usual;
            bool taken = false;
            foreach (Rule rule in _rules)
            {
                if (rule.Data.IsUsedBy(cannon))
                {
                    if (!taken && MayDrop(rule) && IsDue(rule))
                    {
                        block = Drop(rule);
                        taken = true;
                    }
                    else
                    {
                        _counters.Set(rule.BlocksSince, Math.Min(Limits.MaxMoves, _counters.Get(rule.BlocksSince) + 1));
                    }
                }
            }
            return block;
        }

        /// <summary>A block has come in, by a rule or not.</summary>
        public void Count(long block)
        {
            for (long mine = RulesOf(block); mine != 0; mine &= mine - 1)
            {
                _rules[Bits.TrailingZeros(mine)].OnBoard++;
            }
        }

        private bool MayDrop(Rule rule)
        {
            int? most = rule.Data.Most;
            int? total = rule.Data.Total;
            return (most == null || rule.OnBoard < most)
                    && (total == null || _counters.Get(rule.Dropped) < total || AGoalNeedsMore(rule));
        }

        private bool AGoalNeedsMore(Rule rule)
        {
            long wanted = 0;
            foreach (Supply.Packed piece in rule.Blocks)
            {
                wanted |= Blocks.IsIngredient(piece.Block)
                        ? _state.Goals.OfExit(piece.Block)
                        : _state.Goals.OfType(piece.Block);
            }
            for (wanted &= _state.Progress.OpenGoals & ~_state.Goals.NoneLeft; wanted != 0; wanted &= wanted - 1)
            {
                if (_state.Progress.Remaining(Bits.TrailingZeros(wanted)) > rule.OnBoard)
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>The chance comes last, so that it costs a draw only when it decides.</summary>
        private bool IsDue(Rule rule)
        {
            int? least = rule.Data.Least;
            int? moves = rule.Data.EveryMoves;
            int? blocks = rule.Data.EveryBlocks;
            int? first = _counters.Get(rule.Dropped) == 0 ? rule.Data.FirstAfter : null;
            int? chance = rule.Data.Chance;
            return (least == null && moves == null && blocks == null && chance == null)
                    || (least != null && rule.OnBoard < least)
                    || (moves != null && _state.Progress.MoveCount - _counters.Get(rule.LastMove) >= moves)
                    || (blocks != null && _counters.Get(rule.BlocksSince) >= (first == null ? blocks.Value - 1 : first.Value))
                    || (chance != null && _state.Progress.Rng.Pick(100) < chance);
        }

        private long Drop(Rule rule)
        {
            _counters.Set(rule.Dropped, Math.Min(Limits.MaxMoves, _counters.Get(rule.Dropped) + 1));
            _counters.Set(rule.BlocksSince, 0);
            _counters.Set(rule.LastMove, _state.Progress.MoveCount);
            return _supply.Colored(rule.Blocks[rule.Blocks.Length == 1 ? 0 : _state.Progress.Rng.Pick(rule.Blocks.Length)]);
        }

        private void CountPieces()
        {
            if (!_counted)
            {
                _counted = true;
                foreach (Rule rule in _rules)
                {
                    rule.OnBoard = 0;
                }
                foreach (long block in _grid.BlockAt)
                {
                    Count(block);
                }
            }
        }

        private long RulesOf(long block)
        {
            if (Pieces.Type(block) >= _rulesByType.Length)
            {
                IndexNewTypes();
            }
            return block == Blocks.None ? 0 : _rulesByType[Pieces.Type(block)];
        }

        private void IndexNewTypes()
        {
            int known = _rulesByType.Length;
            _rulesByType = Arrays.CopyOf(_rulesByType, _state.Types.Count());
            for (int type = known; type < _rulesByType.Length; type++)
            {
                var block = _state.Types.Get(type).Block;
                for (int i = 0; i < _rules.Length && block != null && type != Pieces.Part; i++)
                {
                    _rulesByType[type] |=
                            _rules[i].Data.Blocks.Any(piece => IsSamePiece(piece, block)) ? 1L << i : 0;
                }
            }
        }

        /// <summary>A piece is known by its first tag, whatever damage it has taken. One with no tag is known by what it is.</summary>
        private static bool IsSamePiece(BlockInit dropped, BlockInit block)
        {
            if (dropped.Tags.Count > 0)
            {
                return block.Tags.Contains(dropped.Tags[0]);
            }
            return dropped.Kind == block.Kind
                    && dropped.Special == block.Special
                    && dropped.HasCounter == block.HasCounter;
        }
    }
}
