namespace Gemwright.Rules
{
    /// <summary>Finds the matches on a grid, and those that a move would make.</summary>
    internal sealed class MatchFinder
    {
        public Runs Runs { get; }
        public bool Squares { get; }

        private readonly Grid _grid;
        private readonly Bands _bands;
        private readonly CellSet _acrossStarts;
        private readonly CellSet _otherStarts;
        private readonly long[] _squareStarts;
        private readonly Groups _trial;
        private bool _hasLongRun;
        private long _matchFreeVersion = -1;

        public MatchFinder(State state)
        {
            _grid = state.Grid;
            Squares = state.Config.SquareMatch;
            Runs = new Runs(_grid.Geometry, _grid.Keys);
            _bands = _grid.Geometry.Bands;
            _acrossStarts = new CellSet(_grid.Geometry);
            _otherStarts = new CellSet(_grid.Geometry);
            _squareStarts = new long[_bands.Count];
            _trial = new Groups(_grid.Geometry, _grid.Keys);
        }

        /// <summary>Replaces the groups with every match on the grid, and returns whether there is one.</summary>
        public bool FindAll(Groups groups)
        {
            groups.Clear();
            if (!HasMatch())
            {
                return false;
            }
            bool tangled = !SeparateRuns();
            for (int band = 0; band < _bands.Count; band++)
            {
                long across = _acrossStarts.Mask(band);
                for (long mask = across | _otherStarts.Mask(band); mask != 0; mask &= mask - 1)
                {
                    if (tangled)
                    {
                        groups.Visit(_bands.First(band, mask), Squares);
                    }
                    else
                    {
                        groups.AddLoneRun(_bands.First(band, mask), (across & Bits.Lowest(mask)) != 0, _hasLongRun);
                    }
                }
            }
            return true;
        }

        /// <summary>Whether the grid has a match. It notes the first cell of every three in a line, and of every 2x2.</summary>
        public bool HasMatch()
        {
            if (_matchFreeVersion == _grid.Version)
            {
                return false;
            }
            long[] masks = _grid.KeyMasks;
            int stride = _grid.MaskIndex(0);
            int end = _grid.MaskIndex(_grid.KeyLimit);
            long any = 0;
            long likeBelowAfter = 0;
            for (int band = _bands.Count - 1; band >= 0; band--)
            {
                long likeNext = 0;
                long likeBelow = 0;
                for (int at = stride + band; at < end; at += stride)
                {
                    long own = masks[at];
                    likeNext |= own & Bits.ShiftRight(own, 1);
                    likeBelow |= own & _bands.FromBelow(own, masks[at + 1]);
                }
                // The cell after the last of a row is not its neighbour.
                long likeRight = likeNext & _bands.FromRight(-1L);
                long across = likeRight & Bits.ShiftRight(likeRight, 1);
                long down = likeBelow & _bands.FromBelow(likeBelow, likeBelowAfter);
                long square = Squares ? likeRight & likeBelow & Bits.ShiftRight(likeBelow, 1) : 0;
                _acrossStarts.SetMask(band, across);
                _otherStarts.SetMask(band, down);
                _squareStarts[band] = square;
                any |= across | down | square;
                likeBelowAfter = likeBelow;
            }
            if (any == 0)
            {
                _matchFreeVersion = _grid.Version;
            }
            return any != 0;
        }

        /// <summary>Narrows the triples that <c>HasMatch</c> found to each run's first, and returns whether all runs stand alone.</summary>
        private bool SeparateRuns()
        {
            long shared = 0;
            long overlaps = 0;
            long downBefore = 0;
            long secondBefore = 0;
            for (int band = 0; band < _bands.Count; band++)
            {
                long across = _acrossStarts.Mask(band);
                long down = _otherStarts.Mask(band);
                long second = _bands.FromAbove(down, downBefore);
                long inColumn = down | second | _bands.FromAbove(second, secondBefore);
                shared |= ((across | across << 1 | across << 2) & inColumn) | _squareStarts[band];
                _acrossStarts.SetMask(band, across & ~(across << 1));
                _otherStarts.SetMask(band, (down & ~second) | _squareStarts[band]);
                overlaps |= (across & across << 1) | (down & second);
                downBefore = down;
                secondBefore = second;
            }
            _hasLongRun = overlaps != 0;
            return shared == 0;
        }

        /// <summary>Whether one of the ring's cells would be in a match after its turn.</summary>
        public bool WouldMatch(Ring ring)
        {
            ring.BeginTrial();
            bool matches = false;
            for (int i = 0; i < ring.Size && !matches; i++)
            {
                matches = Runs.InRun(ring.Cells[i]);
            }
            if (!matches && TouchesSquare(ring))
            {
                _trial.FindAll(true);
                matches = InTrialGroup(ring.Cells, ring.Size);
            }
            ring.EndTrial();
            return matches;
        }

        /// <summary>At least the groups that would hold one of the ring's cells after its turn. Good until the next call.</summary>
        public Groups Predict(Ring ring)
        {
            ring.BeginTrial();
            if (TouchesSquare(ring))
            {
                _trial.FindAll(true);
            }
            else
            {
                _trial.Clear();
                for (int i = 0; i < ring.Size; i++)
                {
                    _trial.Visit(ring.Cells[i], false);
                }
            }
            ring.EndTrial();
            return _trial;
        }

        /// <summary>Whether one of these cells is in a match.</summary>
        public bool AnyInMatch(int[] cells, int count) => FindAll(_trial) && InTrialGroup(cells, count);

        private bool InTrialGroup(int[] cells, int count)
        {
            for (int i = 0; i < count; i++)
            {
                if (_trial.GroupOf(cells[i]) >= 0)
                {
                    return true;
                }
            }
            return false;
        }

        // Whether a 2x2 is a square depends on the runs and squares around it, which only a whole scan settles.
        private bool TouchesSquare(Ring ring)
        {
            for (int i = 0; Squares && i < ring.Size; i++)
            {
                if (Runs.CompletesSquare(ring.Cells[i], _grid.Keys[ring.Cells[i]]))
                {
                    return true;
                }
            }
            return false;
        }
    }
}
