using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// All that play depends on. Its public methods read and set pieces as model values, with no rules applied and no checks.
    ///
    /// A state and its copies share a table of types, so they belong to one thread.
    /// </summary>
    internal sealed class State
    {
        public BoardConfig Config { get; }
        public Geometry Geometry { get; }
        public Progress Progress { get; }

        public PieceTypes Types { get; }
        public GoalIndex Goals { get; }
        public Grid Grid { get; }

        /// <summary>An empty board with these cells, whose layers are ignored.</summary>
        public State(BoardConfig config, IReadOnlyList<CellState> cells)
        {
            Config = config;
            Geometry = new Geometry(config.Cols, config.Rows);
            Progress = new Progress(config, new RuleCounters());
            Types = new PieceTypes();
            Goals = new GoalIndex(config.Goals, Types);
            Grid = new Grid(Geometry, new Topology(Geometry, WithoutLayers(cells), config), Types, config.Merge);
        }

        private State(State other)
        {
            Config = other.Config;
            Geometry = other.Geometry;
            Progress = new Progress(Config, new RuleCounters(other.Progress.Counters));
            Types = other.Types;
            Goals = other.Goals;
            Grid = new Grid(Geometry, other.Grid.Topology, Types, Config.Merge);
            CopyFrom(other);
        }

        /// <summary>An independent copy.</summary>
        public State Copy() => new State(this);

        /// <summary>Becomes equal to a state that shares its origin with this one.</summary>
        public void CopyFrom(State other)
        {
            Grid.CopyFrom(other.Grid);
            Progress.CopyFrom(other.Progress);
        }

        /// <summary>Whether a copy has the same score and the same pieces in the same cells, whatever their ids.</summary>
        public bool LooksLike(State copy)
        {
            for (int cell = 0; cell < Geometry.Size; cell++)
            {
                if (Grid.BlockAt[cell] != copy.Grid.BlockAt[cell]
                        || Grid.Overlays[cell] != copy.Grid.Overlays[cell]
                        || !Layers(cell).Equals(copy.Layers(cell)))
                {
                    return false;
                }
            }
            return Progress.Score == copy.Progress.Score;
        }

        /// <summary>Whether a block can rest in this cell.</summary>
        public bool HoldsBlocks(int cell) => Grid.Topology.Solid.Has(cell);

        /// <summary>The cell's block, or null. A large one is in its top left cell alone.</summary>
        public Block? Block(int cell) =>
            Grid.IsEmpty(cell) || Blocks.IsPart(Grid.BlockAt[cell]) ? null : BlockIn(cell);

        /// <summary>Replaces the block that covers the cell. The other cells of a large one must be empty.</summary>
        public void SetBlock(int cell, Block? block)
        {
            long packed = block == null ? Blocks.None : Types.Pack(block.Init);
            Grid.RemoveWhole(cell);
            if (block != null)
            {
                Grid.PutWhole(cell, packed, block.Id);
            }
        }

        /// <summary>Refuses a block unless all its cells are on the board, hold blocks and are empty.</summary>
        public void RequireRoom(string field, int cell, BlockInit block)
        {
            for (int i = 0; i < block.Width * block.Height; i++)
            {
                int other = Geometry.Step(cell, i % block.Width, i / block.Width);
                if (other == Geometry.Nowhere || !HoldsBlocks(other) || !Grid.IsEmpty(other))
                {
                    throw new BoardException(field, "there is no room for the block at " + Geometry.Place(cell));
                }
            }
        }

        /// <summary>The cell's overlay, or null.</summary>
        public OverlayEntry? Overlay(int cell) =>
            Grid.Overlays[cell] == Covers.None ? null : Types.Overlay(Grid.Overlays[cell]);

        /// <summary>Replaces the cell's overlay.</summary>
        public void SetOverlay(int cell, OverlayEntry? overlay)
        {
            Grid.SetOverlay(cell, overlay == null ? Covers.None : Types.Pack(overlay));
        }

        /// <summary>The cell with its layers.</summary>
        public CellState Cell(int cell)
        {
            var bare = Grid.Cells[cell];
            return Grid.Layers.Count(cell) == 0
                    ? bare
                    : bare with { Layers = Layers(cell) };
        }

        /// <summary>The cell's layers, the top one last.</summary>
        public ValueList<CellLayer> Layers(int cell)
        {
            List<CellLayer> layers = new();
            for (int depth = 0; depth < Grid.Layers.Count(cell); depth++)
            {
                layers.Add(Types.Layer(Grid.Layers.At(cell, depth)));
            }
            return layers.ToValueList();
        }

        /// <summary>Replaces the cell's layers.</summary>
        public void SetLayers(int cell, IReadOnlyList<CellLayer> layers)
        {
            while (Grid.Layers.Count(cell) > 0)
            {
                Grid.PopLayer(cell);
            }
            foreach (CellLayer layer in layers)
            {
                Grid.PushLayer(cell, Types.Pack(layer));
            }
        }

        /// <summary>Replaces every cell, layers included. One that can no longer hold a block loses its pieces.</summary>
        /// <exception cref="BoardException">Before any change, if two belts feed one cell.</exception>
        public void SetCells(IReadOnlyList<CellState> cells)
        {
            var bare = WithoutLayers(cells);
            if (!bare.SequenceEqual(Grid.Cells))
            {
                Grid.Reroute(bare);
            }
            for (int cell = 0; cell < Geometry.Size; cell++)
            {
                SetLayers(cell, HoldsBlocks(cell) ? cells[cell].Layers : ValueList<CellLayer>.Empty);
                if (!HoldsBlocks(cell))
                {
                    Grid.RemoveWhole(cell);
                    Grid.SetOverlay(cell, Covers.None);
                }
            }
        }

        /// <summary>The block as it comes into this game: where specials are colourless, one is dealt no colour.</summary>
        public BlockInit Arriving(BlockInit block) =>
            Config.ColorlessSpecials && block.Special != null && block.Color == null
                    ? block with { Color = BlockInit.Colorless }
                    : block;

        /// <summary>Sets each goal that wants none of a kind left to the number on the board, and returns whether any changed.</summary>
        public bool RecountGoals()
        {
            bool changed = false;
            for (long goal = Goals.NoneLeft; goal != 0; goal &= goal - 1)
            {
                int index = Bits.TrailingZeros(goal);
                long count = 0;
                for (int cell = 0; cell < Geometry.Size; cell++)
                {
                    count += (Bits.ShiftRight(Goals.OfType(Grid.BlockAt[cell]), index) & 1)
                            + (Bits.ShiftRight(Goals.OfType(Grid.Overlays[cell]), index) & 1);
                    for (int depth = 0; depth < Grid.Layers.Count(cell); depth++)
                    {
                        count += Bits.ShiftRight(Goals.OfType(Grid.Layers.At(cell, depth)), index) & 1;
                    }
                }
                changed |= count != Progress.Remaining(index);
                Progress.SetRemaining(index, count);
            }
            return changed;
        }

        /// <summary>The counters that are not 0, by name, with one for each piece that remembers damage.</summary>
        public SortedDictionary<string, int> Counters()
        {
            var named = Progress.Counters.ToMap();
            for (int cell = 0; cell < Geometry.Size && Types.HasIntricate; cell++)
            {
                for (int plane = 0; plane < Grid.Planes(cell); plane++)
                {
                    if (Pieces.WasDamaged(Grid.Piece(cell, plane)))
                    {
                        named[DamageMark(cell, plane)] = 1;
                    }
                }
            }
            return named;
        }

        /// <summary>Replaces the <c>Counters</c>, once the pieces are in place.</summary>
        public void SetCounters(IDictionary<string, int> counters)
        {
            Dictionary<string, int> named = new(counters);
            for (int cell = 0; cell < Geometry.Size && Types.HasIntricate; cell++)
            {
                for (int plane = 0; plane < Grid.Planes(cell); plane++)
                {
                    if (Types.Of(Grid.Piece(cell, plane)).RemembersDamage)
                    {
                        Grid.MarkDamaged(cell, plane, named.Remove(DamageMark(cell, plane)));
                    }
                }
            }
            Progress.Counters.SetAll(named);
        }

        private string DamageMark(int cell, int plane) => "damagedAt:" + Geometry.Place(cell) + "," + plane;

        /// <summary>The open goals that count an item under this cell.</summary>
        public long ItemGoals(int cell)
        {
            long counted = 0;
            foreach (int corner in Grid.Topology.Items)
            {
                var item = Grid.Cells[corner].Item;
                if (item != null && Geometry.IsWithin(cell, corner, item.Width, item.Height))
                {
                    counted |= Goals.Named(GoalType.UncoverItems, item.Kind);
                }
            }
            return counted & Progress.OpenGoals;
        }

        /// <summary>The overlay kinds that were damaged since the last turn tick, in alphabetical order.</summary>
        public ValueList<string> DamagedOverlays() =>
            Progress.DamagedKinds.Select(Types.Kind).OrderBy(kind => kind, StringComparer.Ordinal).ToValueList();

        /// <summary>Replaces the <c>DamagedOverlays</c>.</summary>
        public void SetDamagedOverlays(IReadOnlyList<string> kinds)
        {
            Progress.DamagedKinds.Clear();
            foreach (string kind in kinds)
            {
                Progress.DamagedKinds.Add(Types.KindIndex(kind));
            }
        }

        /// <summary>The block of a cell that has one.</summary>
        public Block BlockIn(int cell) => new Block(Grid.Ids[cell], Types.Block(Grid.BlockAt[cell]));

        /// <summary>Puts a new block, with the next id, into an empty cell.</summary>
        public void Create(int cell, long block)
        {
            Grid.Put(cell, block, Progress.NextId++);
        }

        private static List<CellState> WithoutLayers(IReadOnlyList<CellState> cells)
        {
            List<CellState> bare = new();
            foreach (CellState cell in cells)
            {
                bare.Add(
                        cell.Layers.Count == 0
                                ? cell
                                : cell with { Layers = ValueList<CellLayer>.Empty });
            }
            return bare;
        }
    }
}
