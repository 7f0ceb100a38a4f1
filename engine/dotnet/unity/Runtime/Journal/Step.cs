using System.Collections.Generic;

namespace Gemwright
{
    /// <summary>Whether a row or a column slides.</summary>
    public enum Axis { Row, Col }

    /// <summary>What a detonation looks like: a <see cref="SpecialKind"/>, or one action of a combo.</summary>
    public enum DetonationKind { RowClear, ColClear, Blast, ColorClear, Seeker, Custom, Combo }

    /// <summary>
    /// One beat of a move. Steps follow each other; what one step lists happens at once. More will be added, so give every switch
    /// over them a default.
    /// </summary>
    public abstract record Step
    {
        private Step() { }

        /// <summary>Two blocks trade places; <c>ABlock</c> is the id of the one that starts at <c>A</c>.</summary>
        public sealed record Swap(XY A, XY B, int ABlock, int BBlock) : Step;

        /// <summary>A swap that matched nothing is taken back. Its fields repeat the swap's.</summary>
        public sealed record SwapBack(XY A, XY B, int ABlock, int BBlock) : Step;

        /// <summary>A 2x2 square turns. Its ids are as before, clockwise from the top left.</summary>
        public sealed record Rotate(XY At, Rotation Dir, IReadOnlyList<int> Blocks) : Step;

        /// <summary>A row or a column slides.</summary>
        public sealed record Shift(Axis Axis, int Index, int By, IReadOnlyList<FallMove> Moves) : Step;

        /// <summary>The player tapped this group, or this special.</summary>
        public sealed record Tap(XY At, IReadOnlyList<XY> Group) : Step;

        /// <summary>The player drew this path.</summary>
        public sealed record Path(IReadOnlyList<XY> Cells, bool Loop) : Step;

        /// <summary>A round opens; the move's own has depth 0.</summary>
        public sealed record CascadeStart(int Depth) : Step;

        /// <summary>The matches of a round, before any hit lands.</summary>
        public sealed record Match(IReadOnlyList<MatchEvent> Matches) : Step;

        /// <summary>A special appears, made by a shape or else converted from the block with its id.</summary>
        public sealed record SpecialSpawn(Block Block, XY At, MatchShape? FromShape) : Step;

        /// <summary>A special, a combo or an action, which has no source, hits these cells.</summary>
        public sealed record Detonate(int? SourceId, XY At, DetonationKind Kind, IReadOnlyList<XY> Cells) : Step;

        /// <summary>Overlays lose hp; one at 0 is gone.</summary>
        public sealed record OverlayDamage(IReadOnlyList<CoverHit> Hits) : Step;

        /// <summary>Top layers lose hp; one at 0 is gone.</summary>
        public sealed record CellLayerDamage(IReadOnlyList<CoverHit> Hits) : Step;

        /// <summary>Blocks lose hp and stay.</summary>
        public sealed record BlockDamage(IReadOnlyList<BlockHit> Hits) : Step;

        /// <summary>Blocks leave the board.</summary>
        public sealed record Clear(IReadOnlyList<Cleared> Blocks) : Step;

        /// <summary>A block takes another colour.</summary>
        public sealed record Paint(int BlockId, XY At, int Color) : Step;

        /// <summary>Blocks fall, slide or close a column, and new ones enter.</summary>
        public sealed record Fall(IReadOnlyList<FallMove> Moves, IReadOnlyList<RefillSpawn> Spawns) : Step;

        /// <summary>An ingredient leaves by an exit.</summary>
        public sealed record IngredientExit(int BlockId, XY At, Block Block) : Step;

        /// <summary>Belts carry their blocks one step.</summary>
        public sealed record Conveyor(IReadOnlyList<FallMove> Shifts) : Step;

        /// <summary>Overlays grow.</summary>
        public sealed record Spread(IReadOnlyList<Growth> Growths) : Step;

        /// <summary>Fuses count down.</summary>
        public sealed record BombTick(IReadOnlyList<FuseTick> Ticks) : Step;

        /// <summary>Blocks that an earlier step cleared become one of the next tier.</summary>
        public sealed record Merge(XY At, int BlockId, Block Block, int Tier, int Color, IReadOnlyList<Source> From) : Step;

        /// <summary>Blocks gain a tier where they lie.</summary>
        public sealed record TierUp(IReadOnlyList<TierHit> Hits) : Step;

        /// <summary>A block of the highest tier explodes; the next step clears it.</summary>
        public sealed record Explode(XY At, int BlockId) : Step;

        /// <summary>Blocks are rearranged.</summary>
        public sealed record Shuffle(IReadOnlyList<Relocation> Moves) : Step;

        /// <summary>A blast leaves this block, which falls and fires again in the next round.</summary>
        public sealed record SecondBlast(XY At, Block Block) : Step;

        /// <summary>A piece reacts. What it places, counts or adds is in the step's changes.</summary>
        public sealed record React(XY At, PieceDef Piece, Reaction Reaction, IReadOnlyList<XY> Cells) : Step;

        /// <summary>The timers of the blocks in these cells count down.</summary>
        public sealed record TimerTick(IReadOnlyList<XY> Cells) : Step;

        /// <summary>Walls lose an hp.</summary>
        public sealed record WallDamage(IReadOnlyList<WallHit> Hits) : Step;

        /// <summary>The last layer over an item is gone, and the item is collected.</summary>
        public sealed record Uncover(XY At, HiddenItem Item) : Step;

        /// <summary>The game is won, and the moves that are left add points. Any finale follows.</summary>
        public sealed record WinBonus(int MovesLeft, long Points) : Step;

        /// <summary>The game is lost to a piece or a deadlock. Always the last step.</summary>
        public sealed record GameOver(LossReason Reason) : Step;

        /// <summary>The wall on the right or the lower side of a cell was hit.</summary>
        public sealed record WallHit(XY At, Dir Side, int RemainingHp);

        /// <summary>A hit on an overlay or a layer.</summary>
        public sealed record CoverHit(XY At, string Kind, int RemainingHp);

        /// <summary>A hit that a block survived.</summary>
        public sealed record BlockHit(int BlockId, XY At, int RemainingHp);

        /// <summary>A block as it was when it cleared, and the hit that cleared it.</summary>
        public sealed record Cleared(int Id, XY At, Block Block, HitType Cause);

        /// <summary>A new copy of a spreading overlay.</summary>
        public sealed record Growth(string Kind, XY At, int Hp);

        /// <summary>A fuse with the moves that it has left.</summary>
        public sealed record FuseTick(int BlockId, XY At, int Remaining);

        /// <summary>A block that went into a merge.</summary>
        public sealed record Source(int BlockId, XY At);

        /// <summary>A block with its new tier.</summary>
        public sealed record TierHit(int BlockId, XY At, int Tier);

        /// <summary>A shuffled block.</summary>
        public sealed record Relocation(int BlockId, XY From, XY To);
    }

    /// <summary>A block's journey within one step. Its path has every cell on the way; a portal is a jump between two.</summary>
    public sealed record FallMove(int BlockId, XY From, XY To, IReadOnlyList<XY> Path);

    /// <summary>A new block's way onto the board. Its path starts above its spawner, where it waits unseen.</summary>
    public sealed record RefillSpawn(Block Block, int Column, XY Entry, XY To, int Drop, int Stack, IReadOnlyList<XY> Path);
}
