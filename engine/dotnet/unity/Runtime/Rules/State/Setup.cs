using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>A level before the deal: what is placed, and which cells wait for a block or a colour.</summary>
    internal sealed class Setup
    {
        /// <summary>Takes a cell for each place, row by row. Pieces on holes and conduits are left out.</summary>
        public Setup(BoardConfig config, IReadOnlyList<PlacedCell> cells)
        {
            Placed = new State(config, cells.Select(placed => placed.Cell).ToList());
            Uncolored = new long[cells.Count];
            var waiting = new List<int>();
            for (int cell = 0; cell < cells.Count; cell++)
            {
                foreach (var block in cells[cell].Cell.Cannon?.Queue ?? ValueList<BlockInit>.Empty)
                {
                    Placed.Types.Pack(block);
                }
                if (Placed.HoldsBlocks(cell) && Place(cell, cells[cell]) && Placed.Grid.IsEmpty(cell))
                {
                    waiting.Add(cell);
                }
            }
            Waiting = waiting.ToArray();
        }

        /// <summary>The board with everything but the waiting cells' blocks.</summary>
        public State Placed { get; }

        /// <summary>The cells to be dealt, in order.</summary>
        public int[] Waiting { get; }

        /// <summary>By cell, the placed block that waits for its colour, if any.</summary>
        public long[] Uncolored { get; }

        /// <summary>Places a cell's pieces, and returns whether it still waits for the deal.</summary>
        private bool Place(int cell, PlacedCell content)
        {
            Placed.SetOverlay(cell, content.Overlay);
            Placed.SetLayers(cell, content.Cell.Layers);
            if (content.Block == null)
            {
                return !content.Empty;
            }
            var block = Placed.Arriving(content.Block);
            Placed.RequireRoom("cells.block", cell, block);
            if (block.Color != null)
            {
                Placed.SetBlock(cell, new Block(0, block));
                return false;
            }
            Uncolored[cell] = Placed.Types.Pack(block);
            return true;
        }
    }
}
