using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>Chains conveyor cells into belts.</summary>
    internal static class BeltPaths
    {

        /// <summary>Each belt's cells in the order of travel. Open or closed, a belt then moves by turning as a ring.</summary>
        public static int[][] Trace(Geometry geometry, IReadOnlyList<CellState> cells)
        {
            int[] next = new int[geometry.Size];
            int[] previous = new int[geometry.Size];
            Arrays.Fill(next, Geometry.Nowhere);
            Arrays.Fill(previous, Geometry.Nowhere);
            for (int cell = 0; cell < geometry.Size; cell++)
            {
                Dir? dir = cells[cell].Conveyor;
                var far = cells[cell].BeltTo;
                int to = dir == null ? Geometry.Nowhere : far == null ? geometry.Step(cell, dir.Value) : geometry.Cell(far);
                if (to != Geometry.Nowhere && to != cell && cells[to].Conveyor != null)
                {
                    if (previous[to] != Geometry.Nowhere)
                    {
                        throw new BoardException(
                                "layout",
                                "the belts at " + geometry.Place(previous[to]) + " and " + geometry.Place(cell)
                                        + " both feed " + geometry.Place(to));
                    }
                    next[cell] = to;
                    previous[to] = cell;
                }
            }
            List<int[]> belts = new();
            bool[] taken = new bool[geometry.Size];
            int[] belt = new int[geometry.Size];
            for (int cell = 0; cell < geometry.Size; cell++)
            {
                if (next[cell] != Geometry.Nowhere && !taken[cell])
                {
                    int length = 0;
                    for (int at = FirstCell(cell, previous); at != Geometry.Nowhere && !taken[at]; at = next[at])
                    {
                        taken[at] = true;
                        belt[length++] = at;
                    }
                    belts.Add(Arrays.CopyOf(belt, length));
                }
            }
            return belts.ToArray();
        }

        private static int FirstCell(int cell, int[] previous)
        {
            int first = cell;
            while (previous[first] != Geometry.Nowhere && previous[first] != cell)
            {
                first = previous[first];
            }
            return first;
        }
    }
}
