namespace Gemwright.Rules
{
    /// <summary>Finds the legal adjacent swaps of a match-free grid, a whole band at a time.</summary>
    internal sealed class SwapMasks
    {
        private readonly Grid _grid;
        private readonly Bands _bands;
        private readonly MoveValidator _validator;
        private readonly bool _squares;

        /// <summary>The cells that would match with the block above them.</summary>
        private long _wantAbove;

        // The cells that would match with the block to their right, or below them, or it with theirs.
        private long _right;
        private long _down;

        public SwapMasks(Grid grid, MoveValidator validator, bool squares)
        {
            _grid = grid;
            _validator = validator;
            _squares = squares;
            _bands = grid.Geometry.Bands;
        }

        public void AddTo(MoveList list)
        {
            long wantAboveAfter = 0;
            long movableAfter = 0;
            long doubtfulAfter = 0;
            for (int band = _bands.Count - 1; band >= 0; band--)
            {
                Mark(band);
                long movable = _grid.Movable(band);
                long specials = _grid.Specials.Mask(band);
                long doubtful = _grid.MatchAffected.Mask(band) | _validator.FiredBySwaps(band);
                Add(
                        list,
                        band,
                        1,
                        movable & _bands.FromRight(movable) & ~_grid.Topology.WallsRight.Mask(band),
                        _right | (specials & _bands.FromRight(specials)),
                        doubtful | _bands.FromRight(doubtful));
                Add(
                        list,
                        band,
                        _grid.Geometry.Cols,
                        movable & _bands.FromBelow(movable, movableAfter) & ~_grid.Topology.WallsBelow.Mask(band),
                        _down | _bands.FromBelow(_wantAbove, wantAboveAfter) | (specials & _grid.Specials.FromBelow(band)),
                        doubtful | _bands.FromBelow(doubtful, doubtfulAfter));
                wantAboveAfter = _wantAbove;
                movableAfter = movable;
                doubtfulAfter = doubtful;
            }
        }

        private void Mark(int band)
        {
            long[] masks = _grid.KeyMasks;
            long toRight = 0;
            long toBelow = 0;
            long toAbove = 0;
            int stride = _grid.MaskIndex(0);
            int end = _grid.MaskIndex(_grid.KeyLimit);
            for (int at = stride + band; at < end; at += stride)
            {
                long own = masks[at];
                long left = _bands.FromLeft(own);
                long right = _bands.FromRight(own);
                long above = _bands.FromAbove(own, masks[at - 1]);
                long below = _bands.FromBelow(own, masks[at + 1]);

                // The cells where this key would match with cells on one side only.
                long leftward = left & _bands.FromLeft(left);
                long rightward = right & _bands.FromRight(right);
                long upward = above & _bands.FromAbove(above, _bands.FromAbove(masks[at - 1], masks[at - 2]));
                long downward = below & _bands.FromBelow(below, _bands.FromBelow(masks[at + 1], masks[at + 2]));
                long inRow = leftward | rightward | (left & right);
                long inColumn = upward | downward | (above & below);
                if (_squares)
                {
                    long upLeft = left & above & _bands.FromLeft(above);
                    long upRight = right & above & _bands.FromRight(above);
                    long downLeft = left & below & _bands.FromLeft(below);
                    long downRight = right & below & _bands.FromRight(below);
                    leftward |= upLeft | downLeft;
                    rightward |= upRight | downRight;
                    upward |= upLeft | upRight;
                    downward |= downLeft | downRight;
                }
                toRight |= (own & _bands.FromRight(inColumn | rightward)) | (right & (inColumn | leftward));
                toBelow |= below & (inRow | upward);
                toAbove |= above & (inRow | downward);
            }
            _right = toRight;
            _down = toBelow;
            _wantAbove = toAbove;
        }

        /// <summary>
        /// The masks know nothing of specials that a swap fires, nor of blocks whose key changes with their cell; the validator is asked
        /// about those.
        /// </summary>
        private void Add(MoveList list, int band, int step, long movable, long matching, long doubtful)
        {
            long asked = movable & (_validator.LevelsAll ? doubtful | matching : doubtful);
            long legal = movable & matching & ~asked;
            for (; asked != 0; asked &= asked - 1)
            {
                int cell = _bands.First(band, asked);
                legal |= _validator.KeepsSwap(cell, cell + step) ? Bits.Lowest(asked) : 0;
            }
            list.AddSwaps(band * _bands.Span, legal, step);
        }
    }
}
