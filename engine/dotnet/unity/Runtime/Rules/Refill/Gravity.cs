namespace Gemwright.Rules
{
    /// <summary>
    /// Lets blocks fall along their routes. The result is that of sweeps over the whole board, bottom row first, but only cells
    /// that may have something to do are awake and get visited.
    /// </summary>
    internal sealed class Gravity
    {
        public VisitedCells Visited { get; }

        private readonly Grid _grid;
        private readonly Geometry _geometry;
        private readonly Bands _bands;
        private readonly RulesListener _listener;
        private readonly CellSet _awake;

        /// <summary>The cells whose block has taken its step in this sweep.</summary>
        private readonly CellSet _stepped;

        public Gravity(Grid grid, RulesListener listener)
        {
            _grid = grid;
            _listener = listener;
            _geometry = grid.Geometry;
            _bands = _geometry.Bands;
            Visited = new VisitedCells(_geometry);
            _awake = new CellSet(_geometry);
            _stepped = new CellSet(_geometry);
        }

        /// <summary>Wakes every block that has a route to an empty cell.</summary>
        public void WakeAll()
        {
            long vacantAfter = 0;
            for (int band = _bands.Count - 1; band >= 0; band--)
            {
                long vacant = _grid.Vacant(band);
                if (_grid.Topology.Straight && !_grid.Topology.HasGaps)
                {
                    _awake.SetMask(band, _grid.Loose(band) & _bands.FromBelow(vacant, vacantAfter));
                }
                else
                {
                    for (long mask = vacant; mask != 0; mask &= mask - 1)
                    {
                        WakeFeeders(_bands.First(band, mask));
                    }
                }
                vacantAfter = vacant;
            }
        }

        public void Wake(int cell)
        {
            _awake.Add(cell);
        }

        /// <summary>Goes on until nothing can fall.</summary>
        public void Fall()
        {
            if (_grid.Topology.Straight)
            {
                DropStacks();
            }
            else
            {
                while (!_awake.IsEmpty())
                {
                    Sweep();
                }
            }
        }

        /// <summary>Whether the cell holds a block that may leave it by falling or sliding.</summary>
        public bool CanLeave(int cell)
        {
            long block = _grid.BlockAt[cell];
            return block != Blocks.None && !Catches(cell, block);
        }

        /// <summary>Slides a block on a board at rest. Where blocks fall straight, it and the stack on top of it fall at once.</summary>
        public void Slide(int from, int to)
        {
            if (!_grid.Topology.Straight)
            {
                Carry(from, to, to);
                return;
            }
            _listener.Falling(from, to, to);
            _grid.Move(from, to);
            DropStack(to);
            int above = _grid.Topology.Above[from];
            if (above != Geometry.Nowhere && CanLeave(above))
            {
                DropStack(above, from);
            }
        }

        /// <summary>Moves a block by way of <c>entry</c>, and wakes what that may set going.</summary>
        public void Carry(int from, int entry, int to)
        {
            _listener.Falling(from, entry, to);
            _grid.Move(from, to);
            _awake.Add(to);
            if (!_grid.Topology.Straight)
            {
                Visited.Move(from, to);
                WakeFeeders(from);
            }
            else if (_grid.Topology.Above[from] != Geometry.Nowhere)
            {
                _awake.Add(_grid.Topology.Above[from]);
            }
        }

        /// <summary>Where a block that falls straight down from this cell comes to rest.</summary>
        public int RestingPlace(int from, long block)
        {
            int[] below = _grid.Topology.Below;
            if (below[from] == Geometry.Nowhere || !_grid.IsEmpty(below[from]))
            {
                return from;
            }
            if (!_grid.Topology.HasGaps && !Blocks.IsIngredient(block) && !Blocks.IsStatic(block))
            {
                return FloorBelow(from);
            }
            int to = from;
            while (below[to] != Geometry.Nowhere && _grid.IsEmpty(below[to]) && !Catches(to, block))
            {
                to = below[to];
            }
            return to;
        }

        /// <summary>The last of the empty cells straight below this one, up to a locked one; read off the masks, with no walk.</summary>
        private int FloorBelow(int cell)
        {
            long column = _bands.Column(_geometry.X(cell));
            int band = _bands.Band(cell);
            long stops = column & -_bands.Bit(cell) << 1 & Stops(band);
            while (stops == 0)
            {
                stops = column & Stops(++band);
            }
            return _bands.First(band, stops) - _geometry.Cols;
        }

        private long Stops(int band) =>
            _grid.HasHindrances() ? ~_grid.Vacant(band) | _grid.Locked.FromAbove(band) : ~_grid.Vacant(band);

        private bool Catches(int cell, long block) =>
            Blocks.IsStatic(block)
                    || Covers.Has(_grid.Overlays[cell], Covers.LocksMove)
                    || (Blocks.IsIngredient(block) && _grid.Topology.IsExit(cell));

        private void WakeFeeders(int cell)
        {
            foreach (int feeder in _grid.Topology.Feeders[cell])
            {
                if (!_grid.IsEmpty(feeder))
                {
                    _awake.Add(feeder);
                }
            }
        }

        private void Sweep()
        {
            _stepped.Clear();
            for (int start = _geometry.Size - _geometry.Cols; start >= 0; start -= _geometry.Cols)
            {
                int band = _bands.Band(start);
                // Read anew after each step, which may wake a cell further along the row.
                for (long ahead = _geometry.RowOf(start), due; (due = _awake.Mask(band) & ahead & ~_stepped.Mask(band)) != 0;)
                {
                    long bit = Bits.Lowest(due);
                    ahead &= -bit << 1;
                    _awake.Flip(band, bit);
                    Step(_bands.First(band, bit));
                }
            }
        }

        private void Step(int cell)
        {
            int[] routes = _grid.Topology.Routes[cell];
            for (int i = 0; i < routes.Length && CanLeave(cell); i++)
            {
                if (_grid.IsEmpty(routes[i]) && !Visited.HasVisited(cell, routes[i]))
                {
                    _stepped.Add(routes[i]);
                    Carry(cell, _grid.Topology.RouteEntries[cell][i], routes[i]);
                }
            }
        }

        /// <summary>Where no routes compete, a block and those on top of it can go all the way at once, the lowest stack first.</summary>
        private void DropStacks()
        {
            for (int band = _bands.Count - 1; band >= 0; band--)
            {
                for (long mask = _awake.Mask(band); mask != 0; mask ^= Bits.Highest(mask))
                {
                    DropStack(_bands.Last(band, mask));
                }
                _awake.SetMask(band, 0);
            }
        }

        private void DropStack(int lowest)
        {
            DropStack(lowest, RestingPlace(lowest, _grid.BlockAt[lowest]));
        }

        private void DropStack(int from, int to)
        {
            var topology = _grid.Topology;
            while (to != from && !_grid.IsEmpty(from))
            {
                int dropped = topology.HasGaps ? 0 : _grid.DropOrdinary(from, to, _listener);
                if (dropped > 0)
                {
                    from -= dropped;
                    to -= dropped;
                }
                else
                {
                    _listener.Falling(from, from + _geometry.Cols, to);
                    _grid.Move(from, to);
                    from = topology.Above[from];
                    to = topology.Above[to];
                }
                if (from < 0 || !CanLeave(from))
                {
                    return;
                }
                // Only an ingredient can be caught on the way that the block below it has just taken.
                to = Blocks.IsIngredient(_grid.BlockAt[from]) ? RestingPlace(from, _grid.BlockAt[from]) : to;
            }
        }
    }
}
