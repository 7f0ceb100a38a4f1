namespace Gemwright.Rules
{
    /// <summary>Decides when pieces react, and has them do so one at a time within a budget.</summary>
    internal sealed class Reactions : IOnTurnEnd, IPieceWatcher
    {
        // A move's budget. Each reaction that is set off costs 1, and so does each cell that one works on or hits.
        private const int Budget = 10_000;
        private const int BudgetPerCell = 16;

        private readonly BoardOperations _board;
        private readonly State _state;
        private readonly Grid _grid;
        private readonly RuleCounters _counters;
        private readonly ReactionQueue _queue = new ReactionQueue();
        private readonly ReactionEffects _effects;
        private int _budget;
        private int _turn;
        private bool _acted;

        private Reactions(BoardOperations board)
        {
            _board = board;
            _state = board.State;
            _grid = _state.Grid;
            _counters = _state.Progress.Counters;
            _effects = new ReactionEffects(board, _queue);
            Reset();
        }

        public static Reactions Watching(BoardOperations board)
        {
            Reactions reactions = new Reactions(board);
            board.Resolver.Watch(reactions);
            return reactions;
        }

        public static bool IsUsedBy(PieceType type) =>
            type.Reactions.Length > 0 || (type.Block != null && type.Block.Timer != null);

        public void Reset()
        {
            _queue.Clear();
            _budget = Budget + BudgetPerCell * _grid.Geometry.Size;
        }

        public void Hit(int cell, int plane, HitType type, int colors, bool damages)
        {
            SetOff(cell, plane, ReactionTrigger.Hit, HitFilters.Bit(type), colors, damages);
            if (damages)
            {
                NoteDamage(_grid.Piece(cell, plane));
            }
        }

        public void Removing(int cell, int plane, HitType? cause, int colors)
        {
            int bit = cause == null ? 0 : HitFilters.Bit(cause.Value);
            long piece = _grid.Piece(cell, plane);
            SetOff(cell, plane, ReactionTrigger.Removed, bit, colors, true);
            NoteDamage(piece);
            if (plane == Grid.Block && (Blocks.IsNormal(piece) || Blocks.IsSpecial(piece)))
            {
                SetOffAll(cell, ReactionTrigger.BlockCleared, bit, colors);
            }
        }

        public void Swapped(int cell)
        {
            SetOff(cell, Grid.Block, ReactionTrigger.Swapped, 0, 0, true);
        }

        public bool IsWaiting() => !_queue.IsEmpty();

        public bool Answer()
        {
            if (_budget <= 0)
            {
                _queue.Clear();
            }
            if (_queue.IsEmpty())
            {
                return false;
            }
            int cost = _effects.Apply(_queue.Take());
            _budget -= cost;
            _acted |= cost > 0;
            return true;
        }

        public void TurnEnded(int firstNewId)
        {
            if (!_state.Progress.GoalsDone())
            {
                CountTurn();
                for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
                {
                    bool old = !_grid.IsEmpty(cell) && _grid.Ids[cell] < firstNewId;
                    if (old)
                    {
                        TickTimer(cell);
                    }
                    for (int plane = 0; plane < _grid.Planes(cell); plane++)
                    {
                        if (old || plane != Grid.Block)
                        {
                            SetOff(cell, plane, ReactionTrigger.TurnEnd, 0, 0, true);
                        }
                    }
                }
                _board.EndStep();
                _acted = false;
                if (IsWaiting())
                {
                    _board.Resolver.FireWaiting();
                }
                if (_acted)
                {
                    _board.Resolve();
                }
            }
            ForgetDamage();
        }

        /// <summary>Turns are counted only where some reaction goes by them.</summary>
        private void CountTurn()
        {
            for (int i = 0; i < _state.Types.Reactions.Count; i++)
            {
                if (_state.Types.Reactions[i].Data.Every > 1)
                {
                    int slot = _counters.Slot("turns");
                    _turn = _counters.Get(slot) + 1;
                    _counters.Set(slot, _turn);
                    return;
                }
            }
        }

        private void TickTimer(int cell)
        {
            long block = _grid.BlockAt[cell];
            int? timer = _state.Types.Traits(block).Timer;
            if (timer == null || (Pieces.WasDamaged(block) && _state.Types.Of(block).RestartsItsTimer()))
            {
                return;
            }
            int left = Pieces.Counter(block) - 1;
            _grid.Change(cell, Pieces.WithCounter(block, left > 0 ? left : timer.Value));
            _board.Listener.TimerTicked(cell);
            if (left <= 0)
            {
                SetOff(cell, Grid.Block, ReactionTrigger.TimerZero, 0, 0, true);
            }
        }

        private void SetOffAll(int cell, ReactionTrigger trigger, int hit, int colors)
        {
            for (int plane = 0; plane < _grid.Planes(cell); plane++)
            {
                if (plane != Grid.Block)
                {
                    SetOff(cell, plane, trigger, hit, colors, true);
                }
            }
        }

        /// <summary><c>counts</c> says whether it sets off a reaction that names no hits.</summary>
        private void SetOff(int cell, int plane, ReactionTrigger trigger, int hit, int colors, bool counts)
        {
            long piece = _grid.Piece(cell, plane);
            foreach (PackedReaction reaction in _state.Types.Of(piece).Reactions)
            {
                if (reaction.Data.When == trigger
                        && _budget > 0
                        && IsCausedBy(reaction, hit, colors, counts)
                        && Holds(reaction, piece, plane))
                {
                    _budget--;
                    _queue.Add(reaction, cell, piece, plane == Grid.Block ? _grid.Ids[cell] : 0);
                }
            }
        }

        private bool IsCausedBy(PackedReaction reaction, int hit, int colors, bool counts)
        {
            var data = reaction.Data;
            int? color = data.Color;
            return data.When switch
            {
                ReactionTrigger.Hit or ReactionTrigger.Removed or ReactionTrigger.BlockCleared =>
                    (reaction.Hits == 0 ? counts : (reaction.Hits & hit) != 0)
                                        && (color == null || (colors >> color.Value & 1) != 0),
                ReactionTrigger.TurnEnd => _turn % data.Every == 0 && !(data.Together && _queue.Has(reaction)),
                ReactionTrigger.TimerZero or ReactionTrigger.Swapped => true,
            };
        }

        private bool Holds(PackedReaction reaction, long piece, int plane)
        {
            int? most = reaction.Data.AtMostHp;
            return (most == null || (plane == Grid.Block ? Blocks.Hp(piece) : Covers.Hp(piece)) <= most)
                    && !(reaction.Data.Undamaged && Pieces.WasDamaged(piece))
                    && (reaction.DamagedCounter == null || _counters.Get(_counters.Slot(reaction.DamagedCounter)) == 0);
        }

        private void NoteDamage(long piece)
        {
            for (int i = 0; i < _state.Types.DamageWatchers.Count; i++)
            {
                var reaction = _state.Types.DamageWatchers[i];
                if (_state.Types.Of(piece).Piece.IsCalled(reaction.Data.UnlessDamaged!))
                {
                    _counters.Set(_counters.Slot(reaction.DamagedCounter!), 1);
                }
            }
        }

        private void ForgetDamage()
        {
            for (int i = 0; i < _state.Types.DamageWatchers.Count; i++)
            {
                _counters.Set(_counters.Slot(_state.Types.DamageWatchers[i].DamagedCounter!), 0);
            }
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                for (int plane = 0; plane < _grid.Planes(cell); plane++)
                {
                    _grid.MarkDamaged(cell, plane, false);
                }
            }
        }
    }
}
