namespace Gemwright.Rules
{
    /// <summary>The detonations of one source: a special, a combo or an action.</summary>
    internal sealed class DetonationSequence
    {
        /// <summary>The cells of the next detonation, which empties it.</summary>
        public CellSet Area { get; }

        private readonly Grid _grid;
        private readonly Hits _hits;
        private readonly RulesListener _listener;
        private int _sourceId;
        private DetonationKind? _kind;
        private int _ownCell;
        private int _otherOwnCell;

        public DetonationSequence(Grid grid, Hits hits, RulesListener listener)
        {
            _grid = grid;
            _hits = hits;
            _listener = listener;
            Area = new CellSet(grid.Geometry);
        }

        /// <summary>Starts a sequence.</summary>
        /// <param name="sourceId">The special's id, or 0 for an action.</param>
        /// <param name="kind">The kind of all its detonations, or null to go by each one's effect.</param>
        /// <param name="ownCell">A cell that must take a hit even if no effect covers it, or <c>Geometry.Nowhere</c>.</param>
        /// <param name="otherOwnCell">Another such.</param>
        public void Begin(int sourceId, DetonationKind? kind, int ownCell, int otherOwnCell)
        {
            _sourceId = sourceId;
            _kind = kind;
            _ownCell = ownCell;
            _otherOwnCell = otherOwnCell;
            Area.Clear();
        }

        /// <summary>Hits the area. The <c>last</c> detonation of a sequence also takes in the own cells that none has covered.</summary>
        public void Detonate(int cell, DetonationKind effect, HitType hit, bool last)
        {
            _ownCell = StillUncovered(_ownCell, last);
            _otherOwnCell = StillUncovered(_otherOwnCell, last);
            Area.Retain(_grid.Topology.Solid);
            _listener.Detonating(_sourceId, cell, _kind ?? effect, Area);
            _hits.Strike(Area, hit);
            Area.Clear();
        }

        private int StillUncovered(int cell, bool last)
        {
            if (cell != Geometry.Nowhere && last)
            {
                Area.Add(cell);
            }
            return cell == Geometry.Nowhere || Area.Has(cell) ? Geometry.Nowhere : cell;
        }
    }
}
