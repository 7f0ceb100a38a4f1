using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>What the cells' kinds and markers imply, worked out once. It never changes, so a state's copies share it.</summary>
    internal sealed class Topology
    {
        /// <summary>The cells that can hold a block.</summary>
        public CellSet Solid { get; }

        /// <summary>For each cell, where its routes land, the first choice first.</summary>
        public int[][] Routes { get; }

        /// <summary>For each route, the first cell that it enters: its landing, or a conduit that leads straight there.</summary>
        public int[][] RouteEntries { get; }

        /// <summary>For each cell, the cells that have a route to it.</summary>
        public int[][] Feeders { get; }

        /// <summary>The spawners in order, and the cell that each one fills.</summary>
        public int[] Spawners { get; }

        public int[] SpawnerLandings { get; }
        public int[] Exits { get; }

        /// <summary>Each belt's cells, in the order of travel.</summary>
        public int[][] Belts { get; }

        /// <summary>Whether every block falls straight down, so that no routes compete and none comes back to a cell.</summary>
        public bool Straight { get; }

        /// <summary>Whether a fall can pass over a cell or stop at a wall, so that the cell below is not always the next.</summary>
        public bool HasGaps { get; }

        public bool HasWalls { get; }

        // The cells with a wall on that side.
        public CellSet WallsRight { get; }
        public CellSet WallsBelow { get; }

        /// <summary>The cells that were given a hidden item.</summary>
        public int[] Items { get; }

        public bool HasCannons { get; }

        /// <summary>Where blocks fall straight: for each cell the next one down, and the next one up, that a block falls through.</summary>
        public int[] Below { get; }

        public int[] Above { get; }

        /// <summary>Whether blocks fall straight, and every spawner is a cell that no block falls into.</summary>
        public bool SpawnersHeadShafts { get; }

        public CellSet SpawnerCells { get; }

        private readonly bool[] _holes;
        private readonly Geometry _geometry;
        private readonly BoardConfig _config;
        private readonly ValueList<CellState> _cells;

        /// <summary>Takes the cells in order, without their layers. Refuses belts that feed one cell.</summary>
        public Topology(Geometry geometry, IReadOnlyList<CellState> cells, BoardConfig config)
        {
            _geometry = geometry;
            _config = config;
            _cells = cells.ToValueList();
            Solid = new CellSet(geometry);
            _holes = new bool[geometry.Size];
            for (int cell = 0; cell < _holes.Length; cell++)
            {
                _holes[cell] = cells[cell].Kind == CellKind.Blocked;
            }
            WallsRight = SetOf(cell => cells[cell].WallRight != null);
            WallsBelow = SetOf(cell => cells[cell].WallBelow != null);
            HasWalls = !WallsRight.IsEmpty() || !WallsBelow.IsEmpty();
            Items = Where(cell => cells[cell].Item != null);
            Routes = new int[geometry.Size][];
            RouteEntries = new int[geometry.Size][];
            bool plain = true;
            for (int cell = 0; cell < geometry.Size; cell++)
            {
                var state = cells[cell];
                Solid.Set(cell, state.Kind.HoldsBlock());
                plain &= state.Portal == null && state.Flow.Equals(CellState.DefaultFlow);
                FindRoutes(cell);
            }
            Straight = plain;
            Feeders = Invert(Routes);
            bool marked = cells.Any(cell => cell.Spawner && cell.Kind != CellKind.Blocked);
            // A top-row hole that lets blocks through would feed the same cell as a cannon below it, and take its place.
            Spawners = Where(cell => Spawns(cell, marked)
                    && Landing(cell, Dir.Down) != Geometry.Nowhere
                    && !(_holes[cell] && Spawns(Landing(cell, Dir.Down), marked)));
            SpawnerLandings =
                    Spawners.Select(cell => Landing(cell, Dir.Down)).ToArray();
            HasGaps = HasWalls || Where(LetsThrough).Length > 0;
            HasCannons = cells.Any(cell => cell.Cannon != null);
            Below = FirstOfEach(Routes);
            Above = FirstOfEach(Feeders);
            SpawnersHeadShafts = Straight
                    && Spawners.SequenceEqual(SpawnerLandings)
                    && Spawners.All(cell => Feeders[cell].Length == 0);
            SpawnerCells = new CellSet(geometry);
            foreach (var item in Spawners)
            {
                SpawnerCells.Add(item);
            }
            Exits = Where(cell => cells[cell].Exit && Solid.Has(cell));
            Belts = BeltPaths.Trace(geometry, cells);
        }

        public Topology With(IReadOnlyList<CellState> changed) =>
            new Topology(_geometry, changed, _config);

        /// <summary>The cells as they were when it was made.</summary>
        public IReadOnlyList<CellState> Cells() => _cells;

        public bool IsHole(int cell) => _holes[cell];

        public bool IsExit(int cell) => _cells[cell].Exit;

        /// <summary>Whether a wall parts two neighbours. Diagonal ones are parted if both ways round the corner are.</summary>
        public bool IsWalled(int from, int to)
        {
            if (!HasWalls || !_geometry.Adjacent(from, to, true))
            {
                return false;
            }
            int dx = _geometry.X(to) - _geometry.X(from);
            if (dx == 0 || to == from + dx)
            {
                return (dx == 0 ? WallsBelow : WallsRight).Has(Math.Min(from, to));
            }
            return (IsWalled(from, from + dx) || IsWalled(from + dx, to))
                    && (IsWalled(from, to - dx) || IsWalled(to - dx, to));
        }

        /// <summary>Whether blocks pass through the cell without resting there.</summary>
        public bool LetsThrough(int cell) =>
            _cells[cell].Kind == CellKind.Conduit || (_holes[cell] && _config.FallThroughHoles);

        private bool Spawns(int cell, bool anyMarked)
        {
            if (!_holes[cell] && (_cells[cell].Spawner || _cells[cell].Cannon != null))
            {
                return true;
            }
            return _config.Spawners switch
            {
                SpawnerRule.Marked => !anyMarked && cell < _geometry.Cols,
                SpawnerRule.TopRow => cell < _geometry.Cols,
                SpawnerRule.ColumnTops => !_holes[cell]
                                        && Enumerable.Range(1, _geometry.Y(cell)).All(up => _holes[cell - up * _geometry.Cols]),
            };
        }

        private void FindRoutes(int cell)
        {
            var state = _cells[cell];
            int[] entries = new int[state.Flow.Count + 1];
            int[] landings = new int[entries.Length];
            int count = 0;
            var portal = state.Portal;
            for (int i = portal == null ? 0 : -1; i < state.Flow.Count && state.Kind.HoldsBlock(); i++)
            {
                Dir dir = i < 0 ? Dir.Down : state.Flow[i];
                entries[count] = i < 0 && portal != null ? _geometry.Cell(portal) : Step(cell, dir);
                landings[count] = Landing(entries[count], dir);
                if (landings[count] != Geometry.Nowhere)
                {
                    count++;
                }
            }
            Routes[cell] = Arrays.CopyOf(landings, count);
            RouteEntries[cell] = Arrays.CopyOf(entries, count);
        }

        /// <summary>Where a block that enters a cell in this direction can first rest, past any conduits.</summary>
        private int Landing(int entry, Dir dir)
        {
            int cell = entry;
            while (cell != Geometry.Nowhere && LetsThrough(cell))
            {
                cell = Step(cell, dir);
            }
            return cell == Geometry.Nowhere || IsHole(cell) ? Geometry.Nowhere : cell;
        }

        private int Step(int cell, Dir dir)
        {
            int to = _geometry.Step(cell, dir);
            return to == Geometry.Nowhere || IsWalled(cell, to) ? Geometry.Nowhere : to;
        }

        private CellSet SetOf(Func<int, bool> test)
        {
            CellSet set = new CellSet(_geometry);
            foreach (var item in Where(test))
            {
                set.Add(item);
            }
            return set;
        }

        private int[] Where(Func<int, bool> test) =>
            Enumerable.Range(0, _geometry.Size).Where(test).ToArray();

        private static int[] FirstOfEach(int[][] lists) =>
            lists
                    .Select(list => list.Length == 0 ? Geometry.Nowhere : list[0])
                    .ToArray();

        private static int[][] Invert(int[][] routes)
        {
            int[][] feeders = routes.Select(_ => Array.Empty<int>()).ToArray();
            for (int from = 0; from < routes.Length; from++)
            {
                foreach (int to in routes[from])
                {
                    feeders[to] = Arrays.CopyOf(feeders[to], feeders[to].Length + 1);
                    feeders[to][feeders[to].Length - 1] = from;
                }
            }
            return feeders;
        }
    }
}
