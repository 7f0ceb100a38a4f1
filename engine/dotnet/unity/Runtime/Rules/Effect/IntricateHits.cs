using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>
    /// Lands hits on a board that has reactions, bodies or walls, where it takes more than a look at each piece's filter.
    /// </summary>
    internal sealed class IntricateHits
    {
        /// <summary>The cells whose block has cleared in this round.</summary>
        public CellSet Cleared { get; }

        /// <summary>How many cells have been hit in all.</summary>
        public int Landed { get; set; }

        public IPieceWatcher? Watcher { get; set; }

        private readonly Grid _grid;
        private readonly PieceTypes _types;
        private readonly Hits _hits;
        private readonly Walls _walls;
        private readonly CellSet _reached;
        private readonly int[] _cells;

        /// <summary>By cell, the colours of the matches in it or beside it.</summary>
        private readonly int[] _matchColors;

        private readonly CellSet _hurtInRound;

        // Until the hits that land at once are over: the blocks of several colours that have lost one to them, and the
        // cells whose
        // layers take no more.
        private readonly CellSet _struckOff;
        private readonly CellSet _layersSafe;

        /// <summary>The colours behind the hit that is landing.</summary>
        private int _colors;

        public IntricateHits(State state, Hits hits, RulesListener listener)
        {
            _hits = hits;
            _grid = state.Grid;
            _types = state.Types;
            _walls = new Walls(_grid, listener);
            Cleared = new CellSet(state.Geometry);
            _reached = new CellSet(state.Geometry);
            _hurtInRound = new CellSet(state.Geometry);
            _struckOff = new CellSet(state.Geometry);
            _layersSafe = new CellSet(state.Geometry);
            _cells = new int[state.Geometry.Size];
            _matchColors = new int[_cells.Length];
        }

        public void BeginRound()
        {
            _colors = 0;
            Cleared.Clear();
            _hurtInRound.Clear();
            Finish();
        }

        public void Finish()
        {
            _struckOff.Clear();
            _layersSafe.Clear();
        }

        public void Strike(CellSet area, HitType type)
        {
            int count = area.List(_cells);
            for (int i = 0; i < count; i++)
            {
                Hit(_cells[i], type, true);
            }
            _walls.Damage(area);
        }

        public void Strike(CellSet matched, bool reachesBlocks)
        {
            _reached.Clear();
            for (int i = 0, count = matched.List(_cells); i < count; i++)
            {
                int color = 1 << Blocks.Color(_grid.BlockAt[_cells[i]]);
                Reach(_cells[i], color);
                for (int which = 0; which < 4; which++)
                {
                    int other = _grid.Geometry.Neighbour(_cells[i], which);
                    if (other != Geometry.Nowhere && !matched.Has(other) && !_grid.Topology.IsWalled(_cells[i], other))
                    {
                        Reach(other, color);
                    }
                }
            }
            for (int i = 0, count = _reached.List(_cells); i < count; i++)
            {
                bool inGroup = matched.Has(_cells[i]);
                _colors = _matchColors[_cells[i]];
                Hit(_cells[i], inGroup ? HitType.Match : HitType.Adjacent, reachesBlocks || !inGroup);
            }
            _colors = 0;
            _walls.Damage(matched);
        }

        private void Reach(int cell, int color)
        {
            _matchColors[cell] = _reached.Has(cell) ? _matchColors[cell] | color : color;
            _reached.Add(cell);
        }

        /// <summary>
        /// Takes one hp from the overlay, the block or the top layer, whatever it resists. <c>Hits.Finish</c> must follow.
        /// </summary>
        public void Damage(int cell, int plane)
        {
            Land(cell, plane, HitType.Tool, true);
        }

        /// <summary>The cell's block is about to clear.</summary>
        public void Clearing(int cell, HitType cause)
        {
            long block = _grid.BlockAt[cell];
            var type = _types.Of(block);
            if (Watcher != null)
            {
                Watcher.Removing(cell, Grid.Block, cause, _colors);
            }
            Cleared.Add(cell);
            if (type.ShieldsLayers())
            {
                int x = _grid.Geometry.X(cell);
                int y = _grid.Geometry.Y(cell);
                _layersSafe.AddBox(x, y, x + type.Width() - 1L, y + type.Height() - 1L);
            }
        }

        /// <summary>The block that was in this cell has cleared.</summary>
        public void HasCleared(int cell, long block, HitType cause)
        {
            long layer = _grid.Layers.Top(cell);
            if ((Blocks.IsNormal(block) || Blocks.IsSpecial(block))
                    && WaitsForClear(layer)
                    && Covers.Has(layer, HitFilters.Bit(cause))
                    && !_layersSafe.Has(cell))
            {
                Land(cell, Grid.TopLayer, cause, true);
            }
        }

        /// <summary>Whether a hit with this bit would damage the cell's top layer.</summary>
        public bool WouldDamageLayer(int cell, int bit)
        {
            long block = _grid.BlockAt[_grid.Anchor(cell)];
            bool clears = !Blocks.IsBlocker(block) && Blocks.Hp(block) == 1 && _hits.WouldDamageBlock(cell, bit);
            return Covers.Has(_grid.Layers.Top(cell), bit)
                    && !_types.Of(block).ShieldsLayers()
                    && (clears || !WaitsForClear(_grid.Layers.Top(cell)));
        }

        private bool WaitsForClear(long layer)
        {
            var traits = _types.Of(layer).Layer;
            return traits != null && traits.OnlyWhenCleared;
        }

        private void Hit(int cell, HitType type, bool reachesBlock)
        {
            Landed++;
            int bit = HitFilters.Bit(type);
            int anchor = _grid.Anchor(cell);
            long layer = _grid.Layers.Top(cell);
            // Asked first, because an overlay also shields from the hit that breaks it.
            bool reaches = reachesBlock && !_grid.IsEmpty(cell) && !Covers.Has(_grid.Overlays[cell], Covers.Absorbs);
            if (_grid.Overlays[cell] != Covers.None)
            {
                Land(cell, Grid.Overlay, type, Covers.Has(_grid.Overlays[cell], bit));
            }
            if (layer != Covers.None
                    && !WaitsForClear(layer)
                    && !_layersSafe.Has(cell)
                    && !_types.Of(_grid.BlockAt[anchor]).ShieldsLayers())
            {
                Land(cell, Grid.TopLayer, type, Covers.Has(layer, bit));
            }
            if (reaches)
            {
                HitBlock(anchor, type);
            }
        }

        private void HitBlock(int cell, HitType type)
        {
            long block = _grid.BlockAt[cell];
            var traits = _types.Traits(block);
            bool hurts = (Blocks.HurtBy(block) & HitFilters.Bit(type)) != 0;
            if ((traits.OncePerRound && _hurtInRound.Has(cell)) || (_struckOff.Has(cell) && _colors == 0))
            {
                return;
            }
            if (!hurts || !Blocks.IsBlocker(block) || traits.Colors.Count == 0)
            {
                Land(cell, Grid.Block, type, hurts);
                return;
            }
            int color = AnsweredColor(traits.Colors);
            if (color >= 0 && traits.Colors.Count > 1 && Blocks.Hp(block) > 1)
            {
                _struckOff.Add(cell);
                _grid.Change(cell, _types.WithoutColor(block, color));
            }
            Land(cell, Grid.Block, type, color >= 0);
        }

        /// <summary>The first of these that a match behind the hit has, or -1; for a hit that no match made, the last.</summary>
        private int AnsweredColor(ValueList<int> wanted)
        {
            for (int i = 0; i < wanted.Count; i++)
            {
                if ((_colors >> wanted[i] & 1) != 0)
                {
                    return wanted[i];
                }
            }
            return _colors == 0 ? wanted[wanted.Count - 1] : -1;
        }

        private void Land(int cell, int plane, HitType type, bool damages)
        {
            long piece = _grid.Piece(cell, plane);
            if (Watcher != null)
            {
                Watcher.Hit(cell, plane, type, _colors, damages);
            }
            if (!damages)
            {
                return;
            }
            _grid.MarkDamaged(cell, plane, _types.Of(piece).RemembersDamage);
            if (plane == Grid.Block)
            {
                _hurtInRound.Add(cell);
                _hits.DamageBlock(cell, type);
                return;
            }
            if (Watcher != null && Covers.Hp(piece) == 1)
            {
                Watcher.Removing(cell, plane, type, _colors);
            }
            if (plane == Grid.Overlay)
            {
                _hits.DamageOverlay(cell);
            }
            else
            {
                _layersSafe.Add(cell);
                _hits.DamageLayer(cell);
            }
        }
    }
}
