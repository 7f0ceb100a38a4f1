namespace Gemwright.Rules
{
    /// <summary>Says which swaps, taps and paths are valid. Playing and listing moves both ask it, so they cannot disagree.</summary>
    internal sealed class MoveValidator
    {
        /// <summary>What a drawn path is, whatever its length.</summary>
        public enum PathKind { Unsound, Open, Loop }

        private readonly State _state;
        private readonly Grid _grid;
        private readonly BoardConfig _config;
        private readonly MatchFinder _finder;
        public bool LevelsAll { get; }
        private readonly bool _swapFiresAny;
        private readonly Ring _ring;
        private readonly CellSet _onPath;
        private readonly int[] _touching;

        public MoveValidator(State state, MatchFinder finder)
        {
            _state = state;
            _finder = finder;
            _grid = state.Grid;
            _config = state.Config;
            var merge = _config.Merge;
            LevelsAll = merge != null && merge.Style == MergeStyle.LevelAll;
            _swapFiresAny = _config.SwapFiresSpecials;
            _ring = new Ring(_grid);
            _onPath = new CellSet(_grid.Geometry);
            _touching = new int[_config.TapCombinesSpecials ? _grid.Geometry.Size : 0];
        }

        /// <summary>Whether the two blocks may be swapped at all, match or no match.</summary>
        public bool CanTrySwap(int a, int b) =>
            _config.Preset == Preset.Match3
                    && a != Geometry.Nowhere
                    && b != Geometry.Nowhere
                    && a != b
                    && _grid.IsMovable(a)
                    && _grid.IsMovable(b)
                    && !(_grid.Geometry.Adjacent(a, b, false) && _grid.Topology.IsWalled(a, b))
                    && (_config.SwapAnywhere || _grid.Geometry.Adjacent(a, b, false));

        /// <summary>Whether a swap that can be tried is kept.</summary>
        public bool KeepsSwap(int a, int b)
        {
            if (SwapFires(a, b) || ReactsToSwap(a) || ReactsToSwap(b))
            {
                return true;
            }
            _ring.OfPair(a, b);
            return !BouncesBack(a, b) && _finder.WouldMatch(_ring);
        }

        /// <summary>Whether <c>levelAll</c> refuses this swap for its one colour, even if it would match.</summary>
        /// <summary>Whether the block in this cell has a reaction to being swapped.</summary>
        public bool ReactsToSwap(int cell) =>
            _state.Types.HasSwapReactions && _state.Types.Of(_grid.BlockAt[cell]).ReactsTo(ReactionTrigger.Swapped);

        private bool BouncesBack(int a, int b) =>
            LevelsAll
                    && Blocks.Color(_grid.BlockAt[a]) == Blocks.Color(_grid.BlockAt[b])
                    && !Blocks.IsSpecial(_grid.BlockAt[a])
                    && !Blocks.IsSpecial(_grid.BlockAt[b]);

        /// <summary>Whether swapping these blocks fires a special with no need for a match.</summary>
        public bool SwapFires(int a, int b)
        {
            long one = _grid.BlockAt[a];
            long other = _grid.BlockAt[b];
            return (Blocks.IsSpecial(one) && Blocks.IsSpecial(other))
                    || (_swapFiresAny && (Blocks.IsSpecial(one) || Blocks.IsSpecial(other)))
                    || SwapsColorClear(a, b);
        }

        /// <summary>Whether one block is a colour clear, and the other has a colour for it.</summary>
        public bool SwapsColorClear(int a, int b) =>
            ClearsColorOf(_grid.BlockAt[a], _grid.BlockAt[b]) || ClearsColorOf(_grid.BlockAt[b], _grid.BlockAt[a]);

        /// <summary>The specials of a band that a swap with a plain block may fire.</summary>
        public long FiredBySwaps(int band)
        {
            long found = _swapFiresAny ? _grid.Specials.Mask(band) : 0;
            for (long mask = _state.Types.HasSwapReactions ? _grid.Movable(band) : 0; mask != 0; mask &= mask - 1)
            {
                found |= ReactsToSwap(_grid.Geometry.Bands.First(band, mask)) ? Bits.Lowest(mask) : 0;
            }
            for (long mask = _grid.Specials.Mask(band); mask != 0; mask &= mask - 1)
            {
                long block = _grid.BlockAt[_grid.Geometry.Bands.First(band, mask)];
                found |= _state.Types.SpecialOf(block).Kind == SpecialKind.ColorClear ? Bits.Lowest(mask) : 0;
            }
            return found;
        }

        /// <summary>Whether the ring of a rotation or a shift may be turned at all.</summary>
        public bool CanTryTurn(Ring turning) => _config.Preset == Preset.Match3 && turning.IsMovable();

        public bool KeepsTurn(Ring turning) => _config.OperatorFreeMove || _finder.WouldMatch(turning);

        public bool TapFires(int cell) =>
            _config.TapActivatesSpecials
                    && Blocks.IsSpecial(_grid.BlockAt[cell])
                    && !Covers.Has(_grid.Overlays[cell], Covers.LocksMove | Covers.LocksMatch);

        /// <summary>The special that combines with the one tapped in this cell, or <c>Geometry.Nowhere</c>.</summary>
        public int TapPartner(int tapped)
        {
            if (!_config.TapCombinesSpecials)
            {
                return Geometry.Nowhere;
            }
            _onPath.Clear();
            _onPath.Add(tapped);
            _touching[0] = tapped;
            int best = Geometry.Nowhere;
            for (int next = 0, count = 1; next < count; next++)
            {
                for (int which = 0; which < 4; which++)
                {
                    int cell = _grid.Geometry.Neighbour(_touching[next], which);
                    if (cell != Geometry.Nowhere && !_onPath.Has(cell) && TapFires(cell))
                    {
                        _onPath.Add(cell);
                        _touching[count++] = cell;
                        best = best == Geometry.Nowhere || Strength(cell) > Strength(best) ? cell : best;
                    }
                }
            }
            return best;
        }

        private int Strength(int cell) =>
            _state.Types.SpecialOf(_grid.BlockAt[cell]).Kind switch
            {
                SpecialKind.ColorClear => 4,
                SpecialKind.Blast => 3,
                SpecialKind.RowClear or SpecialKind.ColClear => 2,
                SpecialKind.Seeker => 1,
                SpecialKind.Custom => 0,
            };

        /// <summary>Judges a path, whose cells may be <c>Geometry.Nowhere</c>.</summary>
        public PathKind JudgePath(int[] path, int length)
        {
            if (_config.Preset != Preset.Chain || length == 0)
            {
                return PathKind.Unsound;
            }
            bool diagonals = _config.Chain.Adjacency == 8;
            _onPath.Clear();
            for (int i = 0; i < length; i++)
            {
                int cell = path[i];
                if (cell == Geometry.Nowhere
                        || _grid.Keys[cell] == Grid.NoKey
                        || _grid.Keys[cell] != _grid.Keys[path[0]]
                        || (i > 0 && !_grid.Geometry.Adjacent(path[i - 1], cell, diagonals)))
                {
                    return PathKind.Unsound;
                }
                if (_onPath.Has(cell))
                {
                    return i == length - 1 && cell != path[i - 2] ? PathKind.Loop : PathKind.Unsound;
                }
                _onPath.Add(cell);
            }
            return PathKind.Open;
        }

        /// <summary>Whether a path of this kind, with a loop's last cell counted in its length, can be played.</summary>
        public bool IsPlayable(PathKind kind, int length) =>
            kind != PathKind.Unsound
                    && length - (kind == PathKind.Loop ? 1 : 0) >= _config.Chain.MinLength;

        /// <summary>Replaces the groups with the one that a playable path clears.</summary>
        public void GroupOfPath(Groups groups, int[] path, int length, PathKind kind)
        {
            groups.Clear();
            for (int i = 0; i < length; i++)
            {
                groups.Claim(path[i]);
            }
            if (kind == PathKind.Loop && _config.Chain.LoopClearsColor)
            {
                int color = Blocks.Color(_grid.BlockAt[path[0]]);
                for (int cell = 0; cell < _grid.Keys.Length; cell++)
                {
                    // Blocks of other tiers cannot go into one merge.
                    bool sameColor = _grid.Keys[cell] != Grid.NoKey && Blocks.Color(_grid.BlockAt[cell]) == color;
                    if (_config.Merge == null ? sameColor : _grid.Keys[cell] == _grid.Keys[path[0]])
                    {
                        groups.Claim(cell);
                    }
                }
            }
            groups.Close(MatchShape.Group, Orientation.None, path[length - 1]);
        }

        private bool ClearsColorOf(long block, long partner) =>
            Blocks.IsSpecial(block)
                    && Blocks.Color(partner) != BlockInit.Colorless
                    && _state.Types.SpecialOf(block).Kind == SpecialKind.ColorClear;
    }
}
