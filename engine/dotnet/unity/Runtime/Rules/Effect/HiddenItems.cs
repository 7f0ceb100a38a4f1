namespace Gemwright.Rules
{
    /// <summary>Collects the items that no layer covers any more.</summary>
    internal sealed record HiddenItems(State State, Hits Hits, RulesListener Listener)
    {
        public void Collect()
        {
            var grid = State.Grid;
            foreach (int cell in grid.Topology.Items)
            {
                var item = grid.Cells[cell].Item;
                if (item != null && IsBare(cell, item))
                {
                    grid.Refit(cell, grid.Cells[cell] with { Item = null });
                    Listener.Uncovered(cell, item);
                    Hits.Count(cell, State.Goals.Named(GoalType.UncoverItems, item.Kind));
                }
            }
        }

        /// <summary>A layer that nothing can damage hides nothing.</summary>
        private bool IsBare(int corner, HiddenItem item)
        {
            for (int i = 0; i < item.Width * item.Height; i++)
            {
                int cell = State.Geometry.Step(corner, i % item.Width, i / item.Width);
                for (int depth = 0; cell != Geometry.Nowhere && depth < State.Grid.Layers.Count(cell); depth++)
                {
                    if (Covers.Has(State.Grid.Layers.At(cell, depth), HitFilters.All))
                    {
                        return false;
                    }
                }
            }
            return true;
        }
    }
}
