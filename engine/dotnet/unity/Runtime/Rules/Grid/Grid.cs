using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The blocks, overlays and layers of every cell, with the indices that make matching and settling fast.</summary>
    internal sealed class Grid
    {

        /// <summary>The key of a cell that cannot match.</summary>
        public const int NoKey = -1;

        // The first three planes of a cell.
        public const int Overlay = 0;
        public const int Block = 1;
        public const int TopLayer = 2;

        /// <summary>Empty bands before and after each key's masks, so that patterns need no edge tests.</summary>
        public const int Pad = 2;

        public Geometry Geometry { get; }
        public Topology Topology { get; set; }

        /// <summary>Each cell without its layers. The list never changes, so a state's copies share it.</summary>
        public IReadOnlyList<CellState> Cells { get; private set; }

        // Read these freely, but change them only through this class, which keeps the indices true.
        public long[] BlockAt { get; }
        public int[] Ids { get; }
        public long[] Overlays { get; }
        public LayerStacks Layers { get; }

        /// <summary>What each cell matches on: cells match when their keys are equal.</summary>
        public int[] Keys { get; }

        /// <summary>For each key below <c>KeyLimit</c>, the masks of its cells, from <c>MaskIndex</c>.</summary>
        public long[] KeyMasks { get; set; }

        public int KeyLimit { get; set; }

        public CellSet Filled { get; }

        /// <summary>The blockers and static blocks.</summary>
        public CellSet Obstacles { get; }

        /// <summary>Those of them that the player cannot move.</summary>
        public CellSet Immovable { get; }

        /// <summary>The static blocks.</summary>
        public CellSet Statics { get; }

        public CellSet Specials { get; }

        /// <summary>The cells with an overlay or a layer.</summary>
        public CellSet Covered { get; }

        /// <summary>The cells whose overlay locks moves.</summary>
        public CellSet Locked { get; }

        /// <summary>The cells whose overlay locks moves or swaps.</summary>
        private readonly CellSet _held;

        /// <summary>The cells whose overlay has a say in whether their block can match.</summary>
        public CellSet MatchAffected { get; }

        /// <summary>Changes with every change that can affect matches or legal moves, so that those can be cached.</summary>
        public long Version { get; set; }

        /// <summary>Whether an overlay was ever placed that has a say in how its block falls or matches.</summary>
        private bool _hasHindrances;

        private readonly PieceTypes _types;
        private readonly Bands _bands;
        private readonly int _keyStride;
        private readonly MatchKeys _matchKeys;

        public Grid(Geometry geometry, Topology topology, PieceTypes types, MergeRules? merge)
        {
            _types = types;
            Cells = topology.Cells();
            Geometry = geometry;
            Topology = topology;
            _matchKeys = MatchKeys.Under(merge);
            BlockAt = new long[geometry.Size];
            Ids = new int[geometry.Size];
            Overlays = new long[geometry.Size];
            Layers = new LayerStacks(geometry.Size);
            Keys = new int[geometry.Size];
            Arrays.Fill(Keys, NoKey);
            _bands = geometry.Bands;
            _keyStride = _bands.Count + Pad;
            KeyMasks = new long[MaskIndex(0)];
            Filled = new CellSet(geometry);
            Obstacles = new CellSet(geometry);
            Immovable = new CellSet(geometry);
            Statics = new CellSet(geometry);
            Specials = new CellSet(geometry);
            Covered = new CellSet(geometry);
            Locked = new CellSet(geometry);
            _held = new CellSet(geometry);
            MatchAffected = new CellSet(geometry);
        }

        /// <summary>Where band 0 of a key's masks lies in <c>KeyMasks</c>. <c>NoKey</c> has masks too, which spares a test.</summary>
        public int MaskIndex(int key) => (key + 1) * _keyStride;

        /// <summary>What this block would match on if it lay in this cell.</summary>
        public int KeyOf(int cell, long block) => _matchKeys.Of(block, Overlays[cell]);

        public bool IsEmpty(int cell) => BlockAt[cell] == Blocks.None;

        /// <summary>The cells of a band that can hold a block and have none.</summary>
        public long Vacant(int band) => Topology.Solid.Mask(band) & ~Filled.Mask(band);

        /// <summary>The cells of a band whose block the player can move.</summary>
        public long Movable(int band) =>
            Filled.Mask(band) & ~Immovable.Mask(band) & ~_held.Mask(band);

        /// <summary>The cells of a band whose block is not fixed.</summary>
        public long Loose(int band) => Filled.Mask(band) & ~Statics.Mask(band) & ~Locked.Mask(band);

        public bool IsMovable(int cell) => (Movable(_bands.Band(cell)) & _bands.Bit(cell)) != 0;

        /// <summary>Whether the cell holds a block that is static or locked, and so never falls.</summary>
        public bool IsFixed(int cell) =>
            !IsEmpty(cell) && (Blocks.IsStatic(BlockAt[cell]) || Covers.Has(Overlays[cell], Covers.LocksMove));

        /// <summary>Puts a block into an empty cell.</summary>
        public void Put(int cell, long block, int id)
        {
            BlockAt[cell] = block;
            Ids[cell] = id;
            int key = KeyOf(cell, block);
            Keys[cell] = key;
            if (key >= KeyLimit)
            {
                KeyLimit = key + 1;
                KeyMasks = KeyMasks.Length < MaskIndex(KeyLimit) ? Arrays.CopyOf(KeyMasks, MaskIndex(KeyLimit)) : KeyMasks;
            }
            FlipIndices(cell, block, key);
        }

        /// <summary>As <c>Put</c>, for a plain block of a colour.</summary>
        public void PutPlain(int cell, int color, int id)
        {
            if (color >= KeyLimit || IsHindered(cell, cell))
            {
                Put(cell, Blocks.Plain(color), id);
                return;
            }
            BlockAt[cell] = Blocks.Plain(color);
            Ids[cell] = id;
            Keys[cell] = color;
            FlipOrdinary(cell, color);
        }

        /// <summary>As <c>Remove</c>, for a cell that holds an ordinary block and is this bit of its band.</summary>
        public void RemoveOrdinary(int cell, int band, long bit)
        {
            Filled.Flip(band, bit);
            KeyMasks[MaskIndex(Keys[cell]) + band] ^= bit;
            Version++;
            BlockAt[cell] = Blocks.None;
            Keys[cell] = NoKey;
        }

        /// <summary>Takes away the cell's block, if it has one.</summary>
        public void Remove(int cell)
        {
            if (!IsEmpty(cell))
            {
                FlipIndices(cell, BlockAt[cell], Keys[cell]);
                BlockAt[cell] = Blocks.None;
                Keys[cell] = NoKey;
            }
        }

        /// <summary>Changes the traits of the cell's block, which keeps its id.</summary>
        public void Change(int cell, long block)
        {
            Remove(cell);
            Put(cell, block, Ids[cell]);
        }

        /// <summary>Moves a block into an empty cell.</summary>
        public void Move(int from, int to)
        {
            long block = BlockAt[from];
            if (IsHindered(from, to))
            {
                Remove(from);
                Put(to, block, Ids[from]);
                return;
            }
            int key = Keys[from];
            BlockAt[from] = Blocks.None;
            Keys[from] = NoKey;
            BlockAt[to] = block;
            Keys[to] = key;
            Ids[to] = Ids[from];
            FlipIndices(from, block, key);
            FlipIndices(to, block, key);
        }

        /// <summary>
        /// Moves the block of one cell down to an empty one, and after it those on top of it for as long as they are ordinary and
        /// not hindered. Returns how many cells back the first that stays is. No conduit may lie on the way.
        /// </summary>
        public int DropOrdinary(int from, int to, RulesListener listener)
        {
            // Held in locals, and with few tests, because more than a third of all work on cells is done here.
            long[] blocks = BlockAt;
            long[] masks = KeyMasks;
            int[] slots = _bands.Slots;
            int cols = Geometry.Cols;
            int first = from;
            for (; from >= 0 && Blocks.IsOrdinary(blocks[from]) && !IsHindered(from, to); from -= cols, to -= cols)
            {
                listener.Falling(from, from + cols, to);
                int key = Keys[from];
                blocks[to] = blocks[from];
                Keys[to] = key;
                Ids[to] = Ids[from];
                blocks[from] = Blocks.None;
                Keys[from] = NoKey;
                int left = slots[from];
                int entered = slots[to];
                int index = MaskIndex(key);
                masks[index + (left >> 6)] ^= 1L << left;
                masks[index + (entered >> 6)] ^= 1L << entered;
                Filled.Flip(left >> 6, 1L << left);
                Filled.Flip(entered >> 6, 1L << entered);
            }
            Version++;
            return first - from;
        }

        /// <summary>False while no overlay has ever locked or shielded a block.</summary>
        public bool HasHindrances() => _hasHindrances;

        private bool IsHindered(int from, int to) =>
            _hasHindrances
                    && Covers.Has(Overlays[from] | Overlays[to], Covers.LocksMove | Covers.LocksMatch | Covers.Absorbs);

        /// <summary>Exchanges the blocks of two cells that have one.</summary>
        public void Exchange(int a, int b)
        {
            long block = BlockAt[a];
            int id = Ids[a];
            if (IsHindered(a, b))
            {
                Remove(a);
                Move(b, a);
                Put(b, block, id);
                return;
            }
            int key = Keys[a];
            FlipIndices(a, block, key);
            Move(b, a);
            BlockAt[b] = block;
            Keys[b] = key;
            Ids[b] = id;
            FlipIndices(b, block, key);
        }

        /// <summary>Changes a cell's fittings in a way that no block's route depends on, such as a cannon's queue.</summary>
        public void Refit(int cell, CellState changed)
        {
            var cells = Cells.ToArray();
            cells[cell] = changed;
            Cells = cells;
        }

        /// <summary>Changes the cells, and works out the routes again.</summary>
        public void Reroute(IReadOnlyList<CellState> changed)
        {
            Topology = Topology.With(changed);
            Cells = Topology.Cells();
            Version++;
        }

        /// <summary>The cell of the large block that covers this one, which is its top left; or else this very cell.</summary>
        public int Anchor(int cell) =>
            Blocks.IsPart(BlockAt[cell]) ? cell - Pieces.Counter(BlockAt[cell]) : cell;

        /// <summary>As <c>Put</c>, for a block of any size, all of whose cells are empty.</summary>
        public void PutWhole(int cell, long block, int id)
        {
            Put(cell, block, id);
            var type = _types.Of(block);
            for (int i = 1; i < type.Width() * type.Height(); i++)
            {
                int back = i / type.Width() * Geometry.Cols + i % type.Width();
                Put(cell + back, _types.Part(back), 0);
            }
        }

        /// <summary>Takes away the block that covers this cell, from all its cells.</summary>
        public void RemoveWhole(int cell)
        {
            int anchor = Anchor(cell);
            var type = _types.Of(BlockAt[anchor]);
            for (int i = 0; i < type.Width() * type.Height(); i++)
            {
                Remove(anchor + i / type.Width() * Geometry.Cols + i % type.Width());
            }
        }

        /// <summary>How many places for a piece the cell has: its overlay, its block, and then its layers from the top down.</summary>
        public int Planes(int cell) => 2 + Layers.Count(cell);

        /// <summary>The piece in one of the cell's <c>Planes</c>, or 0.</summary>
        public long Piece(int cell, int plane) =>
            plane == Overlay
                    ? Overlays[cell]
                    : plane == Block ? BlockAt[cell] : Layers.At(cell, Layers.Count(cell) + 1 - plane);

        public void MarkDamaged(int cell, int plane, bool damaged)
        {
            long marked = Pieces.WithDamaged(Piece(cell, plane), damaged);
            if (plane == Overlay)
            {
                Overlays[cell] = marked;
            }
            else if (plane == Block)
            {
                BlockAt[cell] = marked;
            }
            else
            {
                Layers.Set(cell, Layers.Count(cell) + 1 - plane, marked);
            }
        }

        public void SetOverlay(int cell, long overlay)
        {
            Overlays[cell] = overlay;
            Locked.Set(cell, Covers.Has(overlay, Covers.LocksMove));
            var traits = overlay == Covers.None ? null : _types.Of(overlay).Overlay;
            _held.Set(cell, Locked.Has(cell) || (traits != null && traits.LocksSwap));
            MatchAffected.Set(cell, Covers.Has(overlay, Covers.LocksMatch | Covers.Absorbs));
            _hasHindrances |= MatchAffected.Has(cell) || Locked.Has(cell);
            IndexCovers(cell);
            if (!IsEmpty(cell))
            {
                Change(cell, BlockAt[cell]);
            }
        }

        public void PushLayer(int cell, long layer)
        {
            Layers.Push(cell, layer);
            IndexCovers(cell);
        }

        public void PushLayerUnder(int cell, long layer)
        {
            PushLayer(cell, layer);
            for (int depth = Layers.Count(cell) - 1; depth > 0; depth--)
            {
                Layers.Set(cell, depth, Layers.At(cell, depth - 1));
            }
            Layers.Set(cell, 0, layer);
        }

        public void PopLayer(int cell)
        {
            Layers.Pop(cell);
            IndexCovers(cell);
        }

        public void CopyFrom(Grid other)
        {
            Topology = other.Topology;
            Cells = other.Cells;
            int size = Geometry.Size;
            Array.Copy(other.BlockAt, 0, BlockAt, 0, size);
            Array.Copy(other.Ids, 0, Ids, 0, size);
            Array.Copy(other.Overlays, 0, Overlays, 0, size);
            Array.Copy(other.Keys, 0, Keys, 0, size);
            Layers.CopyFrom(other.Layers);
            KeyMasks = KeyMasks.Length < other.KeyMasks.Length ? new long[other.KeyMasks.Length] : KeyMasks;
            Array.Copy(other.KeyMasks, 0, KeyMasks, 0, other.KeyMasks.Length);
            Arrays.Fill(KeyMasks, other.KeyMasks.Length, KeyMasks.Length, 0);
            KeyLimit = other.KeyLimit;
            Filled.CopyFrom(other.Filled);
            Obstacles.CopyFrom(other.Obstacles);
            Immovable.CopyFrom(other.Immovable);
            Statics.CopyFrom(other.Statics);
            Specials.CopyFrom(other.Specials);
            Covered.CopyFrom(other.Covered);
            Locked.CopyFrom(other.Locked);
            _held.CopyFrom(other._held);
            MatchAffected.CopyFrom(other.MatchAffected);
            _hasHindrances = other._hasHindrances;
            Version++;
        }

        private void IndexCovers(int cell)
        {
            Covered.Set(cell, Overlays[cell] != Covers.None || Layers.Count(cell) > 0);
        }

        /// <summary>Enters the cell's block into the indices, or takes it out of them if it is in.</summary>
        private void FlipIndices(int cell, long block, int key)
        {
            FlipOrdinary(cell, key);
            if (!Blocks.IsOrdinary(block))
            {
                int band = _bands.Band(cell);
                long bit = _bands.Bit(cell);
                bool blocker = Blocks.IsBlocker(block);
                Obstacles.Flip(band, blocker || Blocks.IsStatic(block) ? bit : 0);
                Immovable.Flip(
                        band,
                        Blocks.IsStatic(block) || (blocker && !_types.Traits(block).Swappable) ? bit : 0);
                Statics.Flip(band, Blocks.IsStatic(block) ? bit : 0);
                Specials.Flip(band, Blocks.IsSpecial(block) ? bit : 0);
            }
        }

        private void FlipOrdinary(int cell, int key)
        {
            int slot = _bands.Slots[cell];
            Filled.Flip(slot >> 6, 1L << slot);
            KeyMasks[MaskIndex(key) + (slot >> 6)] ^= 1L << slot;
            Version++;
        }
    }
}
