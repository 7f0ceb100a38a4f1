using System;

namespace Gemwright.Rules
{
    /// <summary>The second phase of a round: what the player fired goes off, then every special that has cleared.</summary>
    internal sealed class Firing
    {
        private readonly State _state;
        private readonly Grid _grid;
        public Hits Hits { get; }
        private readonly Targets _targets;
        private readonly HiddenItems _items;
        private readonly DetonationSequence _sequence;
        private readonly Effects _effects;
        private readonly Combos _combos;
        private readonly RulesListener _listener;

        /// <summary>The one or two specials that the player fires, noted before the round's matches can clear them.</summary>
        private readonly SpecialQueue _armed = new SpecialQueue(2);

        private readonly SecondBlasts _secondBlasts;
        private readonly SpecialQueue _again;
        private bool _everySpecial;
        private int _partnerColor;
        private BoardAction? _action;
        private int _actionCell;

        public Firing(State state, Hits hits, Rearranger rearranger, RulesListener listener)
        {
            _state = state;
            Hits = hits;
            _listener = listener;
            _grid = state.Grid;
            _sequence = new DetonationSequence(_grid, hits, listener);
            _items = new HiddenItems(state, hits, listener);
            _targets = new Targets(state, hits);
            _effects = new Effects(state, _sequence, hits, _targets, rearranger, listener);
            _secondBlasts = new SecondBlasts(state, listener);
            _again = new SpecialQueue(state.Geometry.Size);
            _combos = new Combos(state, _effects, _targets, _secondBlasts);
        }

        /// <summary>Has the next round fire the special in this cell; a second one makes a combo centred on it.</summary>
        public void Arm(int cell, int partnerColor)
        {
            _partnerColor = partnerColor;
            _armed.Add(_grid, cell);
            Hits.Armed.Add(cell);
        }

        /// <summary>Has the next round fire this action.</summary>
        public void Arm(BoardAction action, int cell)
        {
            _action = action;
            _actionCell = cell;
        }

        /// <summary>Fires whatever waits, and all that this sets off. Then the items that lie bare are collected.</summary>
        public void FireAll()
        {
            if (_action == null && _armed.IsEmpty() && Hits.SetOff.IsEmpty() && !IsWaiting())
            {
                _items.Collect();
            }
            else
            {
                FireQueues();
            }
        }

        private void FireQueues()
        {
            if (_action != null)
            {
                _sequence.Begin(0, null, Geometry.Nowhere, Geometry.Nowhere);
                _effects.Action(_action, _actionCell, BlockInit.Colorless, true);
            }
            else if (!_armed.IsEmpty())
            {
                FireArmed();
            }
            else if (IsWaiting())
            {
                ClearWaiting();
            }
            while (!_again.IsEmpty())
            {
                int slot = _again.Take();
                _sequence.Begin(_again.Id(slot), null, _again.Cell(slot), Geometry.Nowhere);
                _effects.Special(_again.Block(slot), _again.Cell(slot), BlockInit.Colorless, true);
            }
            var watcher = Hits.Intricate.Watcher;
            do
            {
                while (!_effects.Converted.IsEmpty() || !Hits.SetOff.IsEmpty())
                {
                    bool converted = !_effects.Converted.IsEmpty();
                    var queue = converted ? _effects.Converted : Hits.SetOff;
                    Fire(queue, queue.Take(), converted, BlockInit.Colorless);
                }
            } while (watcher != null && watcher.Answer());
            _items.Collect();
            _secondBlasts.Leave();
            ClearQueues();
        }

        /// <summary>Has the next round fire every special on the board that no overlay holds.</summary>
        public void ArmEverySpecial()
        {
            _everySpecial = true;
        }

        /// <summary>Whether something is to fire in the next round, match or no match.</summary>
        public bool IsWaiting()
        {
            var watcher = Hits.Intricate.Watcher;
            return _everySpecial || _secondBlasts.AreWaiting() || (watcher != null && watcher.IsWaiting());
        }

        /// <summary>Fires an action of a piece at once. The specials that it sets off wait their turn.</summary>
        public void FireNow(BoardAction fired, int cell, int color, int sourceId)
        {
            _sequence.Begin(sourceId, null, Geometry.Nowhere, Geometry.Nowhere);
            _effects.Action(fired, cell, color, true);
        }

        /// <summary>Adds the cells that a seeker would pick from.</summary>
        public void AddSought(CellSet area)
        {
            _targets.AddSought(area);
        }

        /// <summary>They all clear at once, so that none sets another off.</summary>
        private void ClearWaiting()
        {
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                bool second = _secondBlasts.WaitsIn(cell);
                if (second || (_everySpecial && _grid.Specials.Has(cell) && !_grid.Locked.Has(cell)))
                {
                    (second ? _again : _effects.Converted).Add(_grid, cell);
                    Hits.Clear(cell, Effects.HitOf(_state.Types.SpecialOf(_grid.BlockAt[cell])));
                }
            }
            Hits.Finish();
        }

        /// <summary>Forgets whatever waits to fire.</summary>
        public void Reset()
        {
            _secondBlasts.Reset();
            if (Hits.Intricate.Watcher != null)
            {
                Hits.Intricate.Watcher.Reset();
            }
            ClearQueues();
        }

        private void ClearQueues()
        {
            _everySpecial = false;
            _again.Clear();
            _action = null;
            _armed.Clear();
            Hits.Armed.Clear();
            Hits.SetOff.Clear();
            _effects.Converted.Clear();
        }

        private void FireArmed()
        {
            int first = _armed.Take();
            int last = _armed.IsEmpty() ? first : _armed.Take();
            for (int slot = first; slot <= last; slot++)
            {
                if (!_grid.IsEmpty(_armed.Cell(slot)))
                {
                    Hits.Clear(_armed.Cell(slot), Effects.HitOf(_state.Types.SpecialOf(_armed.Block(slot))));
                }
            }
            Hits.Finish();
            Hits.Armed.Clear();
            if (first == last)
            {
                Fire(_armed, first, true, _partnerColor);
                return;
            }
            SpecialKind one = CountFired(_armed.Cell(first), _armed.Block(first));
            SpecialKind other = CountFired(_armed.Cell(last), _armed.Block(last));
            Hits.Count(_armed.Cell(last), _state.Goals.OfCombo(one, other));
            _sequence.Begin(_armed.Id(last), DetonationKind.Combo, _armed.Cell(first), _armed.Cell(last));
            _combos.Fire(_armed.Cell(first), _armed.Block(first), _armed.Cell(last), _armed.Block(last));
        }

        private void Fire(SpecialQueue queue, int slot, bool hitsOwnCell, int partnerColor)
        {
            long block = queue.Block(slot);
            int cell = queue.Cell(slot);
            SpecialKind kind = CountFired(cell, block);
            if (kind == SpecialKind.Blast)
            {
                _secondBlasts.Note(cell, _state.Types.SpecialOf(block).Radius);
            }
            _sequence.Begin(
                    queue.Id(slot),
                    kind == SpecialKind.Custom ? DetonationKind.Custom : null,
                    hitsOwnCell ? cell : Geometry.Nowhere,
                    Geometry.Nowhere);
            _effects.Special(block, cell, partnerColor, true);
        }

        private SpecialKind CountFired(int cell, long block)
        {
            SpecialKind kind = _state.Types.SpecialOf(block).Kind;
            Hits.Count(cell, _state.Goals.OfFiring(kind));
            _listener.SpecialFired();
            return kind;
        }
    }
}
