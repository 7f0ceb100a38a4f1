using System;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Chooses the cells of effects that depend on what is on the board.</summary>
    internal sealed class Targets
    {
        private const int WantedByGoal = 3;
        private const int Obstacle = 2;
        private const int AnyBlock = 1;

        private readonly State _state;
        private readonly Grid _grid;
        private readonly Hits _hits;
        private readonly int[] _candidates;
        private readonly int[] _colorCounts = new int[Limits.MaxColors];

        public Targets(State state, Hits hits)
        {
            _state = state;
            _hits = hits;
            _grid = state.Grid;
            _candidates = new int[_grid.Geometry.Size];
        }

        /// <summary>The colour, or if it is none the commonest among matchable blocks, the lowest on a tie.</summary>
        public int OrCommonest(int color)
        {
            if (color != BlockInit.Colorless)
            {
                return color;
            }
            Arrays.Fill(_colorCounts, 0);
            foreach (long block in _grid.BlockAt)
            {
                if (Blocks.IsMatchable(block) && Blocks.Color(block) >= 0)
                {
                    _colorCounts[Blocks.Color(block)]++;
                }
            }
            int commonest = 0;
            for (int other = 1; other < _colorCounts.Length; other++)
            {
                commonest = _colorCounts[other] > _colorCounts[commonest] ? other : commonest;
            }
            return commonest;
        }

        /// <summary>Adds every matchable block of a colour.</summary>
        public void AddColor(CellSet area, int color)
        {
            for (int cell = 0; cell < _grid.BlockAt.Length; cell++)
            {
                if (Blocks.Color(_grid.BlockAt[cell]) == color && Blocks.IsMatchable(_grid.BlockAt[cell]))
                {
                    area.Add(cell);
                }
            }
        }

        /// <summary>Narrows the area to this many random cells that hold a block, or to all those if there are fewer.</summary>
        public void KeepRandomBlocks(CellSet area, int count)
        {
            area.Retain(_grid.Filled);
            int left = area.List(_candidates);
            area.Clear();
            for (int picked = 0; picked < count && left > 0; picked++)
            {
                area.Add(_state.Progress.Rng.Take(_candidates, left--));
            }
        }

        /// <summary>Draws a seeker's target, or returns <c>Geometry.Nowhere</c> if it can damage nothing.</summary>
        public int Seek()
        {
            int count = ListSought();
            return count == 0 ? Geometry.Nowhere : _candidates[_state.Progress.Rng.Pick(count)];
        }

        public void AddSought(CellSet area)
        {
            for (int i = ListSought() - 1; i >= 0; i--)
            {
                area.Add(_candidates[i]);
            }
        }

        private int ListSought()
        {
            int best = AnyBlock;
            int count = 0;
            for (int cell = 0; cell < _grid.Geometry.Size; cell++)
            {
                int appeal = Appeal(cell);
                if (appeal > best)
                {
                    best = appeal;
                    count = 0;
                }
                if (appeal == best)
                {
                    _candidates[count++] = cell;
                }
            }
            return count;
        }

        private int Appeal(int cell)
        {
            long block = _grid.BlockAt[_grid.Anchor(cell)];
            var special = _state.Types.Of(block).Special;
            bool hurtsBlock = _hits.WouldDamageBlock(cell, HitFilters.Blast);
            bool hurtsOverlay = Covers.Has(_grid.Overlays[cell], HitFilters.Blast);
            bool hurtsLayer = _hits.Intricate.WouldDamageLayer(cell, HitFilters.Blast);
            long goals = (hurtsBlock ? _state.Goals.OfBlock(block) : 0)
                    | (hurtsBlock && special != null ? _state.Goals.OfFiring(special.Kind) : 0)
                    | (hurtsOverlay ? _state.Goals.OfType(_grid.Overlays[cell]) : 0)
                    | (hurtsLayer ? _state.Goals.OfType(_grid.Layers.Top(cell)) | _state.ItemGoals(cell) : 0)
                    | (Covers.Has(_grid.Overlays[cell], Covers.Absorbs) ? 0 : _state.Goals.OfYield(block));
            if ((goals & _state.Progress.OpenGoals) != 0)
            {
                return WantedByGoal;
            }
            if (hurtsOverlay || hurtsLayer || (hurtsBlock && Blocks.IsBlocker(block)))
            {
                return Obstacle;
            }
            return hurtsBlock ? AnyBlock : 0;
        }
    }
}
