using System;

namespace Gemwright.Rules
{
    /// <summary>Raises tiers and sets off explosions on a merge board.</summary>
    internal sealed class Merger
    {
        private readonly State _state;
        private readonly Grid _grid;
        private readonly Hits _hits;
        private readonly RulesListener _listener;
        private readonly int _maxTier;
        private readonly bool _explodes;
        private readonly CellSet _raising;
        private readonly int[] _cells;
        private readonly CellSet _queued;
        private readonly int[] _queue;
        private int _queueLength;

        public Merger(State state, MergeRules rules, Hits hits, RulesListener listener)
        {
            _state = state;
            _hits = hits;
            _listener = listener;
            _grid = state.Grid;
            _maxTier = rules.MaxTier;
            _explodes = rules.Explode;
            _raising = new CellSet(_grid.Geometry);
            _queued = new CellSet(_grid.Geometry);
            _cells = new int[_grid.Geometry.Size];
            _queue = new int[_grid.Geometry.Size];
        }

        /// <summary>Makes the block that a group of such blocks merges into.</summary>
        public void MergeInto(int cell, int group, long member)
        {
            int tier = Math.Min(Blocks.Tier(member) + 1, _maxTier);
            _state.Create(cell, Blocks.WithTier(Blocks.Plain(Blocks.Color(member)), tier));
            _listener.Fused(cell, group);
            QueueIfAtTopTier(cell);
        }

        /// <summary>Raises every block of these groups.</summary>
        public void Raise(Groups groups)
        {
            for (int i = 0; i < groups.CellCount(); i++)
            {
                _raising.Add(groups.Cells[i]);
            }
            RaiseMarked(false);
        }

        /// <summary>Sets off the blocks that have reached the top tier, and those that they raise to it.</summary>
        public void ExplodeAll()
        {
            for (int next = 0; next < _queueLength; next++)
            {
                int cell = _queue[next];
                _listener.Exploding(cell);
                _hits.Destroy(cell, HitType.Blast);
                _hits.Finish();
                long x = _grid.Geometry.X(cell);
                long y = _grid.Geometry.Y(cell);
                _raising.AddBox(x - 1, y - 1, x + 1, y + 1);
                RaiseMarked(true);
            }
            Reset();
        }

        /// <summary>Forgets whatever waits to explode.</summary>
        public void Reset()
        {
            _queueLength = 0;
            _queued.Clear();
        }

        private void RaiseMarked(bool normalOnly)
        {
            int count = _raising.List(_cells);
            _raising.Clear();
            for (int i = 0; i < count; i++)
            {
                int cell = _cells[i];
                long block = _grid.BlockAt[cell];
                if (normalOnly && !Blocks.IsNormal(block))
                {
                    continue;
                }
                if (Blocks.Tier(block) < _maxTier)
                {
                    _grid.Change(cell, Blocks.WithTier(block, Blocks.Tier(block) + 1));
                    _listener.Raised(cell);
                }
                QueueIfAtTopTier(cell);
            }
            _listener.BeatEnded();
        }

        private void QueueIfAtTopTier(int cell)
        {
            if (_explodes && Blocks.Tier(_grid.BlockAt[cell]) >= _maxTier && !_queued.Has(cell))
            {
                _queued.Add(cell);
                _queue[_queueLength++] = cell;
            }
        }
    }
}
