using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// The properties that pieces of one sort share. It is a piece as a level describes it, less what the packed form holds, so
    /// a new property of a block, an overlay or a layer is here with no more code.
    /// </summary>
    internal sealed class PieceType
    {
        public PieceDef Piece { get; }

        // The piece again, as the one of these that it is.
        public BlockInit? Block { get; }
        public OverlayEntry? Overlay { get; }
        public CellLayer? Layer { get; }

        /// <summary>The block's special, or null.</summary>
        public SpecialDef? Special { get; }

        /// <summary>The number of a cover's kind in <c>PieceTypes</c>; -1 for a block.</summary>
        public int Kind { get; }

        public PackedReaction[] Reactions { get; }

        /// <summary>Whether a piece of this type is marked when it takes damage, until the turn ends.</summary>
        public bool RemembersDamage { get; }

        /// <summary>The types that a block of this one gets when it is turned into a special.</summary>
        public Dictionary<SpecialDef, int> Converted { get; } = new();

        /// <summary>By colour, the type that is left when that one is struck off; 0 until it is needed.</summary>
        public int[] StruckOff { get; } = new int[Limits.MaxColors];

        public PieceType(PieceDef piece, int kind, PackedReaction[] reactions)
        {
            Piece = piece;
            Kind = kind;
            Reactions = reactions;
            Block = piece is BlockInit init ? init : null;
            Overlay = piece is OverlayEntry entry ? entry : null;
            Layer = piece is CellLayer cover ? cover : null;
            Special = Block == null ? null : Block.Special;
            RemembersDamage = RestartsItsTimer() || piece.Reactions.Any(item => item.Undamaged);
        }

        public int Width() => Block == null ? 1 : Block.Width;

        public int Height() => Block == null ? 1 : Block.Height;

        public bool ShieldsLayers() => Block != null && Block.ShieldsLayers;

        public bool ReactsTo(ReactionTrigger trigger)
        {
            foreach (PackedReaction reaction in Reactions)
            {
                if (reaction.Data.When == trigger)
                {
                    return true;
                }
            }
            return false;
        }

        public bool RestartsItsTimer()
        {
            foreach (PackedReaction reaction in Reactions)
            {
                if (reaction.Data.Effect == ReactionEffect.Restart)
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>Whether a hit on it takes more than a look at its filter.</summary>
        public bool IsIntricate() =>
            Reactions.Length > 0
                    || (Layer != null && Layer.OnlyWhenCleared)
                    || (Block != null
                            && (Block.IsLarge
                                    || Block.OncePerRound
                                    || Block.StopsBeams
                                    || Block.ShieldsLayers
                                    || Block.Colors.Count > 0));
    }
}
