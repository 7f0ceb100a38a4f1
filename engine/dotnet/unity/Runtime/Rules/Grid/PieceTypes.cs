using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// The table of a game's piece types, which packs and unpacks pieces. It only ever grows, so a state's copies share it.
    /// </summary>
    internal sealed class PieceTypes
    {
        private PieceType[] _types = new PieceType[8];
        private int _count;
        private readonly Dictionary<PieceDef, int> _indices = new();
        private readonly List<string> _kinds = new();


        /// <summary>Blocks that are alike share their traits, of which a long cascade would otherwise hold a million copies.</summary>
        private readonly Dictionary<long, BlockInit> _unpacked = new();

        /// <summary>Whether some type needs more of a hit than a look at its filter. Until one does, hits take a quicker way.</summary>
        public bool HasIntricate { get; set; }

        public bool HasSwapReactions { get; set; }

        /// <summary>Every reaction of every type.</summary>
        public List<PackedReaction> Reactions { get; } = new();

        /// <summary>Those of them that ask whether a kind was damaged.</summary>
        public List<PackedReaction> DamageWatchers { get; } = new();

        private readonly Dictionary<(string, Reaction), PackedReaction> _reactionsByName = new();
        private readonly long _part;

        public PieceTypes()
        {
            // A plain block has type 0. The filler comes next, with a width that no real block has.
            Pack(new BlockInit());
            _part = Pack(new BlockInit
            {
                Kind = BlockKind.Blocker,
                Color = BlockInit.Colorless,
                Matchable = false,
                IsStatic = true,
                HitFilter = ValueList<HitType>.Empty,
                Width = 0
            });
        }

        /// <summary>The filler of a large block that lies this many cells back.</summary>
        public long Part(int back) => Pieces.WithCounter(_part, back);

        public long PackAny(PieceDef piece) =>
            piece is BlockInit block
                    ? Pack(block)
                    : piece is OverlayEntry overlay ? Pack(overlay) : Pack((CellLayer)piece);

        public PieceDef UnpackAny(long piece) =>
            Of(piece).Block != null ? Block(piece) : Of(piece).Overlay != null ? Overlay(piece) : Layer(piece);

        /// <summary>The block with one of its several colours struck off.</summary>
        public long WithoutColor(long block, int color)
        {
            var type = Of(block);
            if (type.StruckOff[color] == 0)
            {
                var left = Block(block).Colors.ToList();
                left.Remove(color);
                type.StruckOff[color] =
                        Pieces.Type(Pack(Block(block) with { Colors = left.ToValueList() }));
            }
            return Pieces.WithType(block, type.StruckOff[color]);
        }

        public int Count() => _count;

        public PieceType Get(int index) => _types[index];

        public PieceType Of(long piece) => _types[Pieces.Type(piece)];

        /// <summary>What the blocks of this one's type share.</summary>
        public BlockInit Traits(long block) => Of(block).Block!;

        /// <summary>The special of a block that has one.</summary>
        public SpecialDef SpecialOf(long block) => Of(block).Special!;

        /// <summary>The number of an overlay's or a layer's kind.</summary>
        public int KindIndex(string kind)
        {
            if (!_kinds.Contains(kind))
            {
                _kinds.Add(kind);
            }
            return _kinds.IndexOf(kind);
        }

        public string Kind(int index) => _kinds[index];

        /// <summary>Packs a block, colourless if its colour is still to be dealt.</summary>
        public long Pack(BlockInit block)
        {
            int? counter = block.Timer == null
                    ? block.BombTimer
                    : block.TimerLeft ?? block.Timer;
            var shared = block with
            {
                Color = BlockInit.Colorless,
                Hp = 1,
                Tier = 0,
                BombTimer = block.BombTimer == null
                ? null : 0,
                TimerLeft = null
            };
            long packed = Pieces.WithType(Blocks.Pack(block), IndexOf(shared));
            return counter == null ? packed : Pieces.WithCounter(packed, counter.Value);
        }

        public long Pack(OverlayEntry overlay)
        {
            var shared = overlay with { Hp = 1 };
            return Pieces.WithType(Covers.Pack(overlay), IndexOf(shared));
        }

        public long Pack(CellLayer layer)
        {
            var shared = layer with { Hp = 1 };
            return Pieces.WithType(Covers.Pack(layer), IndexOf(shared));
        }

        /// <summary>A normal block turned into this special.</summary>
        public long AsSpecial(long block, SpecialDef special)
        {
            if (!Of(block).Converted.TryGetValue(special, out int type))
            {
                type = Pieces.Type(Pack(Block(block) with { Special = special }));
                Of(block).Converted[special] = type;
            }
            return Pieces.WithType(Blocks.AsSpecial(block), type);
        }

        public BlockInit Block(long block)
        {
            long bare = Pieces.WithDamaged(Pieces.WithCounter(block, Pieces.NoCounter), false);
            var traits = _unpacked.GetOrNull(bare) ?? (_unpacked[bare] = Unpack(bare));
            if (!Pieces.HasCounter(block))
            {
                return traits;
            }
            int counter = Pieces.Counter(block);
            return traits.Timer == null ? traits with { BombTimer = counter } : traits with { TimerLeft = counter };
        }

        public OverlayEntry Overlay(long overlay) => Of(overlay).Overlay! with { Hp = Covers.Hp(overlay) };

        public CellLayer Layer(long layer) => Of(layer).Layer! with { Hp = Covers.Hp(layer) };

        private PackedReaction Pack(string name, Reaction reaction)
        {
            var key = (name, reaction);
            var packed = _reactionsByName.GetOrNull(key);
            if (packed == null)
            {
                packed = new PackedReaction(reaction, this);
                _reactionsByName[key] = packed;
                Reactions.Add(packed);
                if (packed.DamagedCounter != null)
                {
                    DamageWatchers.Add(packed);
                }
            }
            return packed;
        }

        private BlockInit Unpack(long block) =>
            Traits(block) with { Color = Blocks.Color(block), Hp = Blocks.Hp(block), Tier = Blocks.Tier(block) };

        /// <summary>All that its reactions can place is entered with it, so that what a level uses is known before play.</summary>
        private int IndexOf(PieceDef shared)
        {
            if (_indices.TryGetValue(shared, out int index))
            {
                return index;
            }
            PackedReaction[] packed = shared.Reactions
                    .Select(reaction => Pack(shared.Name, reaction))
                    .ToArray();
            if (_count == Pieces.MaxTypes)
            {
                throw new BoardException("cells", "a board cannot have more than " + _count + " different sorts of piece");
            }
            _types = _count < _types.Length ? _types : Arrays.CopyOf(_types, 2 * _count);
            _types[_count] = new PieceType(shared, shared is BlockInit ? -1 : KindIndex(shared.Name), packed);
            HasIntricate |= _types[_count].IsIntricate();
            HasSwapReactions |= _types[_count].ReactsTo(ReactionTrigger.Swapped);
            _indices[shared] = _count;
            return _count++;
        }
    }
}
