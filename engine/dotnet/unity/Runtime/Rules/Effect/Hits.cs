using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Lands hits on cells: on the overlay, the block and the top layer of each.</summary>
    internal sealed class Hits
    {
        /// <summary>The specials that hits have cleared.</summary>
        public SpecialQueue SetOff { get; }

        /// <summary>The cells of the specials that the player fires in this round, which must not be set off a second time.</summary>
        public CellSet Armed { get; }

        public IntricateHits Intricate { get; }

        private readonly Grid _grid;
        private readonly Bands _bands;
        private readonly Progress _progress;
        private readonly GoalIndex _goals;
        private readonly PieceTypes _types;
        private readonly Scorekeeper _scorekeeper;
        private readonly RulesListener _listener;
        private readonly CellSet _matched;
        private int _cleared;

        /// <summary>Whether this round's hits go by <c>Intricate</c>.</summary>
        private bool _isIntricate;

        public Hits(State state, Scorekeeper scorekeeper, RulesListener listener)
        {
            _scorekeeper = scorekeeper;
            _listener = listener;
            _grid = state.Grid;
            _bands = _grid.Geometry.Bands;
            _progress = state.Progress;
            _goals = state.Goals;
            _types = state.Types;
            SetOff = new SpecialQueue(_grid.Geometry.Size);
            Armed = new CellSet(_grid.Geometry);
            _matched = new CellSet(_grid.Geometry);
            Intricate = new IntricateHits(state, this, listener);
        }

        public void BeginRound()
        {
            _isIntricate = _types.HasIntricate || _grid.Topology.HasWalls;
            if (_isIntricate)
            {
                Intricate.BeginRound();
            }
        }

        /// <summary>One hit, of any type but adjacent, on each of these cells.</summary>
        public void Strike(CellSet area, HitType type)
        {
            if (_isIntricate)
            {
                Intricate.Strike(area, type);
            }
            for (int band = 0; band < _bands.Count && !_isIntricate; band++)
            {
                long bare = ~_grid.Covered.Mask(band);
                for (long mask = area.Mask(band); mask != 0; mask &= mask - 1)
                {
                    int cell = _bands.First(band, mask);
                    long bit = Bits.Lowest(mask);
                    if ((bare & bit) == 0 || !ClearIfPlain(cell, band, bit, type))
                    {
                        Hit(cell, type, true);
                    }
                }
            }
            Finish();
        }

        /// <summary>One match hit on each cell of these groups, and one adjacent hit on each other cell next to one.</summary>
        public void Strike(Groups groups, bool reachesBlocks)
        {
            _matched.Clear();
            for (int i = 0; i < groups.CellCount(); i++)
            {
                _matched.Add(groups.Cells[i]);
            }
            if (_isIntricate)
            {
                Intricate.Strike(_matched, reachesBlocks);
            }
            for (int band = 0; band < _bands.Count && !_isIntricate; band++)
            {
                long inGroups = _matched.Mask(band);
                long covered = _grid.Covered.Mask(band);
                long obstacles = _grid.Obstacles.Mask(band) | covered;
                long splashed = obstacles == 0 ? 0 : _matched.Around(band) & obstacles;
                long bare = reachesBlocks ? inGroups & ~covered : 0;
                for (long mask = inGroups | splashed; mask != 0; mask &= mask - 1)
                {
                    int cell = _bands.First(band, mask);
                    long bit = Bits.Lowest(mask);
                    if ((bare & bit) == 0 || !ClearIfPlain(cell, band, bit, HitType.Match))
                    {
                        bool inGroup = (inGroups & bit) != 0;
                        Hit(cell, inGroup ? HitType.Match : HitType.Adjacent, reachesBlocks || !inGroup);
                    }
                }
            }
            Finish();
        }

        /// <summary>Whether a hit with this bit would damage the cell's block.</summary>
        public bool WouldDamageBlock(int cell, int bit) =>
            (Blocks.HurtBy(_grid.BlockAt[_grid.Anchor(cell)]) & bit) != 0
                    && !Covers.Has(_grid.Overlays[cell], Covers.Absorbs);

        /// <summary>Clears the cell's block whatever its hp or overlay, and sets off its special. <c>Finish</c> must follow.</summary>
        public void Destroy(int cell, HitType cause)
        {
            if (_types.Of(_grid.BlockAt[cell]).Special != null && !Armed.Has(cell))
            {
                SetOff.Add(_grid, cell);
            }
            Clear(cell, cause);
        }

        /// <summary>As <c>Destroy</c>, for a special whose firing the caller sees to.</summary>
        public void Clear(int cell, HitType cause)
        {
            long block = _grid.BlockAt[cell];
            _listener.Clearing(cell, cause);
            Count(cell, _goals.OfBlock(block));
            if (_isIntricate)
            {
                Intricate.Clearing(cell, cause);
                _grid.RemoveWhole(cell);
                Intricate.HasCleared(cell, block, cause);
            }
            else
            {
                _grid.Remove(cell);
            }
            _cleared++;
        }

        /// <summary>Counts one towards each of these goals, for what happened in a cell.</summary>
        public void Count(int cell, long counted)
        {
            if ((counted & _progress.OpenGoals) != 0)
            {
                _progress.Advance(counted);
                _listener.Progressed(cell);
            }
        }

        /// <summary>Ends the hits that land at once, and scores their clears.</summary>
        public void Finish()
        {
            if (_isIntricate)
            {
                Intricate.Finish();
            }
            _listener.BeatEnded();
            int count = _cleared;
            _cleared = 0;
            if (count > 0)
            {
                _scorekeeper.Cleared(count);
            }
        }

        /// <summary>What <c>Hit</c> does to most cells: those with no overlay or layer, whose block it simply clears.</summary>
        private bool ClearIfPlain(int cell, int band, long bit, HitType type)
        {
            long block = _grid.BlockAt[cell];
            if (!Blocks.ClearsAtOneHit(block))
            {
                return false;
            }
            _listener.Clearing(cell, type);
            if (_progress.OpenGoals != 0)
            {
                Count(cell, _goals.OfBlock(block));
            }
            _grid.RemoveOrdinary(cell, band, bit);
            _cleared++;
            return true;
        }

        private void Hit(int cell, HitType type, bool reachesBlock)
        {
            int bit = HitFilters.Bit(type);
            // Asked first, because an overlay also shields from the hit that breaks it.
            bool damagesBlock = reachesBlock && WouldDamageBlock(cell, bit);
            if (Covers.Has(_grid.Overlays[cell], bit))
            {
                DamageOverlay(cell);
            }
            if (Covers.Has(_grid.Layers.Top(cell), bit))
            {
                DamageLayer(cell);
            }
            if (damagesBlock)
            {
                DamageBlock(cell, type);
            }
        }

        public void DamageBlock(int cell, HitType cause)
        {
            if (Blocks.Hp(_grid.BlockAt[cell]) == 1)
            {
                Destroy(cell, cause);
            }
            else
            {
                _grid.Change(cell, Blocks.Cracked(_grid.BlockAt[cell]));
                _listener.BlockCracked(cell);
            }
        }

        public void DamageOverlay(int cell)
        {
            long overlay = _grid.Overlays[cell];

            _progress.DamagedKinds.Add(_types.Of(overlay).Kind);
            _grid.SetOverlay(cell, Covers.Damaged(overlay));
            _listener.OverlayDamaged(cell, overlay);
            if (Covers.Hp(overlay) == 1)
            {
                Count(cell, _goals.OfType(overlay));
            }
        }

        public void DamageLayer(int cell)
        {
            long layer = _grid.Layers.Top(cell);
            _grid.PopLayer(cell);
            if (Covers.Hp(layer) > 1)
            {
                _grid.PushLayer(cell, Covers.Damaged(layer));
            }
            _listener.LayerDamaged(cell, layer);
            _scorekeeper.LayerDamaged(cell);
            if (Covers.Hp(layer) == 1)
            {
                Count(cell, _goals.OfType(layer));
            }
        }
    }
}
