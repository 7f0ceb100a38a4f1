using System.Collections.Generic;

namespace Gemwright.Rules
{
    /// <summary>Describes groups for the journal.</summary>
    internal static class MatchEvents
    {

        public static MatchEvent Of(State state, Groups groups, int group, int depth, MatchCause cause)
        {
            var cells = groups.Places(group);
            List<Block> blocks = new();
            List<MatchEvent.Cover> overlays = new();
            List<MatchEvent.Cover> layers = new();
            foreach (XY at in cells)
            {
                int cell = state.Geometry.Cell(at);
                blocks.Add(state.BlockIn(cell));
                var overlay = state.Overlay(cell);
                if (overlay != null)
                {
                    overlays.Add(new MatchEvent.Cover(at, overlay.Kind, overlay.Hp));
                }
                foreach (CellLayer layer in state.Layers(cell))
                {
                    layers.Add(new MatchEvent.Cover(at, layer.Kind, layer.Hp));
                }
            }
            return new MatchEvent(
                    groups.Shape(group),
                    cells.Count,
                    groups.OrientationOf(group),
                    blocks[0].Color,
                    cells,
                    blocks.ToValueList(),
                    state.Geometry.Place(groups.Pivot(group)),
                    overlays.ToValueList(),
                    layers.ToValueList(),
                    depth,
                    cause);
        }

        /// <summary>The blocks of a match that are gone from their cells.</summary>
        public static IReadOnlyList<Step.Source> Consumed(State state, MatchEvent match)
        {
            List<Step.Source> sources = new();
            for (int i = 0; i < match.Length; i++)
            {
                int cell = state.Geometry.Cell(match.Cells[i]);
                int id = match.Blocks[i].Id;
                if (state.Grid.IsEmpty(cell) || state.Grid.Ids[cell] != id)
                {
                    sources.Add(new Step.Source(id, match.Cells[i]));
                }
            }
            return sources.ToValueList();
        }
    }
}
